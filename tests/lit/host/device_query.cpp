// Attributes, properties and limits that HIP lacks get an answer, and the others keep HIP's plain call.
// REQUIRES: cuda, rocm
// RUN: %port && %check_output && %build_with device.h && %t/run | FileCheck %s --check-prefix=PRINTS
#include <cassert>
#include <cstdio>
#include <cuda.h>
#include <cuda_runtime_api.h>

static int attribute(CUdevice_attribute which) {
  int value = -2;
  assert(cuDeviceGetAttribute(&value, which, 0) == CUDA_SUCCESS);
  return value;
}

int main() {
  int units = 0, clusters = 1, version = 0;
  assert(!cudaDeviceGetAttribute(&units, cudaDevAttrMultiProcessorCount, 0));
  // CHECK: hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, 0)
  assert(!cudaDeviceGetAttribute(&clusters, cudaDevAttrClusterLaunch, 0));
  assert(cudaDeviceGetAttribute(&clusters, cudaDevAttrClusterLaunch, 1) == cudaErrorInvalidDevice);
  std::printf("%d units, %d clusters, %d lanes, %d layers, descriptors %d, node %d\n", units, clusters,
              attribute(CU_DEVICE_ATTRIBUTE_WARP_SIZE), attribute(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS),
              attribute(CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED),
              attribute(CU_DEVICE_ATTRIBUTE_NUMA_ID));
  // PRINTS: 304 units, 0 clusters, 32 lanes, 8192 layers, descriptors 1, node -1

  cudaDeviceProp card;
  assert(!cudaGetDeviceProperties(&card, 0));
  std::printf("%zu bytes, unified %d, sparse %d\n", card.sharedMemPerMultiprocessor, card.unifiedAddressing,
              card.sparseCudaArraySupported);
  // PRINTS-NEXT: 65536 bytes, unified 1, sparse 0
  assert(!cudaRuntimeGetVersion(&version) && version == CUDART_VERSION);

  size_t bytes = 1;
  assert(!cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 1 << 26));
  assert(!cudaDeviceGetLimit(&bytes, cudaLimitPersistingL2CacheSize) && bytes == 0);
  const cudaLimit stack = cudaLimitStackSize;
  assert(!cudaDeviceSetLimit(stack, 4096)); // PRINTS-NEXT: a stack of 4096
  cudaStreamAttrValue value = {};
  assert(!cudaStreamSetAttribute(nullptr, cudaStreamAttributeAccessPolicyWindow, &value));
  value.syncPolicy = cudaSyncPolicyYield;
  assert(!cudaStreamSetAttribute(nullptr, cudaStreamAttributeSynchronizationPolicy, &value)); // PRINTS-NEXT: policy 3

  assert(!cuOccupancyAvailableDynamicSMemPerBlock(&bytes, nullptr, 4, 256));
  std::printf("%zu bytes are left\n", bytes); // PRINTS-NEXT: 15384 bytes are left

#if CUDART_VERSION >= 13000
  void *ranges[3] = {};
  size_t sizes[] = {10, 20, 30}, firstRanges[] = {0, 2};
  cudaMemLocation places[] = {{cudaMemLocationTypeDevice, 5}, {cudaMemLocationTypeDevice, 6}};
  assert(!cudaMemPrefetchBatchAsync(ranges, sizes, 3, places, firstRanges, 2, 0, nullptr));
  // BATCH: 10 bytes to 5
  // BATCH-NEXT: 20 bytes to 5
  // BATCH-NEXT: 30 bytes to 6
  size_t late[] = {1, 2}, repeated[] = {0, 0}, beyond[] = {0, 3};
  const auto refuses = [&](size_t *starts) {
    return cudaMemPrefetchBatchAsync(ranges, sizes, 3, places, starts, 2, 0, nullptr) == cudaErrorInvalidValue;
  };
  assert(refuses(late) && refuses(repeated) && refuses(beyond));
#endif
}
// RUN: %if cuda-13 %{ %t/run | FileCheck %s --check-prefix=BATCH %}
