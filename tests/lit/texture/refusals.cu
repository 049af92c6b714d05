// An array that is plain memory refuses what would reach outside it, and takes what NVIDIA's cards take.
// REQUIRES: cuda, rocm
// RUN: %port && %run_on_model %t/out.hip
#include <cassert>

#define OK(call) assert((call) == cudaSuccess)
#define REFUSED(call) assert((call) == cudaErrorInvalidValue)

static const cudaChannelFormatDesc words = cudaCreateChannelDesc<int>(), bytes = cudaCreateChannelDesc<char>();

// Added to the size of the copy, each of these starts wraps around to a place inside the array.
static void negativeStarts(cudaArray_t array) {
  int texels[8] = {};
  REFUSED(cudaMemcpy2DToArray(array, size_t(-4), 0, texels, 16, 16, 1, cudaMemcpyHostToDevice));
  REFUSED(cudaMemcpy2DFromArray(texels, 16, array, 0, size_t(-1), 16, 2, cudaMemcpyDeviceToHost));
  REFUSED(cudaMemcpyToArray(array, size_t(-4), 0, texels, 16, cudaMemcpyHostToDevice));
  REFUSED(cudaMemcpyFromArray(texels, array, 0, size_t(-1), 32, cudaMemcpyDeviceToHost));
  OK(cudaMemcpyToArray(array, 4, 0, texels, 28, cudaMemcpyHostToDevice));

  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(texels, 16, 4, 2);
  copy.dstArray = array;
  copy.dstPos = make_cudaPos(0, 0, size_t(-1));
  copy.extent = make_cudaExtent(4, 2, 1);
  copy.kind = cudaMemcpyHostToDevice;
  REFUSED(cudaMemcpy3D(&copy));
}

static void unequalTexels(cudaArray_t array) {
  cudaMemcpy3DParms copy = {};
  copy.srcArray = array;
  OK(cudaMallocArray(&copy.dstArray, &bytes, 16, 2));
  copy.dstPos = make_cudaPos(15, 1, 0);
  copy.extent = make_cudaExtent(1, 1, 1);
  copy.kind = cudaMemcpyDeviceToDevice;
  REFUSED(cudaMemcpy3D(&copy));
  OK(cudaFreeArray(copy.dstArray));
}

static void levelOnItsOwn() {
  cudaMipmappedArray_t mipmap;
  cudaArray_t level;
  OK(cudaMallocMipmappedArray(&mipmap, &words, make_cudaExtent(4, 4, 0), 2));
  OK(cudaGetMipmappedArrayLevel(&level, mipmap, 1));
  OK(cudaFreeArray(level));
  OK(cudaFreeMipmappedArray(mipmap));
}

__global__ void first(cudaTextureObject_t texture, int *result) { *result = tex1Dfetch<int>(texture, 0); }

static void viewOfMemory() {
  cudaResourceDesc resource = {cudaResourceTypeLinear};
  resource.res.linear.desc = words;
  resource.res.linear.sizeInBytes = 16;
  OK(cudaMalloc(&resource.res.linear.devPtr, 16));
  const cudaTextureDesc sampler = {};
  const cudaResourceViewDesc view = {cudaResViewFormatUnsignedChar4, 4};
  cudaTextureObject_t texture;
  int *const memory = static_cast<int *>(resource.res.linear.devPtr), word = 0;
  OK(cudaMemset(memory, 1, 4));
  OK(cudaCreateTextureObject(&texture, &resource, &sampler, &view));
  first<<<1, 1>>>(texture, memory + 1);
  OK(cudaMemcpy(&word, memory + 1, 4, cudaMemcpyDeviceToHost));
  assert(word == 0x01010101);
  OK(cudaDestroyTextureObject(texture));
  OK(cudaFree(resource.res.linear.devPtr));
}

int main() {
  cudaArray_t array;
  OK(cudaMallocArray(&array, &words, 4, 2));
  negativeStarts(array);
  unequalTexels(array);
  OK(cudaFreeArray(array));
  levelOnItsOwn();
  viewOfMemory();
}
