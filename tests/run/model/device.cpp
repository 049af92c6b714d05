// The description of the model's one device. It has few compute units, so that grids which fill it stay small.
#include "model.h"

#include <hip/hip_runtime_api.h>

#include <algorithm>
#include <cstring>

using namespace model;

namespace {

constexpr int computeUnits = 4;

hipDeviceProp_t description() {
  hipDeviceProp_t device{};
  std::strcpy(device.name, "wave model");
  device.warpSize = waveSize();
  device.major = waveSize() == 64 ? 9 : 11;
  device.minor = waveSize() == 64 ? 4 : 0;
  device.multiProcessorCount = computeUnits;
  device.maxThreadsPerBlock = device.maxThreadsPerMultiProcessor = maxThreadsPerBlock;
  for (int &threads : device.maxThreadsDim) threads = maxThreadsPerBlock;
  for (int &blocks : device.maxGridSize) blocks = INT32_MAX;
  device.sharedMemPerBlock = device.sharedMemPerMultiprocessor = maxSharedBytes;
  device.totalGlobalMem = 1 << 30;
  device.clockRate = 1000000;
  device.cooperativeLaunch = device.managedMemory = device.concurrentManagedAccess = 1;
  return device;
}

hipError_t give(int *result, int value) {
  *result = value;
  return hipSuccess;
}

} // namespace

hipError_t hipGetDeviceCount(int *count) { return give(count, 1); }
hipError_t hipGetDevice(int *device) { return give(device, 0); }
hipError_t hipSetDevice(int device) { return device == 0 ? hipSuccess : hipErrorInvalidDevice; }

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int) {
  *properties = description();
  return hipSuccess;
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int) {
  const hipDeviceProp_t device = description();
  switch (attribute) {
  case hipDeviceAttributeWarpSize: return give(value, device.warpSize);
  case hipDeviceAttributeComputeCapabilityMajor: return give(value, device.major);
  case hipDeviceAttributeComputeCapabilityMinor: return give(value, device.minor);
  case hipDeviceAttributeMultiprocessorCount: return give(value, device.multiProcessorCount);
  case hipDeviceAttributeMaxThreadsPerBlock: return give(value, device.maxThreadsPerBlock);
  case hipDeviceAttributeMaxSharedMemoryPerBlock: return give(value, maxSharedBytes);
  case hipDeviceAttributeClockRate: return give(value, device.clockRate);
  case hipDeviceAttributeComputeMode: return give(value, device.computeMode);
  case hipDeviceAttributeIntegrated: return give(value, device.integrated);
  case hipDeviceAttributeCooperativeLaunch: return give(value, device.cooperativeLaunch);
  default: return hipErrorNotSupported;
  }
}

// A compute unit holds one block, of any size.
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *, int, size_t) {
  return give(blocks, 1);
}

hipError_t hipOccupancyMaxPotentialBlockSize(int *blocks, int *threads, const void *, size_t, int limit) {
  *blocks = computeUnits;
  return give(threads, limit > 0 ? std::min(limit, maxThreadsPerBlock) : maxThreadsPerBlock);
}

// The model has no caches to configure, and its stacks have one size.
hipError_t hipFuncSetCacheConfig(const void *, hipFuncCache_t) { return hipSuccess; }
hipError_t hipDeviceSetLimit(hipLimit_t, size_t) { return hipSuccess; }
