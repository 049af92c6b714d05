// The driver API's arrays, textures and surfaces on every card. Each call converts its descriptors to the runtime API's
// and goes through texture_array.h or texture_object.h, so that either API takes the other's handles, as in CUDA.
#ifndef HIPSHIFT_TEXTURE_DRIVER_H
#define HIPSHIFT_TEXTURE_DRIVER_H

#include "texture_object.h"

#ifdef HIPSHIFT_NVIDIA_TEXTURES

#define hipshiftArrayCreate hipArrayCreate
#define hipshiftArray3DCreate hipArray3DCreate
#define hipshiftArrayGetDescriptor hipArrayGetDescriptor
#define hipshiftArray3DGetDescriptor hipArray3DGetDescriptor
#define hipshiftTexObjectCreate hipTexObjectCreate
#define hipshiftTexObjectGetResourceDesc hipTexObjectGetResourceDesc
#define hipshiftTexObjectGetTextureDesc hipTexObjectGetTextureDesc
#define hipshiftTexObjectGetResourceViewDesc hipTexObjectGetResourceViewDesc

static inline hipError_t hipshiftDrvMipmappedArrayCreate(hipMipmappedArray_t *mipmap,
                                                         const HIP_ARRAY3D_DESCRIPTOR *description, unsigned levels) {
  return hipCUResultTohipError(cuMipmappedArrayCreate((CUmipmappedArray *)mipmap, description, levels));
}

static inline hipError_t hipshiftSurfObjectCreate(hipSurfaceObject_t *object, const HIP_RESOURCE_DESC *resource) {
  return hipCUResultTohipError(cuSurfObjectCreate(object, (const CUDA_RESOURCE_DESC *)resource));
}

static inline hipError_t hipshiftSurfObjectGetResourceDesc(HIP_RESOURCE_DESC *resource, hipSurfaceObject_t object) {
  return hipCUResultTohipError(cuSurfObjectGetResourceDesc((CUDA_RESOURCE_DESC *)resource, object));
}

#else

// One of the driver's formats, and a channel of it as the runtime API describes it.
typedef struct hipshiftDrvFormat {
  hipArray_Format name;
  hipChannelFormatKind kind;
  int bits;
} hipshiftDrvFormat;

enum { hipshiftDrvFormatCount = 8 };

static const hipshiftDrvFormat hipshiftDrvFormats[hipshiftDrvFormatCount] = {
    {HIP_AD_FORMAT_UNSIGNED_INT8, hipChannelFormatKindUnsigned, 8},
    {HIP_AD_FORMAT_UNSIGNED_INT16, hipChannelFormatKindUnsigned, 16},
    {HIP_AD_FORMAT_UNSIGNED_INT32, hipChannelFormatKindUnsigned, 32},
    {HIP_AD_FORMAT_SIGNED_INT8, hipChannelFormatKindSigned, 8},
    {HIP_AD_FORMAT_SIGNED_INT16, hipChannelFormatKindSigned, 16},
    {HIP_AD_FORMAT_SIGNED_INT32, hipChannelFormatKindSigned, 32},
    {HIP_AD_FORMAT_HALF, hipChannelFormatKindFloat, 16},
    {HIP_AD_FORMAT_FLOAT, hipChannelFormatKindFloat, 32}};

// The conversions that return an int say whether their source was valid.
static inline int hipshiftFormatFromDrv(hipChannelFormatDesc *format, hipArray_Format name, unsigned channels) {
  int index;
  if (channels != 1 && channels != 2 && channels != 4) return 0;
  for (index = 0; index < hipshiftDrvFormatCount; ++index) {
    if (hipshiftDrvFormats[index].name != name) continue;
    *format = hipshiftTexelFormat(hipshiftDrvFormats[index].kind, hipshiftDrvFormats[index].bits, channels);
    return 1;
  }
  return 0;
}

static inline int hipshiftFormatToDrv(hipArray_Format *name, unsigned *channels, hipChannelFormatDesc format) {
  int index;
  for (index = 0; index < hipshiftDrvFormatCount; ++index) {
    if (hipshiftDrvFormats[index].kind != format.f || hipshiftDrvFormats[index].bits != format.x) continue;
    *name = hipshiftDrvFormats[index].name;
    *channels = (unsigned)((format.x + format.y + format.z + format.w) / format.x);
    return 1;
  }
  return 0;
}

static inline int hipshiftResourceFromDrv(hipResourceDesc *to, const HIP_RESOURCE_DESC *from) {
  if (!from || from->flags != 0) return 0;
  memset(to, 0, sizeof *to);
  switch (from->resType) {
  case HIP_RESOURCE_TYPE_ARRAY:
    to->resType = hipResourceTypeArray;
    to->res.array.array = from->res.array.hArray;
    return 1;
  case HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY:
    to->resType = hipResourceTypeMipmappedArray;
    to->res.mipmap.mipmap = from->res.mipmap.hMipmappedArray;
    return 1;
  case HIP_RESOURCE_TYPE_LINEAR:
    to->resType = hipResourceTypeLinear;
    to->res.linear.devPtr = (void *)from->res.linear.devPtr;
    to->res.linear.sizeInBytes = from->res.linear.sizeInBytes;
    return hipshiftFormatFromDrv(&to->res.linear.desc, from->res.linear.format, from->res.linear.numChannels);
  case HIP_RESOURCE_TYPE_PITCH2D:
    to->resType = hipResourceTypePitch2D;
    to->res.pitch2D.devPtr = (void *)from->res.pitch2D.devPtr;
    to->res.pitch2D.width = from->res.pitch2D.width;
    to->res.pitch2D.height = from->res.pitch2D.height;
    to->res.pitch2D.pitchInBytes = from->res.pitch2D.pitchInBytes;
    return hipshiftFormatFromDrv(&to->res.pitch2D.desc, from->res.pitch2D.format, from->res.pitch2D.numChannels);
  }
  return 0;
}

static inline int hipshiftResourceToDrv(HIP_RESOURCE_DESC *to, const hipResourceDesc *from) {
  memset(to, 0, sizeof *to);
  switch (from->resType) {
  case hipResourceTypeArray:
    to->resType = HIP_RESOURCE_TYPE_ARRAY;
    to->res.array.hArray = from->res.array.array;
    return 1;
  case hipResourceTypeMipmappedArray:
    to->resType = HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY;
    to->res.mipmap.hMipmappedArray = from->res.mipmap.mipmap;
    return 1;
  case hipResourceTypeLinear:
    to->resType = HIP_RESOURCE_TYPE_LINEAR;
    to->res.linear.devPtr = (hipDeviceptr_t)from->res.linear.devPtr;
    to->res.linear.sizeInBytes = from->res.linear.sizeInBytes;
    return hipshiftFormatToDrv(&to->res.linear.format, &to->res.linear.numChannels, from->res.linear.desc);
  case hipResourceTypePitch2D:
    to->resType = HIP_RESOURCE_TYPE_PITCH2D;
    to->res.pitch2D.devPtr = (hipDeviceptr_t)from->res.pitch2D.devPtr;
    to->res.pitch2D.width = from->res.pitch2D.width;
    to->res.pitch2D.height = from->res.pitch2D.height;
    to->res.pitch2D.pitchInBytes = from->res.pitch2D.pitchInBytes;
    return hipshiftFormatToDrv(&to->res.pitch2D.format, &to->res.pitch2D.numChannels, from->res.pitch2D.desc);
  }
  return 0;
}

// Both APIs number their address modes, filters and view formats alike.
static inline hipTextureDesc hipshiftSamplerFromDrv(const HIP_TEXTURE_DESC *from) {
  hipTextureDesc to;
  int axis;
  memset(&to, 0, sizeof to);
  for (axis = 0; axis < 3; ++axis) to.addressMode[axis] = (enum hipTextureAddressMode)from->addressMode[axis];
  to.filterMode = (enum hipTextureFilterMode)from->filterMode;
  // The defaults are opposite: the driver normalises 8- and 16-bit integers unless it is told not to.
  to.readMode = from->flags & HIP_TRSF_READ_AS_INTEGER ? hipReadModeElementType : hipReadModeNormalizedFloat;
  to.sRGB = (from->flags & HIP_TRSF_SRGB) != 0;
  to.normalizedCoords = (from->flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0;
  memcpy(to.borderColor, from->borderColor, sizeof to.borderColor);
  to.maxAnisotropy = from->maxAnisotropy;
  to.mipmapFilterMode = (enum hipTextureFilterMode)from->mipmapFilterMode;
  to.mipmapLevelBias = from->mipmapLevelBias;
  to.minMipmapLevelClamp = from->minMipmapLevelClamp;
  to.maxMipmapLevelClamp = from->maxMipmapLevelClamp;
  return to;
}

// NVIDIA's driver does not give the border colour back.
static inline HIP_TEXTURE_DESC hipshiftSamplerToDrv(const hipTextureDesc *from) {
  HIP_TEXTURE_DESC to;
  int axis;
  memset(&to, 0, sizeof to);
  for (axis = 0; axis < 3; ++axis) to.addressMode[axis] = (HIPaddress_mode)from->addressMode[axis];
  to.filterMode = (HIPfilter_mode)from->filterMode;
  if (from->readMode == hipReadModeElementType) to.flags |= HIP_TRSF_READ_AS_INTEGER;
  if (from->sRGB) to.flags |= HIP_TRSF_SRGB;
  if (from->normalizedCoords) to.flags |= HIP_TRSF_NORMALIZED_COORDINATES;
  to.maxAnisotropy = from->maxAnisotropy;
  to.mipmapFilterMode = (HIPfilter_mode)from->mipmapFilterMode;
  to.mipmapLevelBias = from->mipmapLevelBias;
  to.minMipmapLevelClamp = from->minMipmapLevelClamp;
  to.maxMipmapLevelClamp = from->maxMipmapLevelClamp;
  return to;
}

static inline struct hipResourceViewDesc hipshiftViewFromDrv(const HIP_RESOURCE_VIEW_DESC *from) {
  struct hipResourceViewDesc to;
  memset(&to, 0, sizeof to);
  to.format = (hipResourceViewFormat)from->format;
  to.width = from->width;
  to.height = from->height;
  to.depth = from->depth;
  to.firstMipmapLevel = from->firstMipmapLevel;
  to.lastMipmapLevel = from->lastMipmapLevel;
  to.firstLayer = from->firstLayer;
  to.lastLayer = from->lastLayer;
  return to;
}

static inline HIP_RESOURCE_VIEW_DESC hipshiftViewToDrv(const struct hipResourceViewDesc *from) {
  HIP_RESOURCE_VIEW_DESC to;
  memset(&to, 0, sizeof to);
  to.format = (HIPresourceViewFormat)from->format;
  to.width = from->width;
  to.height = from->height;
  to.depth = from->depth;
  to.firstMipmapLevel = from->firstMipmapLevel;
  to.lastMipmapLevel = from->lastMipmapLevel;
  to.firstLayer = from->firstLayer;
  to.lastLayer = from->lastLayer;
  return to;
}

static inline hipError_t hipshiftArrayCreate(hipArray_t *array, const HIP_ARRAY_DESCRIPTOR *description) {
  hipChannelFormatDesc format;
  if (!description || !hipshiftFormatFromDrv(&format, description->Format, description->NumChannels))
    return hipErrorInvalidValue;
  return hipshiftMallocArray(array, &format, description->Width, description->Height, 0);
}

static inline hipError_t hipshiftArray3DCreate(hipArray_t *array, const HIP_ARRAY3D_DESCRIPTOR *description) {
  hipChannelFormatDesc format;
  if (!description || !hipshiftFormatFromDrv(&format, description->Format, description->NumChannels))
    return hipErrorInvalidValue;
  return hipshiftMalloc3DArray(
      array, &format, make_hipExtent(description->Width, description->Height, description->Depth), description->Flags);
}

static inline hipError_t hipshiftDrvMipmappedArrayCreate(hipMipmappedArray_t *mipmap,
                                                         const HIP_ARRAY3D_DESCRIPTOR *description, unsigned levels) {
  hipChannelFormatDesc format;
  if (!description || !hipshiftFormatFromDrv(&format, description->Format, description->NumChannels))
    return hipErrorInvalidValue;
  return hipshiftMallocMipmappedArray(mipmap, &format,
                                      make_hipExtent(description->Width, description->Height, description->Depth),
                                      levels, description->Flags);
}

static inline hipError_t hipshiftArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR *description, hipArray_t array) {
  hipChannelFormatDesc format;
  hipExtent extent;
  const hipError_t status =
      description ? hipshiftArrayGetInfo(&format, &extent, &description->Flags, array) : hipErrorInvalidValue;
  if (status != hipSuccess) return status;
  description->Width = extent.width;
  description->Height = extent.height;
  description->Depth = extent.depth;
  return hipshiftFormatToDrv(&description->Format, &description->NumChannels, format) ? hipSuccess
                                                                                      : hipErrorInvalidValue;
}

static inline hipError_t hipshiftArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR *description, hipArray_t array) {
  HIP_ARRAY3D_DESCRIPTOR whole;
  const hipError_t status = description ? hipshiftArray3DGetDescriptor(&whole, array) : hipErrorInvalidValue;
  if (status != hipSuccess) return status;
  description->Width = whole.Width;
  description->Height = whole.Height;
  description->Format = whole.Format;
  description->NumChannels = whole.NumChannels;
  return hipSuccess;
}

static inline hipError_t hipshiftTexObjectCreate(hipTextureObject_t *object, const HIP_RESOURCE_DESC *resource,
                                                 const HIP_TEXTURE_DESC *description,
                                                 const HIP_RESOURCE_VIEW_DESC *view) {
  const unsigned knownFlags = HIP_TRSF_READ_AS_INTEGER | HIP_TRSF_NORMALIZED_COORDINATES | HIP_TRSF_SRGB;
  hipResourceDesc runtimeResource;
  hipTextureDesc sampler;
  struct hipResourceViewDesc runtimeView;
  if (!description || !hipshiftResourceFromDrv(&runtimeResource, resource)) return hipErrorInvalidValue;
  if (description->flags & ~knownFlags) return hipErrorNotSupported;
  sampler = hipshiftSamplerFromDrv(description);
  if (view) runtimeView = hipshiftViewFromDrv(view);
  return hipshiftCreateTextureObject(object, &runtimeResource, &sampler, view ? &runtimeView : NULL);
}

static inline hipError_t hipshiftTexObjectGetResourceDesc(HIP_RESOURCE_DESC *resource, hipTextureObject_t object) {
  hipResourceDesc found;
  const hipError_t status = resource ? hipshiftGetTextureObjectResourceDesc(&found, object) : hipErrorInvalidValue;
  return status == hipSuccess && !hipshiftResourceToDrv(resource, &found) ? hipErrorInvalidValue : status;
}

static inline hipError_t hipshiftTexObjectGetTextureDesc(HIP_TEXTURE_DESC *description, hipTextureObject_t object) {
  hipTextureDesc found;
  const hipError_t status = description ? hipshiftGetTextureObjectTextureDesc(&found, object) : hipErrorInvalidValue;
  if (status == hipSuccess) *description = hipshiftSamplerToDrv(&found);
  return status;
}

static inline hipError_t hipshiftTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC *view, hipTextureObject_t object) {
  struct hipResourceViewDesc found;
  const hipError_t status = view ? hipshiftGetTextureObjectResourceViewDesc(&found, object) : hipErrorInvalidValue;
  if (status == hipSuccess) *view = hipshiftViewToDrv(&found);
  return status;
}

static inline hipError_t hipshiftSurfObjectCreate(hipSurfaceObject_t *object, const HIP_RESOURCE_DESC *resource) {
  hipResourceDesc runtimeResource;
  if (!hipshiftResourceFromDrv(&runtimeResource, resource)) return hipErrorInvalidValue;
  return hipshiftCreateSurfaceObject(object, &runtimeResource);
}

static inline hipError_t hipshiftSurfObjectGetResourceDesc(HIP_RESOURCE_DESC *resource, hipSurfaceObject_t object) {
  hipResourceDesc found;
  const hipError_t status = resource ? hipshiftGetSurfaceObjectResourceDesc(&found, object) : hipErrorInvalidValue;
  return status == hipSuccess && !hipshiftResourceToDrv(resource, &found) ? hipErrorInvalidValue : status;
}

#endif
#endif // HIPSHIFT_TEXTURE_DRIVER_H
