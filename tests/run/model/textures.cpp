// The pitched memory and copies that software textures are built on. The model has no images, like gfx942.
#include <hip/hip_runtime_api.h>

#include <cstring>

hipError_t hipMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
  *pitch = (width + 255) / 256 * 256;
  return hipMalloc(pointer, *pitch * height);
}

hipError_t hipMemset2D(void *to, size_t pitch, int value, size_t width, size_t height) {
  for (size_t row = 0; row < height; ++row) std::memset(static_cast<char *>(to) + row * pitch, value, width);
  return hipSuccess;
}

hipError_t hipMemcpy2D(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width, size_t height,
                       hipMemcpyKind) {
  if (width > toPitch || width > fromPitch) return hipErrorInvalidPitchValue;
  for (size_t row = 0; row < height; ++row)
    std::memcpy(static_cast<char *>(to) + row * toPitch, static_cast<const char *>(from) + row * fromPitch, width);
  return hipSuccess;
}

hipError_t hipMemcpy2DAsync(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width, size_t height,
                            hipMemcpyKind kind, hipStream_t) {
  return hipMemcpy2D(to, toPitch, from, fromPitch, width, height, kind);
}

hipError_t hipMemcpy3D(const hipMemcpy3DParms *copy) {
  if (copy->srcArray || copy->dstArray) return hipErrorNotSupported;
  auto start = [](const hipPitchedPtr &memory, hipPos at, size_t slice) {
    return static_cast<char *>(memory.ptr) + ((at.z + slice) * memory.ysize + at.y) * memory.pitch + at.x;
  };
  hipError_t status = hipSuccess;
  for (size_t slice = 0; slice < copy->extent.depth && status == hipSuccess; ++slice)
    status = hipMemcpy2D(start(copy->dstPtr, copy->dstPos, slice), copy->dstPtr.pitch,
                         start(copy->srcPtr, copy->srcPos, slice), copy->srcPtr.pitch, copy->extent.width,
                         copy->extent.height, copy->kind);
  return status;
}

hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *copy, hipStream_t) { return hipMemcpy3D(copy); }

hipError_t hipMemcpy3DPeer(hipMemcpy3DPeerParms *copy) {
  if (copy->srcDevice != 0 || copy->dstDevice != 0) return hipErrorInvalidDevice;
  const hipMemcpy3DParms local{copy->srcArray, copy->srcPos, copy->srcPtr, copy->dstArray,
                               copy->dstPos,   copy->dstPtr, copy->extent, hipMemcpyDeviceToDevice};
  return hipMemcpy3D(&local);
}

hipError_t hipMemcpy3DPeerAsync(hipMemcpy3DPeerParms *copy, hipStream_t) { return hipMemcpy3DPeer(copy); }

namespace {

// One slice of a copy that the driver API describes.
template <class Copy> hipError_t copySlice(const Copy &copy, size_t fromRow, size_t toRow) {
  if (copy.srcMemoryType == hipMemoryTypeArray || copy.dstMemoryType == hipMemoryTypeArray) return hipErrorNotSupported;
  auto *from = static_cast<const char *>(copy.srcMemoryType == hipMemoryTypeHost ? copy.srcHost : copy.srcDevice);
  auto *to = static_cast<char *>(copy.dstMemoryType == hipMemoryTypeHost ? copy.dstHost : copy.dstDevice);
  return hipMemcpy2D(to + toRow * copy.dstPitch + copy.dstXInBytes, copy.dstPitch,
                     from + fromRow * copy.srcPitch + copy.srcXInBytes, copy.srcPitch, copy.WidthInBytes, copy.Height,
                     hipMemcpyDefault);
}

} // namespace

hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D *copy) {
  hipError_t status = hipSuccess;
  for (size_t slice = 0; slice < copy->Depth && status == hipSuccess; ++slice)
    status = copySlice(*copy, (copy->srcZ + slice) * copy->srcHeight + copy->srcY,
                       (copy->dstZ + slice) * copy->dstHeight + copy->dstY);
  return status;
}

hipError_t hipMemcpyParam2D(const hip_Memcpy2D *copy) { return copySlice(*copy, copy->srcY, copy->dstY); }
hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D *copy, hipStream_t) { return hipDrvMemcpy3D(copy); }
hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D *copy, hipStream_t) { return hipMemcpyParam2D(copy); }
hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D *copy) { return hipMemcpyParam2D(copy); }

// Each call that needs an image fails, as ROCm's does on a card without them.
#define NEEDS_IMAGES(name, ...)                                                                                        \
  hipError_t name(__VA_ARGS__) { return hipErrorNotSupported; }
NEEDS_IMAGES(hipMalloc3DArray, hipArray_t *, const hipChannelFormatDesc *, hipExtent, unsigned)
NEEDS_IMAGES(hipFreeArray, hipArray_t)
NEEDS_IMAGES(hipFreeMipmappedArray, hipMipmappedArray_t)
NEEDS_IMAGES(hipGetMipmappedArrayLevel, hipArray_t *, hipMipmappedArray_const_t, unsigned)
NEEDS_IMAGES(hipArrayGetInfo, hipChannelFormatDesc *, hipExtent *, unsigned *, hipArray_t)
NEEDS_IMAGES(hipGetChannelDesc, hipChannelFormatDesc *, hipArray_const_t)
NEEDS_IMAGES(hipMemcpyToArray, hipArray_t, size_t, size_t, const void *, size_t, hipMemcpyKind)
NEEDS_IMAGES(hipMemcpyFromArray, void *, hipArray_const_t, size_t, size_t, size_t, hipMemcpyKind)
NEEDS_IMAGES(hipMemcpy2DToArray, hipArray_t, size_t, size_t, const void *, size_t, size_t, size_t, hipMemcpyKind)
NEEDS_IMAGES(hipMemcpy2DToArrayAsync, hipArray_t, size_t, size_t, const void *, size_t, size_t, size_t, hipMemcpyKind,
             hipStream_t)
NEEDS_IMAGES(hipMemcpy2DFromArray, void *, size_t, hipArray_const_t, size_t, size_t, size_t, size_t, hipMemcpyKind)
NEEDS_IMAGES(hipMemcpy2DFromArrayAsync, void *, size_t, hipArray_const_t, size_t, size_t, size_t, size_t, hipMemcpyKind,
             hipStream_t)
NEEDS_IMAGES(hipMemcpy2DArrayToArray, hipArray_t, size_t, size_t, hipArray_const_t, size_t, size_t, size_t, size_t,
             hipMemcpyKind)
NEEDS_IMAGES(hipCreateTextureObject, hipTextureObject_t *, const hipResourceDesc *, const hipTextureDesc *,
             const hipResourceViewDesc *)
NEEDS_IMAGES(hipDestroyTextureObject, hipTextureObject_t)
NEEDS_IMAGES(hipGetTextureObjectResourceDesc, hipResourceDesc *, hipTextureObject_t)
NEEDS_IMAGES(hipGetTextureObjectTextureDesc, hipTextureDesc *, hipTextureObject_t)
NEEDS_IMAGES(hipGetTextureObjectResourceViewDesc, hipResourceViewDesc *, hipTextureObject_t)
NEEDS_IMAGES(hipCreateSurfaceObject, hipSurfaceObject_t *, const hipResourceDesc *)
NEEDS_IMAGES(hipDestroySurfaceObject, hipSurfaceObject_t)

hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  return {x, y, z, w, kind};
}
