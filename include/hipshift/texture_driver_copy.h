// The driver API's copies that may have an array at either end. An array that texture_array.h keeps in plain memory
// takes part as that memory; any other copy reaches HIP as it is.
#ifndef HIPSHIFT_TEXTURE_DRIVER_COPY_H
#define HIPSHIFT_TEXTURE_DRIVER_COPY_H

#include "texture_array.h"

#ifdef HIPSHIFT_NVIDIA_TEXTURES

#define hipshiftDrvMemcpy2D hipMemcpyParam2D
#define hipshiftDrvMemcpy2DAsync hipMemcpyParam2DAsync
#define hipshiftDrvMemcpy2DUnaligned hipDrvMemcpy2DUnaligned
#define hipshiftDrvMemcpy3D hipDrvMemcpy3D
#define hipshiftDrvMemcpy3DAsync hipDrvMemcpy3DAsync
#define hipshiftDrvGraphAddMemcpyNode hipDrvGraphAddMemcpyNode
#define hipshiftDrvGraphMemcpyNodeSetParams hipDrvGraphMemcpyNodeSetParams
#define hipshiftDrvGraphExecMemcpyNodeSetParams hipDrvGraphExecMemcpyNodeSetParams
#define hipshiftMemcpyHtoA hipMemcpyHtoA
#define hipshiftMemcpyHtoAAsync hipMemcpyHtoAAsync
#define hipshiftMemcpyAtoH hipMemcpyAtoH
#define hipshiftMemcpyAtoHAsync hipMemcpyAtoHAsync
#define hipshiftMemcpyDtoA hipMemcpyDtoA
#define hipshiftMemcpyAtoD hipMemcpyAtoD
#define hipshiftMemcpyAtoA hipMemcpyAtoA

#else

// Turns one end of a copy into device memory if it is an array of ours. Returns whether the box fits and starts at a
// texel. Here, unlike in the runtime API, `start.x` and `box.width` always count bytes.
static inline int hipshiftResolveDrvCopyEnd(hipMemoryType *type, hipArray_t *array, hipDeviceptr_t *memory,
                                            size_t *pitch, size_t *height, hipPos start, hipExtent box) {
  // With another type the field is ignored, and may hold anything.
  const hipshiftArray *own = *type == hipMemoryTypeArray ? hipshiftArrayOf(*array) : NULL;
  if (!own) return 1;
  *type = hipMemoryTypeDevice;
  *array = NULL;
  *memory = (hipDeviceptr_t)own->image.data;
  *pitch = own->image.pitch;
  *height = (size_t)own->image.height;
  return start.x % hipshiftTexelSize(own->format) == 0 && hipshiftSpanFits(start.x, box.width, *pitch) &&
         hipshiftSpanFits(start.y, box.height, *height) &&
         hipshiftSpanFits(start.z, box.depth, (size_t)own->image.depth);
}

static inline int hipshiftResolveDrvCopy2D(hip_Memcpy2D *resolved, const hip_Memcpy2D *copy) {
  hipExtent box;
  size_t unusedHeight;
  if (!copy) return 0;
  *resolved = *copy;
  box = make_hipExtent(copy->WidthInBytes, copy->Height, 1);
  return hipshiftResolveDrvCopyEnd(&resolved->srcMemoryType, &resolved->srcArray, &resolved->srcDevice,
                                   &resolved->srcPitch, &unusedHeight, make_hipPos(copy->srcXInBytes, copy->srcY, 0),
                                   box) &&
         hipshiftResolveDrvCopyEnd(&resolved->dstMemoryType, &resolved->dstArray, &resolved->dstDevice,
                                   &resolved->dstPitch, &unusedHeight, make_hipPos(copy->dstXInBytes, copy->dstY, 0),
                                   box);
}

static inline int hipshiftResolveDrvCopy3D(HIP_MEMCPY3D *resolved, const HIP_MEMCPY3D *copy) {
  hipExtent box;
  if (!copy) return 0;
  *resolved = *copy;
  box = make_hipExtent(copy->WidthInBytes, copy->Height, copy->Depth);
  return hipshiftResolveDrvCopyEnd(&resolved->srcMemoryType, &resolved->srcArray, &resolved->srcDevice,
                                   &resolved->srcPitch, &resolved->srcHeight,
                                   make_hipPos(copy->srcXInBytes, copy->srcY, copy->srcZ), box) &&
         hipshiftResolveDrvCopyEnd(&resolved->dstMemoryType, &resolved->dstArray, &resolved->dstDevice,
                                   &resolved->dstPitch, &resolved->dstHeight,
                                   make_hipPos(copy->dstXInBytes, copy->dstY, copy->dstZ), box);
}

static inline hipError_t hipshiftDrvMemcpy2D(const hip_Memcpy2D *copy) {
  hip_Memcpy2D resolved;
  return hipshiftResolveDrvCopy2D(&resolved, copy) ? hipMemcpyParam2D(&resolved) : hipErrorInvalidValue;
}

static inline hipError_t hipshiftDrvMemcpy2DAsync(const hip_Memcpy2D *copy, hipStream_t stream) {
  hip_Memcpy2D resolved;
  return hipshiftResolveDrvCopy2D(&resolved, copy) ? hipMemcpyParam2DAsync(&resolved, stream) : hipErrorInvalidValue;
}

static inline hipError_t hipshiftDrvMemcpy2DUnaligned(const hip_Memcpy2D *copy) {
  hip_Memcpy2D resolved;
  return hipshiftResolveDrvCopy2D(&resolved, copy) ? hipDrvMemcpy2DUnaligned(&resolved) : hipErrorInvalidValue;
}

static inline hipError_t hipshiftDrvMemcpy3D(const HIP_MEMCPY3D *copy) {
  HIP_MEMCPY3D resolved;
  return hipshiftResolveDrvCopy3D(&resolved, copy) ? hipDrvMemcpy3D(&resolved) : hipErrorInvalidValue;
}

static inline hipError_t hipshiftDrvMemcpy3DAsync(const HIP_MEMCPY3D *copy, hipStream_t stream) {
  HIP_MEMCPY3D resolved;
  return hipshiftResolveDrvCopy3D(&resolved, copy) ? hipDrvMemcpy3DAsync(&resolved, stream) : hipErrorInvalidValue;
}

static inline hipError_t hipshiftDrvGraphAddMemcpyNode(hipGraphNode_t *node, hipGraph_t graph,
                                                       const hipGraphNode_t *dependencies, size_t dependencyCount,
                                                       const HIP_MEMCPY3D *copy, hipCtx_t context) {
  HIP_MEMCPY3D resolved;
  if (!hipshiftResolveDrvCopy3D(&resolved, copy)) return hipErrorInvalidValue;
  return hipDrvGraphAddMemcpyNode(node, graph, dependencies, dependencyCount, &resolved, context);
}

static inline hipError_t hipshiftDrvGraphMemcpyNodeSetParams(hipGraphNode_t node, const HIP_MEMCPY3D *copy) {
  HIP_MEMCPY3D resolved;
  if (!hipshiftResolveDrvCopy3D(&resolved, copy)) return hipErrorInvalidValue;
  return hipDrvGraphMemcpyNodeSetParams(node, &resolved);
}

static inline hipError_t hipshiftDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t graph, hipGraphNode_t node,
                                                                 const HIP_MEMCPY3D *copy, hipCtx_t context) {
  HIP_MEMCPY3D resolved;
  if (!hipshiftResolveDrvCopy3D(&resolved, copy)) return hipErrorInvalidValue;
  return hipDrvGraphExecMemcpyNodeSetParams(graph, node, &resolved, context);
}

// A 1-D array is a rectangle of one row. An empty copy ends here, since HIP refuses its pitch of 0.
static inline hipError_t hipshiftMemcpyHtoA(hipArray_t target, size_t offset, const void *source, size_t bytes) {
  if (bytes == 0) return hipSuccess;
  return hipshiftMemcpy2DToArray(target, offset, 0, source, bytes, bytes, 1, hipMemcpyHostToDevice);
}

static inline hipError_t hipshiftMemcpyHtoAAsync(hipArray_t target, size_t offset, const void *source, size_t bytes,
                                                 hipStream_t stream) {
  if (bytes == 0) return hipSuccess;
  return hipshiftMemcpy2DToArrayAsync(target, offset, 0, source, bytes, bytes, 1, hipMemcpyHostToDevice, stream);
}

static inline hipError_t hipshiftMemcpyAtoH(void *target, hipArray_t source, size_t offset, size_t bytes) {
  if (bytes == 0) return hipSuccess;
  return hipshiftMemcpy2DFromArray(target, bytes, source, offset, 0, bytes, 1, hipMemcpyDeviceToHost);
}

static inline hipError_t hipshiftMemcpyAtoHAsync(void *target, hipArray_t source, size_t offset, size_t bytes,
                                                 hipStream_t stream) {
  if (bytes == 0) return hipSuccess;
  return hipshiftMemcpy2DFromArrayAsync(target, bytes, source, offset, 0, bytes, 1, hipMemcpyDeviceToHost, stream);
}

static inline hipError_t hipshiftMemcpyDtoA(hipArray_t target, size_t offset, hipDeviceptr_t source, size_t bytes) {
  if (bytes == 0) return hipSuccess;
  return hipshiftMemcpy2DToArray(target, offset, 0, (const void *)source, bytes, bytes, 1, hipMemcpyDeviceToDevice);
}

static inline hipError_t hipshiftMemcpyAtoD(hipDeviceptr_t target, hipArray_t source, size_t offset, size_t bytes) {
  if (bytes == 0) return hipSuccess;
  return hipshiftMemcpy2DFromArray((void *)target, bytes, source, offset, 0, bytes, 1, hipMemcpyDeviceToDevice);
}

static inline hipError_t hipshiftMemcpyAtoA(hipArray_t target, size_t targetOffset, hipArray_t source,
                                            size_t sourceOffset, size_t bytes) {
  return hipshiftMemcpy2DArrayToArray(target, targetOffset, 0, source, sourceOffset, 0, bytes, 1,
                                      hipMemcpyDeviceToDevice);
}

#endif
#endif // HIPSHIFT_TEXTURE_DRIVER_COPY_H
