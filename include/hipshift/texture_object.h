// Creates texture and surface objects on every card. A texture is HIP's own where the card has image instructions and
// HIP gives it CUDA's meaning. Any other texture, and every surface, is a description in device memory, which the
// functions of texture.h and surface.h read.
#ifndef HIPSHIFT_TEXTURE_OBJECT_H
#define HIPSHIFT_TEXTURE_OBJECT_H

#include "texture_array.h"

#ifdef HIPSHIFT_NVIDIA_TEXTURES

#define hipshiftCreateTextureObject hipCreateTextureObject
#define hipshiftDestroyTextureObject hipDestroyTextureObject
#define hipshiftGetTextureObjectResourceDesc hipGetTextureObjectResourceDesc
#define hipshiftCreateSurfaceObject hipCreateSurfaceObject
#define hipshiftDestroySurfaceObject hipDestroySurfaceObject

// HIP lacks these here.
#define hipshiftGetTextureObjectTextureDesc(...) hipCUDAErrorTohipError(cudaGetTextureObjectTextureDesc(__VA_ARGS__))
#define hipshiftGetTextureObjectResourceViewDesc(...)                                                                  \
  hipCUDAErrorTohipError(cudaGetTextureObjectResourceViewDesc(__VA_ARGS__))
#define hipshiftGetSurfaceObjectResourceDesc(...) hipCUDAErrorTohipError(cudaGetSurfaceObjectResourceDesc(__VA_ARGS__))

#else

typedef struct hipshiftTexture {
  // With the modes that take effect.
  hipTextureDesc sampler;
  hipChannelFormatDesc format;
  // Where the array is one of HIP's: a texture that reads single texels from it.
  hipTextureObject_t texels;
  int levelCount;
  hipshiftImage levels[hipshiftMaxMipmapLevels];
  // As they were given.
  hipResourceDesc resource;
  hipTextureDesc description;
  struct hipResourceViewDesc view;
} hipshiftTexture;

typedef struct hipshiftSurface {
  hipshiftArray array;
  // Where the array is one of HIP's: HIP's surface over it.
  hipSurfaceObject_t texels;
  hipResourceDesc resource;
} hipshiftSurface;

static inline hipError_t hipshiftUploadObject(uintptr_t *handle, const void *object, size_t bytes) {
  void *copy = NULL;
  hipError_t status = hipMalloc(&copy, bytes);
  if (status == hipSuccess) status = hipMemcpy(copy, object, bytes, hipMemcpyHostToDevice);
  // A kernel in any stream may use it next.
  if (status == hipSuccess) status = hipStreamSynchronize(0);
  if (status == hipSuccess)
    *handle = hipshiftHandleOf(copy);
  else
    (void)hipFree(copy);
  return status;
}

static inline hipError_t hipshiftDownloadField(void *target, const void *field, size_t bytes) {
  return target ? hipMemcpy(target, field, bytes, hipMemcpyDeviceToHost) : hipErrorInvalidValue;
}

// An array of HIP's is described with no data.
static inline hipError_t hipshiftDescribeArray(hipshiftArray *described, hipArray_t array) {
  hipChannelFormatDesc format;
  hipExtent extent;
  unsigned flags;
  hipError_t status;
  if (hipshiftArrayOf(array)) {
    *described = *hipshiftArrayOf(array);
    return hipSuccess;
  }
  status = hipArrayGetInfo(&format, &extent, &flags, array);
  return status == hipSuccess ? hipshiftLayOutArray(described, &format, extent, flags) : status;
}

static inline hipError_t hipshiftDescribeMemory(hipshiftTexture *texture, void *data, hipChannelFormatDesc format,
                                                size_t width, size_t height, size_t pitch) {
  if (!data || hipshiftTexelSize(format) == 0 || (width | height) > INT32_MAX ||
      pitch < width * hipshiftTexelSize(format))
    return hipErrorInvalidValue;
  texture->format = format;
  texture->levels[0].data = (char *)data;
  texture->levels[0].pitch = pitch;
  texture->levels[0].width = (int)width;
  texture->levels[0].height = (int)height;
  texture->levels[0].depth = 1;
  return hipSuccess;
}

static inline hipError_t hipshiftDescribeResource(hipshiftTexture *texture, const hipResourceDesc *resource) {
  texture->levelCount = 1;
  if (resource->resType == hipResourceTypeLinear) {
    const size_t bytes = resource->res.linear.sizeInBytes, texel = hipshiftTexelSize(resource->res.linear.desc);
    return hipshiftDescribeMemory(texture, resource->res.linear.devPtr, resource->res.linear.desc,
                                  texel ? bytes / texel : 0, 1, bytes);
  }
  if (resource->resType == hipResourceTypePitch2D) {
    if (resource->res.pitch2D.width - 1 >= hipshiftMaxTextureSize ||
        resource->res.pitch2D.height - 1 >= hipshiftMaxTextureSize)
      return hipErrorInvalidValue;
    return hipshiftDescribeMemory(texture, resource->res.pitch2D.devPtr, resource->res.pitch2D.desc,
                                  resource->res.pitch2D.width, resource->res.pitch2D.height,
                                  resource->res.pitch2D.pitchInBytes);
  }
  if (resource->resType == hipResourceTypeMipmappedArray) {
    const hipshiftMipmap *mipmap = hipshiftMipmapOf(resource->res.mipmap.mipmap);
    int level;
    if (!mipmap) return hipErrorNotSupported;
    texture->format = mipmap->levels[0].format;
    texture->levelCount = (int)mipmap->count;
    for (level = 0; level < texture->levelCount; ++level) texture->levels[level] = mipmap->levels[level].image;
  } else {
    hipshiftArray array;
    const hipError_t status = hipshiftDescribeArray(&array, resource->res.array.array);
    if (status != hipSuccess) return status;
    texture->format = array.format;
    texture->levels[0] = array.image;
  }
  return hipSuccess;
}

// A view's formats come in threes, of 1, 2 and 4 channels: u8, s8, u16, s16, u32, s32, half and float.
static inline hipChannelFormatDesc hipshiftViewedFormat(hipResourceViewFormat name) {
  const int type = ((int)name - 1) / 3;
  const unsigned channels = 1u << ((int)name - 1) % 3;
  if (type >= 6) return hipshiftTexelFormat(hipChannelFormatKindFloat, 16 << type % 2, channels);
  return hipshiftTexelFormat(type % 2 ? hipChannelFormatKindSigned : hipChannelFormatKindUnsigned, 8 << type / 2,
                             channels);
}

// A view chooses levels and layers, and may read the texels as another format of their size.
static inline hipError_t hipshiftApplyView(hipshiftTexture *texture, const struct hipResourceViewDesc *view) {
  const int first = (int)view->firstMipmapLevel, last = (int)view->lastMipmapLevel;
  const enum hipResourceType type = texture->resource.resType;
  int level;
  texture->view = *view;
  // NVIDIA's cards take a view of plain memory, and ignore it.
  if (type != hipResourceTypeArray && type != hipResourceTypeMipmappedArray) return hipSuccess;
  if (!texture->levels[0].data || view->format > hipResViewFormatFloat4) return hipErrorNotSupported;
  if (first < 0 || first > last || last >= texture->levelCount) return hipErrorInvalidValue;
  if (view->firstLayer > view->lastLayer || view->lastLayer >= (unsigned)texture->levels[0].depth)
    return hipErrorInvalidValue;
  if (view->format != hipResViewFormatNone) {
    const hipChannelFormatDesc format = hipshiftViewedFormat(view->format);
    if (hipshiftTexelSize(format) != hipshiftTexelSize(texture->format)) return hipErrorInvalidValue;
    texture->format = format;
  }
  texture->levelCount = last - first + 1;
  for (level = 0; level < texture->levelCount; ++level) {
    hipshiftImage *image = &texture->levels[level];
    *image = texture->levels[first + level];
    image->data += view->firstLayer * image->pitch * (size_t)image->height;
    if (view->lastLayer > 0) image->depth = (int)(view->lastLayer - view->firstLayer + 1);
  }
  return hipSuccess;
}

// Replaces each setting that CUDA ignores with the one that takes effect.
static inline hipError_t hipshiftSettleSampler(hipshiftTexture *texture) {
  hipTextureDesc *sampler = &texture->sampler;
  const int isInteger = texture->format.f != hipChannelFormatKindFloat;
  int axis;
  if (texture->resource.resType == hipResourceTypeLinear) sampler->filterMode = hipFilterModePoint;
  if (!isInteger || texture->format.x == 32) sampler->readMode = hipReadModeElementType;
  if (isInteger && sampler->readMode == hipReadModeElementType && sampler->filterMode == hipFilterModeLinear)
    return hipErrorInvalidValue;
  for (axis = 0; axis < 3; ++axis)
    if (!sampler->normalizedCoords && sampler->addressMode[axis] != hipAddressModeBorder)
      sampler->addressMode[axis] = hipAddressModeClamp;
  if (texture->levelCount == 1) {
    sampler->maxAnisotropy = 0;
    sampler->mipmapLevelBias = sampler->minMipmapLevelClamp = sampler->maxMipmapLevelClamp = 0;
  }
  return hipSuccess;
}

// ROCm applies the first address mode to every axis, and its border is always zero.
static inline int hipshiftHardwareCanSample(const hipshiftTexture *texture) {
  const hipTextureDesc *sampler = &texture->sampler;
  const hipshiftImage *image = &texture->levels[0];
  const int hasBorder = sampler->addressMode[0] == hipAddressModeBorder;
  int channel;
  if (texture->resource.resType == hipResourceTypeLinear) return 1;
  if (texture->resource.resType != hipResourceTypePitch2D && image->data) return 0;
  if (image->height > 1 && sampler->addressMode[1] != sampler->addressMode[0]) return 0;
  // Nor does it have a border above a line.
  if (image->height == 1 && sampler->addressMode[1] == hipAddressModeBorder) return 0;
  if (image->depth > 1 && sampler->addressMode[2] != sampler->addressMode[0]) return 0;
  for (channel = 0; channel < 4; ++channel)
    if (hasBorder && sampler->borderColor[channel] != 0) return 0;
  return 1;
}

static inline hipError_t hipshiftCreateTextureObject(hipTextureObject_t *object, const hipResourceDesc *resource,
                                                     const hipTextureDesc *description,
                                                     const struct hipResourceViewDesc *view) {
  hipshiftTexture texture;
  uintptr_t handle = 0;
  hipError_t status;
  if (!object || !resource || !description) return hipErrorInvalidValue;
  memset(&texture, 0, sizeof texture);
  texture.resource = *resource;
  texture.description = texture.sampler = *description;
  status = hipshiftDescribeResource(&texture, resource);
  if (status == hipSuccess && view) status = hipshiftApplyView(&texture, view);
  if (status == hipSuccess) status = hipshiftSettleSampler(&texture);
  if (status != hipSuccess) return status;

  if (hipshiftHardwareCanSample(&texture) && hipshiftDeviceHasImages()) {
    if (hipCreateTextureObject(object, resource, &texture.sampler, NULL) == hipSuccess) return hipSuccess;
    (void)hipGetLastError(); // Software has none of the hardware's limits.
  }
  if (!texture.levels[0].data) {
    hipTextureDesc single;
    memset(&single, 0, sizeof single);
    single.readMode = texture.sampler.readMode;
    single.sRGB = texture.sampler.sRGB;
    status = hipCreateTextureObject(&texture.texels, resource, &single, NULL);
  }
  if (status == hipSuccess) status = hipshiftUploadObject(&handle, &texture, sizeof texture);
  if (status == hipSuccess)
    *object = (hipTextureObject_t)handle;
  else if (texture.texels)
    (void)hipDestroyTextureObject(texture.texels);
  return status;
}

static inline hipshiftTexture *hipshiftTextureOf(hipTextureObject_t object) {
  return (hipshiftTexture *)hipshiftObjectOf((uintptr_t)object);
}

static inline hipError_t hipshiftDestroyTextureObject(hipTextureObject_t object) {
  hipshiftTexture *own = hipshiftTextureOf(object);
  hipTextureObject_t texels = object;
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the pointer itself is copied.
  hipError_t status = own ? hipshiftDownloadField(&texels, &own->texels, sizeof texels) : hipSuccess;
  if (status == hipSuccess && own) status = hipFree(own);
  return status == hipSuccess && texels ? hipDestroyTextureObject(texels) : status;
}

static inline hipError_t hipshiftGetTextureObjectResourceDesc(hipResourceDesc *resource, hipTextureObject_t object) {
  const hipshiftTexture *own = hipshiftTextureOf(object);
  return own ? hipshiftDownloadField(resource, &own->resource, sizeof *resource)
             : hipGetTextureObjectResourceDesc(resource, object);
}

static inline hipError_t hipshiftGetTextureObjectTextureDesc(hipTextureDesc *description, hipTextureObject_t object) {
  const hipshiftTexture *own = hipshiftTextureOf(object);
  return own ? hipshiftDownloadField(description, &own->description, sizeof *description)
             : hipGetTextureObjectTextureDesc(description, object);
}

static inline hipError_t hipshiftGetTextureObjectResourceViewDesc(struct hipResourceViewDesc *view,
                                                                  hipTextureObject_t object) {
  const hipshiftTexture *own = hipshiftTextureOf(object);
  return own ? hipshiftDownloadField(view, &own->view, sizeof *view)
             : hipGetTextureObjectResourceViewDesc(view, object);
}

static inline hipError_t hipshiftCreateSurfaceObject(hipSurfaceObject_t *object, const hipResourceDesc *resource) {
  hipshiftSurface surface;
  uintptr_t handle = 0;
  hipError_t status;
  if (!object || !resource || resource->resType != hipResourceTypeArray) return hipErrorInvalidValue;
  memset(&surface, 0, sizeof surface);
  surface.resource = *resource;
  status = hipshiftDescribeArray(&surface.array, resource->res.array.array);
  if (status == hipSuccess && !surface.array.image.data) {
    // ROCm's surfaces take a layer for a mipmap level, and convert halves. hipArraySurfaceLoadStore avoids both.
    const int isHalf = surface.array.format.f == hipChannelFormatKindFloat && surface.array.format.x == 16;
    status = isHalf || surface.array.flags & hipArrayLayered ? hipErrorNotSupported
                                                             : hipCreateSurfaceObject(&surface.texels, resource);
  }
  if (status == hipSuccess) status = hipshiftUploadObject(&handle, &surface, sizeof surface);
  if (status == hipSuccess)
    *object = (hipSurfaceObject_t)handle;
  else if (surface.texels)
    (void)hipDestroySurfaceObject(surface.texels);
  return status;
}

static inline hipError_t hipshiftDestroySurfaceObject(hipSurfaceObject_t object) {
  hipshiftSurface *own = (hipshiftSurface *)hipshiftObjectOf((uintptr_t)object);
  hipSurfaceObject_t texels = object;
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the pointer itself is copied.
  hipError_t status = own ? hipshiftDownloadField(&texels, &own->texels, sizeof texels) : hipSuccess;
  if (status == hipSuccess && own) status = hipFree(own);
  return status == hipSuccess && texels ? hipDestroySurfaceObject(texels) : status;
}

static inline hipError_t hipshiftGetSurfaceObjectResourceDesc(hipResourceDesc *resource, hipSurfaceObject_t object) {
  const hipshiftSurface *own = (hipshiftSurface *)hipshiftObjectOf((uintptr_t)object);
  return own ? hipshiftDownloadField(resource, &own->resource, sizeof *resource) : hipErrorInvalidValue;
}

#endif
#endif // HIPSHIFT_TEXTURE_OBJECT_H
