// Three devices, and contexts that behave as those of AMD's runtime do.
#include <hip/hip_runtime_api.h>

#include <cstdio>
#include <vector>

namespace amd {
inline int current = 0;
inline std::vector<int> stack;
inline hipError_t lastError = hipSuccess;
inline unsigned flags[3];
inline hipCtx_t contextOf(int device) { return reinterpret_cast<hipCtx_t>(&flags[device]); }
inline int deviceOf(hipCtx_t context) { return static_cast<int>(reinterpret_cast<unsigned *>(context) - flags); }
} // namespace amd

hipError_t hipGetLastError() {
  const hipError_t status = amd::lastError;
  amd::lastError = hipSuccess;
  return status;
}
hipError_t hipGetDevice(int *device) { return *device = amd::current, hipSuccess; }
hipError_t hipSetDevice(int device) { return amd::current = device, hipSuccess; }
hipError_t hipSetDeviceFlags(unsigned flags) { return amd::flags[amd::current] = flags, hipSuccess; }
hipError_t hipGetDeviceFlags(unsigned *flags) { return *flags = amd::flags[amd::current], hipSuccess; }
hipError_t hipDeviceReset() { return std::printf("reset %d\n", amd::current), hipSuccess; }
hipError_t hipDeviceEnablePeerAccess(int peer, unsigned) {
  return std::printf("%d reaches %d\n", amd::current, peer), hipSuccess;
}

hipError_t hipCtxGetCurrent(hipCtx_t *context) { return *context = amd::contextOf(amd::current), hipSuccess; }
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *context, int device) {
  return *context = amd::contextOf(device), hipSuccess;
}
hipError_t hipDevicePrimaryCtxGetState(int, unsigned *flags, int *active) {
  return *flags = 0, *active = 1, hipSuccess;
}
hipError_t hipCtxCreate(hipCtx_t *context, unsigned, int device) {
  amd::stack.push_back(device);
  return *context = amd::contextOf(device), hipSuccess;
}
hipError_t hipCtxPushCurrent(hipCtx_t context) {
  return amd::stack.push_back(amd::current = amd::deviceOf(context)), hipSuccess;
}
hipError_t hipCtxPopCurrent(hipCtx_t *context) {
  if (amd::stack.empty()) return amd::lastError = hipErrorInvalidContext;
  *context = amd::contextOf(amd::stack.back());
  return amd::stack.pop_back(), hipSuccess;
}
hipError_t hipCtxDestroy(hipCtx_t context) {
  if (!amd::stack.empty() && amd::stack.back() == amd::deviceOf(context)) amd::stack.pop_back();
  return hipSuccess;
}

// The one allocation has 5 GiB of managed memory, belongs to device 2, and has the ID 7. It starts at 0.
hipError_t hipMemGetAddressRange(hipDeviceptr_t *, size_t *bytes, hipDeviceptr_t address) {
  if (address) return amd::lastError = hipErrorNotFound;
  return *bytes = size_t{5} << 30, hipSuccess;
}
hipError_t hipPointerGetAttribute(void *value, hipPointer_attribute attribute, hipDeviceptr_t) {
  switch (attribute) {
  case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: return *static_cast<int *>(value) = 2, hipSuccess;
  case HIP_POINTER_ATTRIBUTE_BUFFER_ID: return *static_cast<uint32_t *>(value) = 7, hipSuccess;
  case HIP_POINTER_ATTRIBUTE_IS_MANAGED: return *static_cast<bool *>(value) = true, hipSuccess;
  case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: return *static_cast<uint32_t *>(value) = hipMemoryTypeHost, hipSuccess;
  default: return amd::lastError = hipErrorNotSupported;
  }
}
