// CUDA's arrays on every card. HIP's are images, which some cards (gfx942, gfx950) do not have, and which cannot be
// cubemaps, mipmaps or untyped surfaces. There an array is plain device memory, and only these functions know its
// handle. Define HIPSHIFT_SOFTWARE_TEXTURES to make every array and texture of that kind.
#ifndef HIPSHIFT_TEXTURE_ARRAY_H
#define HIPSHIFT_TEXTURE_ARRAY_H

#include "c_and_cpp.h"
#include <hip/hip_runtime_api.h>

#if defined(__HIP_PLATFORM_NVIDIA__) && !defined(HIPSHIFT_SOFTWARE_TEXTURES)
#define HIPSHIFT_NVIDIA_TEXTURES

// HIP has only the handles here, and not the structs that they point to.
#define hipArray cudaArray
#define hipMipmappedArray cudaMipmappedArray

#define hipshiftMallocArray hipMallocArray
#define hipshiftFreeArray hipFreeArray
#define hipshiftMallocMipmappedArray hipMallocMipmappedArray
#define hipshiftGetMipmappedArrayLevel hipGetMipmappedArrayLevel
#define hipshiftFreeMipmappedArray hipFreeMipmappedArray
#define hipshiftArrayGetInfo hipArrayGetInfo
#define hipshiftGetChannelDesc hipGetChannelDesc
#define hipshiftMemcpy3D hipMemcpy3D
#define hipshiftMemcpy2DToArray hipMemcpy2DToArray
#define hipshiftMemcpy2DFromArray hipMemcpy2DFromArray
#define hipshiftMemcpyToArray hipMemcpyToArray
#define hipshiftMemcpyFromArray hipMemcpyFromArray

// HIP has no defaults for the last arguments of these.
#define hipshiftMalloc3DArray(...) hipCUDAErrorTohipError(cudaMalloc3DArray(__VA_ARGS__))
#define hipshiftMemcpy3DAsync(...) hipCUDAErrorTohipError(cudaMemcpy3DAsync(__VA_ARGS__))
#define hipshiftMemcpy2DToArrayAsync(...) hipCUDAErrorTohipError(cudaMemcpy2DToArrayAsync(__VA_ARGS__))
#define hipshiftMemcpy2DFromArrayAsync(...) hipCUDAErrorTohipError(cudaMemcpy2DFromArrayAsync(__VA_ARGS__))
#define hipshiftMemcpy2DArrayToArray(...) hipCUDAErrorTohipError(cudaMemcpy2DArrayToArray(__VA_ARGS__))

static inline int hipshiftResolveCopy(hipMemcpy3DParms *resolved, const hipMemcpy3DParms *copy) {
  if (copy) *resolved = *copy;
  return !!copy;
}

static inline int hipshiftResolvePeerCopy(hipMemcpy3DPeerParms *resolved, const hipMemcpy3DPeerParms *copy) {
  if (copy) *resolved = *copy;
  return !!copy;
}

#else
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { hipshiftMaxMipmapLevels = 18, hipshiftMaxTextureSize = (1 << hipshiftMaxMipmapLevels) - 1 };

// Texels in rows, and rows in slices. A layer or a cube's face is a slice, and no dimension is 0.
typedef struct hipshiftImage {
  char *data;
  size_t pitch;
  int width, height, depth;
} hipshiftImage;

typedef struct hipshiftArray {
  hipshiftImage image;
  hipChannelFormatDesc format;
  hipExtent extent;
  unsigned flags;
  int isLevel; // of a mipmap, which owns it
} hipshiftArray;

typedef struct hipshiftMipmap {
  unsigned count;
  hipshiftArray levels[hipshiftMaxMipmapLevels];
} hipshiftMipmap;

// A handle of ours is an address plus one. HIP's are even.
static inline uintptr_t hipshiftHandleOf(const void *object) { return (uintptr_t)object + 1; }
static inline void *hipshiftObjectOf(uintptr_t handle) { return handle & 1 ? (void *)(handle - 1) : NULL; }
static inline hipshiftArray *hipshiftArrayOf(hipArray_const_t array) {
  return (hipshiftArray *)hipshiftObjectOf((uintptr_t)array);
}
static inline hipshiftMipmap *hipshiftMipmapOf(hipMipmappedArray_const_t mipmap) {
  return (hipshiftMipmap *)hipshiftObjectOf((uintptr_t)mipmap);
}

static inline int hipshiftDeviceHasImages(void) {
#ifdef HIPSHIFT_SOFTWARE_TEXTURES
  return 0;
#else
  int device = 0, supported = 0;
  hipDeviceProp_t properties;
  if (hipGetDevice(&device) != hipSuccess || hipGetDeviceProperties(&properties, device) != hipSuccess) return 0;
  // The compiler has no image instructions for these, whatever the runtime says.
  if (strncmp(properties.gcnArchName, "gfx94", 5) == 0 || strncmp(properties.gcnArchName, "gfx95", 5) == 0) return 0;
  return hipDeviceGetAttribute(&supported, hipDeviceAttributeImageSupport, device) == hipSuccess && supported;
#endif
}

// A texel of 1, 2 or 4 equal channels.
static inline hipChannelFormatDesc hipshiftTexelFormat(hipChannelFormatKind kind, int bits, unsigned channels) {
  const hipChannelFormatDesc format = {bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 2 ? bits : 0,
                                       kind};
  return format;
}

// The bytes of a texel; 0 unless it has 1, 2 or 4 equal channels of a size that its kind allows.
static inline size_t hipshiftTexelSize(hipChannelFormatDesc format) {
  const int isInteger = format.f == hipChannelFormatKindSigned || format.f == hipChannelFormatKindUnsigned;
  if (!isInteger && format.f != hipChannelFormatKindFloat) return 0;
  if (format.x != 32 && format.x != 16 && !(format.x == 8 && isInteger)) return 0;
  if ((format.y && format.y != format.x) || (format.z && format.z != format.y) || format.w != format.z) return 0;
  return (size_t)(format.x + format.y + format.z + format.w) / 8;
}

// Describes an array that has no memory yet.
static inline hipError_t hipshiftLayOutArray(hipshiftArray *array, const hipChannelFormatDesc *format, hipExtent extent,
                                             unsigned flags) {
  const int isLayered = (flags & hipArrayLayered) != 0;
  if (!format || hipshiftTexelSize(*format) == 0) return hipErrorInvalidValue;
  if (extent.width == 0 || (extent.width | extent.height | extent.depth) > hipshiftMaxTextureSize)
    return hipErrorInvalidValue;
  if (isLayered ? extent.depth == 0 : extent.height == 0 && extent.depth != 0) return hipErrorInvalidValue;
  if (flags & hipArrayCubemap &&
      (extent.width != extent.height || (isLayered ? extent.depth % 6 != 0 : extent.depth != 6)))
    return hipErrorInvalidValue;
  array->image.data = NULL;
  array->image.pitch = extent.width * hipshiftTexelSize(*format);
  array->image.width = (int)extent.width;
  array->image.height = extent.height ? (int)extent.height : 1;
  array->image.depth = extent.depth ? (int)extent.depth : 1;
  array->format = *format;
  array->extent = extent;
  array->flags = flags;
  array->isLevel = 0;
  return hipSuccess;
}

static inline hipError_t hipshiftAllocateArray(hipshiftArray *array, const hipChannelFormatDesc *format,
                                               hipExtent extent, unsigned flags) {
  void *data = NULL;
  hipError_t status = hipshiftLayOutArray(array, format, extent, flags);
  if (status == hipSuccess)
    status = hipMalloc(&data, array->image.pitch * (size_t)array->image.height * (size_t)array->image.depth);
  array->image.data = (char *)data;
  return status;
}

static inline hipError_t hipshiftMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format, hipExtent extent,
                                               unsigned flags HIPSHIFT_DEFAULT(0)) {
  hipshiftArray *own;
  hipError_t status;
  if (!array) return hipErrorInvalidValue;
  if (!(flags & (hipArrayCubemap | hipArraySurfaceLoadStore)) && hipshiftDeviceHasImages())
    return hipMalloc3DArray(array, format, extent, flags);
  own = (hipshiftArray *)malloc(sizeof *own);
  status = own ? hipshiftAllocateArray(own, format, extent, flags) : hipErrorOutOfMemory;
  if (status == hipSuccess)
    *array = (hipArray_t)hipshiftHandleOf(own);
  else
    free(own);
  return status;
}

static inline hipError_t hipshiftMallocArray(hipArray_t *array, const hipChannelFormatDesc *format, size_t width,
                                             size_t height HIPSHIFT_DEFAULT(0), unsigned flags HIPSHIFT_DEFAULT(0)) {
  return hipshiftMalloc3DArray(array, format, make_hipExtent(width, height, 0), flags);
}

static inline hipError_t hipshiftFreeArray(hipArray_t array) {
  hipshiftArray *own = hipshiftArrayOf(array);
  if (!own) return array ? hipFreeArray(array) : hipSuccess;
  if (own->isLevel) return hipSuccess;
  const hipError_t status = hipFree(own->image.data);
  free(own);
  return status;
}

static inline hipError_t hipshiftFreeMipmappedArray(hipMipmappedArray_t mipmap) {
  hipshiftMipmap *own = hipshiftMipmapOf(mipmap);
  hipError_t status = hipSuccess;
  if (!own) return mipmap ? hipFreeMipmappedArray(mipmap) : hipSuccess;
  while (own->count > 0) {
    const hipError_t freed = hipFree(own->levels[--own->count].image.data);
    if (freed != hipSuccess) status = freed;
  }
  free(own);
  return status;
}

// Makes at least one level, and none past that of a single texel.
static inline hipError_t hipshiftMallocMipmappedArray(hipMipmappedArray_t *mipmap, const hipChannelFormatDesc *format,
                                                      hipExtent extent, unsigned levels,
                                                      unsigned flags HIPSHIFT_DEFAULT(0)) {
  const int isVolume = !(flags & (hipArrayLayered | hipArrayCubemap));
  hipshiftMipmap *own;
  hipError_t status;
  if (!mipmap) return hipErrorInvalidValue;
  own = (hipshiftMipmap *)calloc(1, sizeof *own);
  if (!own) return hipErrorOutOfMemory;
  for (;;) {
    hipshiftArray *level = &own->levels[own->count++];
    status = hipshiftAllocateArray(level, format, extent, flags);
    level->isLevel = 1;
    if (status != hipSuccess || own->count >= levels ||
        (extent.width | extent.height | (isVolume ? extent.depth : 0)) == 1)
      break;
    if (extent.width > 1) extent.width /= 2;
    if (extent.height > 1) extent.height /= 2;
    if (extent.depth > 1 && isVolume) extent.depth /= 2;
  }
  if (status == hipSuccess)
    *mipmap = (hipMipmappedArray_t)hipshiftHandleOf(own);
  else
    (void)hipshiftFreeMipmappedArray((hipMipmappedArray_t)hipshiftHandleOf(own));
  return status;
}

static inline hipError_t hipshiftGetMipmappedArrayLevel(hipArray_t *array, hipMipmappedArray_const_t mipmap,
                                                        unsigned level) {
  const hipshiftMipmap *own = hipshiftMipmapOf(mipmap);
  if (!own) return hipGetMipmappedArrayLevel(array, mipmap, level);
  if (!array || level >= own->count) return hipErrorInvalidValue;
  *array = (hipArray_t)hipshiftHandleOf(&own->levels[level]);
  return hipSuccess;
}

static inline hipError_t hipshiftArrayGetInfo(hipChannelFormatDesc *format, hipExtent *extent, unsigned *flags,
                                              hipArray_t array) {
  const hipshiftArray *own = hipshiftArrayOf(array);
  if (!own) return hipArrayGetInfo(format, extent, flags, array);
  if (format) *format = own->format;
  if (extent) *extent = own->extent;
  if (flags) *flags = own->flags;
  return hipSuccess;
}

static inline hipError_t hipshiftGetChannelDesc(hipChannelFormatDesc *format, hipArray_const_t array) {
  if (!hipshiftArrayOf(array)) return hipGetChannelDesc(format, array);
  return format ? hipshiftArrayGetInfo(format, NULL, NULL, (hipArray_t)array) : hipErrorInvalidValue;
}

// Forms no sum, which a start that was negative in the caller would wrap around.
static inline int hipshiftSpanFits(size_t start, size_t count, size_t size) {
  return start <= size && count <= size - start;
}

// Turns one end of a copy into pitched memory if it is an array of ours. Returns whether the box fits.
static inline int hipshiftResolveCopyEnd(hipArray_t *array, hipPitchedPtr *memory, hipPos *position, hipExtent box) {
  const hipshiftArray *own = hipshiftArrayOf(*array);
  if (!own) return 1;
  if (!hipshiftSpanFits(position->x, box.width, (size_t)own->image.width) ||
      !hipshiftSpanFits(position->y, box.height, (size_t)own->image.height) ||
      !hipshiftSpanFits(position->z, box.depth, (size_t)own->image.depth))
    return 0;
  *array = NULL;
  *memory = make_hipPitchedPtr(own->image.data, own->image.pitch, own->image.pitch, (size_t)own->image.height);
  position->x *= hipshiftTexelSize(own->format);
  return 1;
}

// CUDA refuses a copy between arrays whose texels differ in size. HIP cannot check that once either is plain memory.
static inline int hipshiftTexelsAgree(hipArray_const_t first, hipArray_const_t second) {
  hipChannelFormatDesc firstFormat, secondFormat;
  if (!first || !second || (!hipshiftArrayOf(first) && !hipshiftArrayOf(second))) return 1;
  return hipshiftGetChannelDesc(&firstFormat, first) == hipSuccess &&
         hipshiftGetChannelDesc(&secondFormat, second) == hipSuccess &&
         hipshiftTexelSize(firstFormat) == hipshiftTexelSize(secondFormat);
}

// A copy's width counts texels if either end is an array, and otherwise bytes.
static inline int hipshiftResolveCopy(hipMemcpy3DParms *resolved, const hipMemcpy3DParms *copy) {
  if (!copy || !hipshiftTexelsAgree(copy->srcArray, copy->dstArray)) return 0;
  *resolved = *copy;
  const hipshiftArray *own = hipshiftArrayOf(copy->srcArray ? copy->srcArray : copy->dstArray);
  if (!hipshiftResolveCopyEnd(&resolved->srcArray, &resolved->srcPtr, &resolved->srcPos, copy->extent) ||
      !hipshiftResolveCopyEnd(&resolved->dstArray, &resolved->dstPtr, &resolved->dstPos, copy->extent))
    return 0;
  if (own && !resolved->srcArray && !resolved->dstArray) resolved->extent.width *= hipshiftTexelSize(own->format);
  return 1;
}

static inline int hipshiftResolvePeerCopy(hipMemcpy3DPeerParms *resolved, const hipMemcpy3DPeerParms *copy) {
  if (!copy) return 0;
  const hipMemcpy3DParms local = {copy->srcArray, copy->srcPos, copy->srcPtr, copy->dstArray,
                                  copy->dstPos,   copy->dstPtr, copy->extent, hipMemcpyDeviceToDevice};
  hipMemcpy3DParms plain;
  if (!hipshiftResolveCopy(&plain, &local)) return 0;
  const hipMemcpy3DPeerParms peer = {plain.srcArray, plain.srcPos, plain.srcPtr,    copy->srcDevice, plain.dstArray,
                                     plain.dstPos,   plain.dstPtr, copy->dstDevice, plain.extent};
  *resolved = peer;
  return 1;
}

static inline hipError_t hipshiftMemcpy3D(const hipMemcpy3DParms *copy) {
  hipMemcpy3DParms resolved;
  return hipshiftResolveCopy(&resolved, copy) ? hipMemcpy3D(&resolved) : hipErrorInvalidValue;
}

static inline hipError_t hipshiftMemcpy3DAsync(const hipMemcpy3DParms *copy, hipStream_t stream HIPSHIFT_DEFAULT(0)) {
  hipMemcpy3DParms resolved;
  return hipshiftResolveCopy(&resolved, copy) ? hipMemcpy3DAsync(&resolved, stream) : hipErrorInvalidValue;
}

// Where a rectangle starts, or null if it does not fit. `left` and `width` count bytes.
static inline char *hipshiftRectangleIn(const hipshiftArray *array, size_t left, size_t top, size_t width,
                                        size_t height) {
  const hipshiftImage *image = &array->image;
  if (!hipshiftSpanFits(left, width, image->pitch) || !hipshiftSpanFits(top, height, (size_t)image->height))
    return NULL;
  return image->data + top * image->pitch + left;
}

static inline hipError_t hipshiftMemcpy2DToArray(hipArray_t target, size_t left, size_t top, const void *source,
                                                 size_t pitch, size_t width, size_t height, hipMemcpyKind kind) {
  const hipshiftArray *own = hipshiftArrayOf(target);
  if (!own) return hipMemcpy2DToArray(target, left, top, source, pitch, width, height, kind);
  char *start = hipshiftRectangleIn(own, left, top, width, height);
  return start ? hipMemcpy2D(start, own->image.pitch, source, pitch, width, height, kind) : hipErrorInvalidValue;
}

static inline hipError_t hipshiftMemcpy2DToArrayAsync(hipArray_t target, size_t left, size_t top, const void *source,
                                                      size_t pitch, size_t width, size_t height, hipMemcpyKind kind,
                                                      hipStream_t stream HIPSHIFT_DEFAULT(0)) {
  const hipshiftArray *own = hipshiftArrayOf(target);
  if (!own) return hipMemcpy2DToArrayAsync(target, left, top, source, pitch, width, height, kind, stream);
  char *start = hipshiftRectangleIn(own, left, top, width, height);
  return start ? hipMemcpy2DAsync(start, own->image.pitch, source, pitch, width, height, kind, stream)
               : hipErrorInvalidValue;
}

static inline hipError_t hipshiftMemcpy2DFromArray(void *target, size_t pitch, hipArray_const_t source, size_t left,
                                                   size_t top, size_t width, size_t height, hipMemcpyKind kind) {
  const hipshiftArray *own = hipshiftArrayOf(source);
  if (!own) return hipMemcpy2DFromArray(target, pitch, source, left, top, width, height, kind);
  const char *start = hipshiftRectangleIn(own, left, top, width, height);
  return start ? hipMemcpy2D(target, pitch, start, own->image.pitch, width, height, kind) : hipErrorInvalidValue;
}

static inline hipError_t hipshiftMemcpy2DFromArrayAsync(void *target, size_t pitch, hipArray_const_t source,
                                                        size_t left, size_t top, size_t width, size_t height,
                                                        hipMemcpyKind kind, hipStream_t stream HIPSHIFT_DEFAULT(0)) {
  const hipshiftArray *own = hipshiftArrayOf(source);
  if (!own) return hipMemcpy2DFromArrayAsync(target, pitch, source, left, top, width, height, kind, stream);
  const char *start = hipshiftRectangleIn(own, left, top, width, height);
  return start ? hipMemcpy2DAsync(target, pitch, start, own->image.pitch, width, height, kind, stream)
               : hipErrorInvalidValue;
}

static inline hipError_t hipshiftMemcpy2DArrayToArray(hipArray_t target, size_t targetLeft, size_t targetTop,
                                                      hipArray_const_t source, size_t sourceLeft, size_t sourceTop,
                                                      size_t width, size_t height,
                                                      hipMemcpyKind kind HIPSHIFT_DEFAULT(hipMemcpyDeviceToDevice)) {
  const hipshiftArray *from = hipshiftArrayOf(source), *to = hipshiftArrayOf(target);
  if (!from && !to)
    return hipMemcpy2DArrayToArray(target, targetLeft, targetTop, source, sourceLeft, sourceTop, width, height, kind);
  char *start = from ? hipshiftRectangleIn(from, sourceLeft, sourceTop, width, height)
                     : hipshiftRectangleIn(to, targetLeft, targetTop, width, height);
  if (!start) return hipErrorInvalidValue;
  if (from)
    return hipshiftMemcpy2DToArray(target, targetLeft, targetTop, start, from->image.pitch, width, height, kind);
  return hipMemcpy2DFromArray(start, to->image.pitch, source, sourceLeft, sourceTop, width, height, kind);
}

// Where a run of bytes starts that goes on from row to row, or null if it does not fit.
static inline char *hipshiftRunIn(const hipshiftArray *array, size_t left, size_t top, size_t bytes) {
  const hipshiftImage *image = &array->image;
  const size_t height = (size_t)image->height;
  if (top > height || !hipshiftSpanFits(left, bytes, (height - top) * image->pitch)) return NULL;
  return image->data + top * image->pitch + left;
}

// CUDA and HIP deprecate these two alike.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

static inline hipError_t hipshiftMemcpyToArray(hipArray_t target, size_t left, size_t top, const void *source,
                                               size_t bytes, hipMemcpyKind kind) {
  const hipshiftArray *own = hipshiftArrayOf(target);
  if (!own) return hipMemcpyToArray(target, left, top, source, bytes, kind);
  char *start = hipshiftRunIn(own, left, top, bytes);
  return start ? hipMemcpy(start, source, bytes, kind) : hipErrorInvalidValue;
}

static inline hipError_t hipshiftMemcpyFromArray(void *target, hipArray_const_t source, size_t left, size_t top,
                                                 size_t bytes, hipMemcpyKind kind) {
  const hipshiftArray *own = hipshiftArrayOf(source);
  if (!own) return hipMemcpyFromArray(target, source, left, top, bytes, kind);
  const char *start = hipshiftRunIn(own, left, top, bytes);
  return start ? hipMemcpy(target, start, bytes, kind) : hipErrorInvalidValue;
}

#pragma GCC diagnostic pop

#endif

static inline hipError_t hipshiftMemcpy3DPeer(const hipMemcpy3DPeerParms *copy) {
  hipMemcpy3DPeerParms resolved;
  return hipshiftResolvePeerCopy(&resolved, copy) ? hipMemcpy3DPeer(&resolved) : hipErrorInvalidValue;
}

static inline hipError_t hipshiftMemcpy3DPeerAsync(const hipMemcpy3DPeerParms *copy,
                                                   hipStream_t stream HIPSHIFT_DEFAULT(0)) {
  hipMemcpy3DPeerParms resolved;
  return hipshiftResolvePeerCopy(&resolved, copy) ? hipMemcpy3DPeerAsync(&resolved, stream) : hipErrorInvalidValue;
}

#endif // HIPSHIFT_TEXTURE_ARRAY_H
