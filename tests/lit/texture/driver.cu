// The driver's arrays, copies, textures and surfaces give the results of the runtime's, and each takes the other's handles.
// REQUIRES: cuda, rocm
// RUN: rm -rf %t && mkdir %t && %hipify %s -o %t/driver.hip 2>&1 | not grep -E 'warning:|error:'
// RUN: %run_on_model --gfx gfx942 %t/driver.hip | FileCheck %s
// RUN: %run_on_model --gfx gfx1100 %t/driver.hip -- -DHIPSHIFT_SOFTWARE_TEXTURES | FileCheck %s
#include <cuda.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#define EXPECT(condition) ((condition) ? (void)0 : (printf("failed: line %d\n", __LINE__), exit(1)))
#define DRIVER(call) EXPECT((call) == CUDA_SUCCESS)
#define RUNTIME(call) EXPECT((call) == cudaSuccess)
#define INVALID(call) EXPECT((call) == CUDA_ERROR_INVALID_VALUE)

using Bytes = std::vector<unsigned char>;
const int samples = 16;
enum Fetch { Plane, Integers, Volume, Planes, Cube, Element, Level };

__global__ void sample(Fetch fetch, cudaTextureObject_t texture, float scale, float4 *out) {
  const int i = threadIdx.x;
  const float x = scale * (0.11f * i - 0.3f), y = scale * (0.17f * (i * 5 % 11) - 0.3f), z = scale * 0.2f * (i % 7 - 1);
  if (fetch == Plane) out[i] = tex2D<float4>(texture, x, y);
  if (fetch == Integers) reinterpret_cast<int4 *>(out)[i] = tex2D<int4>(texture, x, y);
  if (fetch == Volume) out[i] = tex3D<float4>(texture, x, y, z);
  if (fetch == Planes) out[i] = tex2DLayered<float4>(texture, x, y, i % 4);
  if (fetch == Cube) out[i] = texCubemap<float4>(texture, x - 0.5f, y - 0.5f, z - 0.5f);
  if (fetch == Element) out[i] = tex1Dfetch<float4>(texture, i);
  if (fetch == Level) out[i] = tex2DLod<float4>(texture, x, y, 0.25f * i - 1);
}

__global__ void increment(cudaSurfaceObject_t surface) {
  const int x = 4 * threadIdx.x, y = threadIdx.y;
  surf2Dwrite(surf2Dread<int>(surface, x, y) + 100, surface, x, y);
}

// No byte makes a half or a float infinite.
Bytes pattern(size_t count) {
  Bytes bytes(count);
  for (size_t i = 0; i < count; ++i) bytes[i] = (i * 37 + count) & 0xbb;
  return bytes;
}

std::vector<float4> fetchAll(Fetch fetch, cudaTextureObject_t texture, float scale) {
  std::vector<float4> results(samples);
  float4 *out;
  RUNTIME(cudaMalloc(&out, samples * sizeof *out));
  sample<<<1, samples>>>(fetch, texture, scale, out);
  RUNTIME(cudaMemcpy(results.data(), out, samples * sizeof *out, cudaMemcpyDeviceToHost));
  RUNTIME(cudaFree(out));
  return results;
}

// The same thing as each API describes it.
struct Format {
  CUarray_format driver;
  cudaChannelFormatKind kind;
  int bits;
};
struct Resource {
  CUDA_RESOURCE_DESC driver;
  cudaResourceDesc runtime;
};
struct Sampler {
  CUDA_TEXTURE_DESC driver;
  cudaTextureDesc runtime;
};
struct View {
  CUDA_RESOURCE_VIEW_DESC driver;
  cudaResourceViewDesc runtime;
};

const Format formats[] = {{CU_AD_FORMAT_UNSIGNED_INT8, cudaChannelFormatKindUnsigned, 8},
                          {CU_AD_FORMAT_UNSIGNED_INT16, cudaChannelFormatKindUnsigned, 16},
                          {CU_AD_FORMAT_UNSIGNED_INT32, cudaChannelFormatKindUnsigned, 32},
                          {CU_AD_FORMAT_SIGNED_INT8, cudaChannelFormatKindSigned, 8},
                          {CU_AD_FORMAT_SIGNED_INT16, cudaChannelFormatKindSigned, 16},
                          {CU_AD_FORMAT_SIGNED_INT32, cudaChannelFormatKindSigned, 32},
                          {CU_AD_FORMAT_HALF, cudaChannelFormatKindFloat, 16},
                          {CU_AD_FORMAT_FLOAT, cudaChannelFormatKindFloat, 32}};
const Format &bytesFormat = formats[0];

cudaChannelFormatDesc channelsOf(const Format &format, unsigned channels) {
  const int bits = format.bits;
  return cudaCreateChannelDesc(bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 2 ? bits : 0,
                               format.kind);
}

template <class Description> Description zeroed() {
  Description description;
  memset(&description, 0, sizeof description);
  return description;
}

// Filters with another address mode on each axis.
Sampler smooth() {
  auto sampler = zeroed<Sampler>();
  sampler.driver.flags = CU_TRSF_NORMALIZED_COORDINATES;
  sampler.runtime.normalizedCoords = 1;
  sampler.runtime.readMode = cudaReadModeNormalizedFloat;
  sampler.driver.filterMode = CU_TR_FILTER_MODE_LINEAR;
  sampler.runtime.filterMode = cudaFilterModeLinear;
  sampler.driver.addressMode[0] = CU_TR_ADDRESS_MODE_MIRROR;
  sampler.runtime.addressMode[0] = cudaAddressModeMirror;
  sampler.driver.addressMode[1] = CU_TR_ADDRESS_MODE_BORDER;
  sampler.runtime.addressMode[1] = cudaAddressModeBorder;
  sampler.driver.addressMode[2] = CU_TR_ADDRESS_MODE_CLAMP;
  sampler.runtime.addressMode[2] = cudaAddressModeClamp;
  for (int i = 0; i < 4; ++i) sampler.driver.borderColor[i] = sampler.runtime.borderColor[i] = 0.2f * (i + 1);
  return sampler;
}

int compared = 0;

std::vector<float4> compare(Fetch fetch, const Resource &resource, const Sampler &sampler, const View *view = nullptr) {
  CUtexObject ours;
  cudaTextureObject_t theirs;
  DRIVER(cuTexObjectCreate(&ours, &resource.driver, &sampler.driver, view ? &view->driver : nullptr));
  RUNTIME(cudaCreateTextureObject(&theirs, &resource.runtime, &sampler.runtime, view ? &view->runtime : nullptr));
  const float scale = sampler.runtime.normalizedCoords ? 1 : 4;
  const std::vector<float4> results = fetchAll(fetch, ours, scale);
  EXPECT(memcmp(results.data(), fetchAll(fetch, theirs, scale).data(), samples * sizeof(float4)) == 0);
  EXPECT(memcmp(&results[0], &results[1], (samples - 1) * sizeof(float4)) != 0);

  CUDA_RESOURCE_DESC foundResource;
  memset(&foundResource, 0, sizeof foundResource);
  CUDA_TEXTURE_DESC foundSampler;
  memset(&foundSampler, 0, sizeof foundSampler);
  CUDA_RESOURCE_VIEW_DESC foundView;
  memset(&foundView, 0, sizeof foundView);
  DRIVER(cuTexObjectGetResourceDesc(&foundResource, ours));
  EXPECT(memcmp(&foundResource, &resource.driver, sizeof foundResource) == 0);
  DRIVER(cuTexObjectGetTextureDesc(&foundSampler, ours));
  CUDA_TEXTURE_DESC withoutBorder = sampler.driver;
  memset(withoutBorder.borderColor, 0, sizeof withoutBorder.borderColor);
  EXPECT(memcmp(&foundSampler, &withoutBorder, sizeof foundSampler) == 0);
  if (view) {
    DRIVER(cuTexObjectGetResourceViewDesc(&foundView, ours));
    EXPECT(memcmp(&foundView, &view->driver, sizeof foundView) == 0);
  }
  DRIVER(cuTexObjectDestroy(ours));
  RUNTIME(cudaDestroyTextureObject(theirs));
  ++compared;
  return results;
}

// Fills an array of each API with the same texels.
void fill(CUarray ours, cudaArray_t theirs, size_t texel) {
  CUDA_ARRAY3D_DESCRIPTOR shape;
  DRIVER(cuArray3DGetDescriptor(&shape, ours));
  const size_t pitch = shape.Width * texel, depth = shape.Depth ? shape.Depth : 1;
  Bytes texels = pattern(pitch * shape.Height * depth);
  CUDA_MEMCPY3D copy = {};
  copy.srcMemoryType = CU_MEMORYTYPE_HOST;
  copy.srcHost = texels.data();
  copy.srcPitch = copy.WidthInBytes = pitch;
  copy.srcHeight = copy.Height = shape.Height;
  copy.Depth = depth;
  copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
  copy.dstArray = ours;
  DRIVER(cuMemcpy3D(&copy));
  cudaMemcpy3DParms same = {};
  same.srcPtr = make_cudaPitchedPtr(texels.data(), pitch, shape.Width, shape.Height);
  same.dstArray = theirs;
  same.extent = make_cudaExtent(shape.Width, shape.Height, depth);
  same.kind = cudaMemcpyHostToDevice;
  RUNTIME(cudaMemcpy3D(&same));
}

struct Arrays : Resource {
  Arrays(const Format &format, unsigned channels, size_t depth = 0, unsigned driverFlags = 0, unsigned runtimeFlags = 0)
      : Resource(zeroed<Resource>()) {
    const size_t width = 4, height = depth == 6 ? 4 : 3;
    const CUDA_ARRAY3D_DESCRIPTOR shape = {width, height, depth, format.driver, channels, driverFlags};
    const cudaChannelFormatDesc texel = channelsOf(format, channels);
    DRIVER(cuArray3DCreate(&driver.res.array.hArray, &shape));
    RUNTIME(cudaMalloc3DArray(&runtime.res.array.array, &texel, make_cudaExtent(width, height, depth), runtimeFlags));
    fill(driver.res.array.hArray, runtime.res.array.array, channels * format.bits / 8);
    CUDA_ARRAY3D_DESCRIPTOR found;
    DRIVER(cuArray3DGetDescriptor(&found, (CUarray)runtime.res.array.array));
    EXPECT(found.Width == width && found.Height == height && found.Depth == depth);
    EXPECT(found.Format == format.driver && found.NumChannels == channels && found.Flags == driverFlags);
  }
  ~Arrays() {
    DRIVER(cuArrayDestroy(driver.res.array.hArray));
    RUNTIME(cudaFreeArray(runtime.res.array.array));
  }
};

void formatsAndFlags() {
  for (const Format &format : formats)
    for (unsigned channels = 1; channels <= 4; channels *= 2) {
      const Arrays arrays(format, channels);
      const bool isInteger = format.kind != cudaChannelFormatKindFloat, isPromoted = isInteger && format.bits < 32;
      auto sampler = zeroed<Sampler>();
      sampler.runtime.readMode = isPromoted ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
      compare(isInteger && !isPromoted ? Integers : Plane, arrays, sampler);
      sampler.driver.flags = CU_TRSF_READ_AS_INTEGER;
      sampler.runtime.readMode = cudaReadModeElementType;
      compare(isInteger ? Integers : Plane, arrays, sampler);
    }
  Sampler sampler = smooth();
  sampler.driver.flags |= CU_TRSF_SRGB;
  sampler.runtime.sRGB = 1;
  compare(Plane, Arrays(bytesFormat, 4), sampler);
}

void shapes() {
  compare(Plane, Arrays(bytesFormat, 2), smooth());
  compare(Volume, Arrays(bytesFormat, 2, 5), smooth());
  compare(Planes, Arrays(bytesFormat, 2, 4, CUDA_ARRAY3D_LAYERED, cudaArrayLayered), smooth());
  compare(Cube, Arrays(bytesFormat, 2, 6, CUDA_ARRAY3D_CUBEMAP, cudaArrayCubemap), smooth());
}

void plainMemory() {
  const size_t pitch = 256;
  const Bytes texels = pattern(3 * pitch);
  void *memory;
  RUNTIME(cudaMalloc(&memory, texels.size()));
  RUNTIME(cudaMemcpy(memory, texels.data(), texels.size(), cudaMemcpyHostToDevice));

  auto line = zeroed<Resource>();
  line.driver.resType = CU_RESOURCE_TYPE_LINEAR;
  line.runtime.resType = cudaResourceTypeLinear;
  line.driver.res.linear.devPtr = (CUdeviceptr)memory;
  line.runtime.res.linear.devPtr = memory;
  line.driver.res.linear.format = CU_AD_FORMAT_UNSIGNED_INT8;
  line.driver.res.linear.numChannels = 2;
  line.runtime.res.linear.desc = channelsOf(bytesFormat, 2);
  line.driver.res.linear.sizeInBytes = line.runtime.res.linear.sizeInBytes = 24;
  auto sampler = zeroed<Sampler>();
  sampler.runtime.readMode = cudaReadModeNormalizedFloat;
  // With no flag, the driver turns a byte into a fraction of 255.
  EXPECT(static_cast<int>(compare(Element, line, sampler)[3].y * 255 + 0.5f) == texels[7]);

  auto plane = zeroed<Resource>();
  plane.driver.resType = CU_RESOURCE_TYPE_PITCH2D;
  plane.runtime.resType = cudaResourceTypePitch2D;
  plane.driver.res.pitch2D.devPtr = (CUdeviceptr)memory;
  plane.runtime.res.pitch2D.devPtr = memory;
  plane.driver.res.pitch2D.format = CU_AD_FORMAT_UNSIGNED_INT8;
  plane.driver.res.pitch2D.numChannels = 4;
  plane.runtime.res.pitch2D.desc = channelsOf(bytesFormat, 4);
  plane.driver.res.pitch2D.width = plane.runtime.res.pitch2D.width = 5;
  plane.driver.res.pitch2D.height = plane.runtime.res.pitch2D.height = 3;
  plane.driver.res.pitch2D.pitchInBytes = plane.runtime.res.pitch2D.pitchInBytes = pitch;
  compare(Plane, plane, smooth());
  RUNTIME(cudaFree(memory));
}

void mipmaps() {
  const unsigned levels = 4;
  const CUDA_ARRAY3D_DESCRIPTOR shape = {16, 8, 0, CU_AD_FORMAT_UNSIGNED_INT8, 4, 0};
  const cudaChannelFormatDesc texel = channelsOf(bytesFormat, 4);
  auto resource = zeroed<Resource>();
  resource.driver.resType = CU_RESOURCE_TYPE_MIPMAPPED_ARRAY;
  resource.runtime.resType = cudaResourceTypeMipmappedArray;
  DRIVER(cuMipmappedArrayCreate(&resource.driver.res.mipmap.hMipmappedArray, &shape, levels));
  RUNTIME(cudaMallocMipmappedArray(&resource.runtime.res.mipmap.mipmap, &texel, make_cudaExtent(16, 8, 0), levels));
  for (unsigned level = 0; level < levels; ++level) {
    CUarray ours;
    cudaArray_t theirs;
    DRIVER(cuMipmappedArrayGetLevel(&ours, resource.driver.res.mipmap.hMipmappedArray, level));
    RUNTIME(cudaGetMipmappedArrayLevel(&theirs, resource.runtime.res.mipmap.mipmap, level));
    fill(ours, theirs, 4);
  }
  Sampler sampler = smooth();
  sampler.driver.mipmapFilterMode = CU_TR_FILTER_MODE_LINEAR;
  sampler.runtime.mipmapFilterMode = cudaFilterModeLinear;
  sampler.driver.maxAnisotropy = sampler.runtime.maxAnisotropy = 1;
  sampler.driver.mipmapLevelBias = sampler.runtime.mipmapLevelBias = 0.25f;
  sampler.driver.minMipmapLevelClamp = sampler.runtime.minMipmapLevelClamp = 0.5f;
  sampler.driver.maxMipmapLevelClamp = sampler.runtime.maxMipmapLevelClamp = 2.25f;
  compare(Level, resource, sampler);

  auto view = zeroed<View>();
  view.driver.format = CU_RES_VIEW_FORMAT_SINT_2X16;
  view.runtime.format = cudaResViewFormatSignedShort2;
  view.driver.width = view.runtime.width = 16;
  view.driver.height = view.runtime.height = 8;
  view.driver.firstMipmapLevel = view.runtime.firstMipmapLevel = 1;
  view.driver.lastMipmapLevel = view.runtime.lastMipmapLevel = 2;
  compare(Level, resource, sampler, &view);
  DRIVER(cuMipmappedArrayDestroy(resource.driver.res.mipmap.hMipmappedArray));
  RUNTIME(cudaFreeMipmappedArray(resource.runtime.res.mipmap.mipmap));
}

// An array of 4 by 3 integers that count from 0.
CUarray counting(unsigned flags = 0) {
  const int numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
  const CUDA_ARRAY3D_DESCRIPTOR shape = {4, 3, 0, CU_AD_FORMAT_SIGNED_INT32, 1, flags};
  CUarray array;
  DRIVER(cuArray3DCreate(&array, &shape));
  RUNTIME(cudaMemcpy2DToArray((cudaArray_t)array, 0, 0, numbers, 16, 16, 3, cudaMemcpyHostToDevice));
  return array;
}

void print(const char *title, const int *numbers, int count) {
  printf("%s:", title);
  for (int i = 0; i < count; ++i) printf(" %d", numbers[i]);
  printf("\n");
}

void printAndDestroy(const char *title, CUarray array) {
  int numbers[12];
  RUNTIME(cudaMemcpy2DFromArray(numbers, 16, (cudaArray_t)array, 0, 0, 16, 3, cudaMemcpyDeviceToHost));
  print(title, numbers, 12);
  DRIVER(cuArrayDestroy(array));
}

void rectangles() {
  const int source[] = {20, 21, 22, 23, 24, 25, 26, 27, 28};
  CUDA_MEMCPY2D copy = {};
  copy.srcMemoryType = CU_MEMORYTYPE_HOST;
  copy.srcHost = source;
  copy.srcArray = (CUarray)1; // Ignored with that type.
  copy.srcPitch = 12;
  copy.srcXInBytes = 4;
  copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
  copy.dstArray = counting();
  copy.dstXInBytes = 8;
  copy.dstY = 1;
  copy.WidthInBytes = 8;
  copy.Height = 2;
  DRIVER(cuMemcpy2D(&copy));
  copy.dstXInBytes = 12;
  INVALID(cuMemcpy2D(&copy));
  copy.dstXInBytes = 0;
  copy.dstY = 2;
  INVALID(cuMemcpy2D(&copy));

  copy.srcMemoryType = CU_MEMORYTYPE_ARRAY;
  copy.srcArray = copy.dstArray;
  copy.srcY = 1;
  copy.dstArray = counting();
  copy.dstY = 0;
  DRIVER(cuMemcpy2DUnaligned(&copy));
  printAndDestroy("array to array", copy.dstArray);
  // CHECK: array to array: 5 21 2 3 9 24 6 7 8 9 10 11{{$}}

  int target[6] = {};
  copy.dstMemoryType = CU_MEMORYTYPE_HOST;
  copy.dstHost = target;
  copy.dstPitch = 12;
  DRIVER(cuMemcpy2DAsync(&copy, 0));
  RUNTIME(cudaDeviceSynchronize());
  print("array to host", target, 6);
  // CHECK-NEXT: array to host: 5 21 0 9 24 0{{$}}
  printAndDestroy("host to array", copy.srcArray);
  // CHECK-NEXT: host to array: 0 1 2 3 4 5 21 22 8 9 24 25{{$}}
}

void boxes() {
  const Arrays arrays(bytesFormat, 2, 5);
  Bytes ours(4 * 3 * 3), theirs = ours;
  CUDA_MEMCPY3D copy = {};
  copy.srcMemoryType = CU_MEMORYTYPE_ARRAY;
  copy.srcArray = arrays.driver.res.array.hArray;
  copy.srcXInBytes = 2;
  copy.srcY = 1;
  copy.srcZ = 2;
  copy.dstMemoryType = CU_MEMORYTYPE_HOST;
  copy.dstHost = ours.data();
  copy.dstPitch = copy.WidthInBytes = 4;
  copy.dstHeight = copy.Depth = 3;
  copy.Height = 2;
  DRIVER(cuMemcpy3DAsync(&copy, 0));
  cudaMemcpy3DParms same = {};
  same.srcArray = arrays.runtime.res.array.array;
  same.srcPos = make_cudaPos(1, 1, 2);
  same.dstPtr = make_cudaPitchedPtr(theirs.data(), 4, 2, 3);
  same.extent = make_cudaExtent(2, 2, 3);
  same.kind = cudaMemcpyDeviceToHost;
  RUNTIME(cudaMemcpy3D(&same));
  EXPECT(ours == theirs && ours[0] == pattern(8 * 3 * 5)[(2 * 3 + 1) * 8 + 2]);
  copy.srcZ = 3;
  INVALID(cuMemcpy3D(&copy));
}

void lines() {
  const CUDA_ARRAY_DESCRIPTOR shape = {6, 0, CU_AD_FORMAT_SIGNED_INT32, 1};
  const int numbers[] = {1, 2, 3, 4, 5, 6};
  CUarray first, second;
  CUDA_ARRAY_DESCRIPTOR found;
  void *memory;
  int target[6];
  DRIVER(cuArrayCreate(&first, &shape));
  DRIVER(cuArrayCreate(&second, &shape));
  DRIVER(cuArrayGetDescriptor(&found, first));
  EXPECT(found.Width == 6 && found.Height == 0 && found.Format == shape.Format && found.NumChannels == 1);
  RUNTIME(cudaMalloc(&memory, 8));
  DRIVER(cuMemcpyHtoA(first, 0, numbers, 24));
  DRIVER(cuMemcpyHtoAAsync(second, 16, numbers, 8, 0));
  DRIVER(cuMemcpyAtoA(second, 8, first, 16, 8));
  DRIVER(cuMemcpyAtoD((CUdeviceptr)memory, first, 8, 8));
  DRIVER(cuMemcpyDtoA(second, 0, (CUdeviceptr)memory, 8));
  DRIVER(cuMemcpyAtoH(target, second, 0, 12));
  DRIVER(cuMemcpyAtoHAsync(target + 3, second, 12, 12, 0));
  RUNTIME(cudaDeviceSynchronize());
  print("lines", target, 6);
  // CHECK-NEXT: lines: 3 4 5 6 1 2{{$}}
  INVALID(cuMemcpyHtoA(first, 4, numbers, 24));
  RUNTIME(cudaFree(memory));
  DRIVER(cuArrayDestroy(first));
  DRIVER(cuArrayDestroy(second));
}

void surfaces() {
  auto resource = zeroed<CUDA_RESOURCE_DESC>();
  resource.res.array.hArray = counting(CUDA_ARRAY3D_SURFACE_LDST);
  CUsurfObject surface;
  auto found = zeroed<CUDA_RESOURCE_DESC>();
  DRIVER(cuSurfObjectCreate(&surface, &resource));
  increment<<<1, dim3(3, 2)>>>(surface);
  DRIVER(cuSurfObjectGetResourceDesc(&found, surface));
  EXPECT(memcmp(&found, &resource, sizeof found) == 0);
  printAndDestroy("surface", resource.res.array.hArray);
  // CHECK-NEXT: surface: 100 101 102 3 104 105 106 7 8 9 10 11{{$}}
  DRIVER(cuSurfObjectDestroy(surface));
}

void mistakes() {
  CUarray array;
  for (unsigned channels : {0, 3, 5}) {
    const CUDA_ARRAY_DESCRIPTOR shape = {4, 4, CU_AD_FORMAT_FLOAT, channels};
    INVALID(cuArrayCreate(&array, &shape));
  }
  const CUDA_ARRAY_DESCRIPTOR noFormat = {4, 4, CUarray_format(), 1};
  INVALID(cuArrayCreate(&array, &noFormat));
  INVALID(cuArrayCreate(&array, nullptr));
  INVALID(cuMemcpy2D(nullptr));

  Arrays arrays(bytesFormat, 1);
  Sampler sampler = smooth();
  CUtexObject texture;
  INVALID(cuTexObjectCreate(&texture, &arrays.driver, nullptr, nullptr));
  sampler.driver.flags = 0x40; // Seamless filtering of a cubemap.
  EXPECT(cuTexObjectCreate(&texture, &arrays.driver, &sampler.driver, nullptr) != CUDA_SUCCESS);
  sampler.driver.flags = 0;
  arrays.driver.flags = 1;
  INVALID(cuTexObjectCreate(&texture, &arrays.driver, &sampler.driver, nullptr));
}

int main() {
  RUNTIME(cudaFree(nullptr)); // Makes a context current.
  formatsAndFlags();
  shapes();
  plainMemory();
  mipmaps();
  rectangles();
  boxes();
  lines();
  surfaces();
  mistakes();
  printf("%d textures\n", compared);
  // CHECK-NEXT: 57 textures
}
