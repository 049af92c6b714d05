// Calls and constants of CUDA's runtime that HIP lacks or gives other parameters.
#ifndef HIPSHIFT_RUNTIME_H
#define HIPSHIFT_RUNTIME_H

#include "c_and_cpp.h"
#include "version.h"
#include <hip/hip_runtime_api.h>

// Percentages for hipFuncAttributePreferredSharedMemoryCarveout.
typedef enum hipshiftSharedCarveout {
  hipshiftSharedmemCarveoutDefault = -1,
  hipshiftSharedmemCarveoutMaxL1 = 0,
  hipshiftSharedmemCarveoutMaxShared = 100
} hipshiftSharedCarveout;

// Programs compare these with CUDA's version numbers, so they give the version that the code was translated for.
static inline hipError_t hipshiftAsCudaVersion(hipError_t status, int *version) {
#ifdef __HIP_PLATFORM_NVIDIA__
  (void)version;
#else
  if (status == hipSuccess) *version = HIPSHIFT_CUDA_VERSION;
#endif
  return status;
}

static inline hipError_t hipshiftDriverGetVersion(int *version) {
  return hipshiftAsCudaVersion(hipDriverGetVersion(version), version);
}

static inline hipError_t hipshiftRuntimeGetVersion(int *version) {
  return hipshiftAsCudaVersion(hipRuntimeGetVersion(version), version);
}

static inline hipError_t hipshiftFuncGetName(const char **name, const void *kernel) {
#ifdef __HIP_PLATFORM_NVIDIA__
  return hipCUDAErrorTohipError(cudaFuncGetName(name, kernel));
#else
  return name && (*name = hipKernelNameRefByPtr(kernel, HIPSHIFT_NULL)) ? hipSuccess : hipErrorInvalidValue;
#endif
}

enum { hipshiftInitDeviceFlagsAreValid = 1 };

// Initialises a device, and leaves the current one current.
static inline hipError_t hipshiftInitDevice(int device, unsigned deviceFlags, unsigned flags) {
  int current = 0;
  hipError_t status = hipGetDevice(&current);
  if (status == hipSuccess) status = hipSetDevice(device);
  if (status != hipSuccess) return status;
  if (flags & hipshiftInitDeviceFlagsAreValid) status = hipSetDeviceFlags(deviceFlags);
  const hipError_t restored = hipSetDevice(current);
  return status == hipSuccess ? restored : status;
}

// `targets` and `sources` are arrays of pointers, of any type.
static inline hipError_t hipshiftMemcpyBatchAsync(const void *targets, const void *sources, const size_t *sizes,
                                                  size_t count, hipMemcpyAttributes *attributes,
                                                  size_t *attributeIndices, size_t attributeCount, hipStream_t stream) {
  size_t failed = 0;
  return hipMemcpyBatchAsync((void **)targets, (void **)sources, (size_t *)sizes, count, attributes, attributeIndices,
                             attributeCount, &failed, stream);
}

// The form with the same attributes for every copy.
static inline hipError_t hipshiftMemcpyUniformBatchAsync(const void *targets, const void *sources, const size_t *sizes,
                                                         size_t count, hipMemcpyAttributes attributes,
                                                         hipStream_t stream) {
  size_t first = 0;
  return hipshiftMemcpyBatchAsync(targets, sources, sizes, count, &attributes, &first, 1, stream);
}

static inline hipError_t hipshiftMemcpy3DBatchAsync(size_t count, hipMemcpy3DBatchOp *copies, unsigned long long flags,
                                                    hipStream_t stream) {
  size_t failed = 0;
  return hipMemcpy3DBatchAsync(count, copies, &failed, flags, stream);
}

// HIP has pools only of a device's own memory.
static inline int hipshiftIsDevicePool(const hipMemLocation *location, hipMemAllocationType type) {
  return location && location->type == hipMemLocationTypeDevice && type == hipMemAllocationTypePinned;
}

static inline hipError_t hipshiftMemGetDefaultMemPool(hipMemPool_t *pool, const hipMemLocation *location,
                                                      hipMemAllocationType type) {
  return hipshiftIsDevicePool(location, type) ? hipDeviceGetDefaultMemPool(pool, location->id) : hipErrorNotSupported;
}

static inline hipError_t hipshiftMemGetMemPool(hipMemPool_t *pool, const hipMemLocation *location,
                                               hipMemAllocationType type) {
  return hipshiftIsDevicePool(location, type) ? hipDeviceGetMemPool(pool, location->id) : hipErrorNotSupported;
}

static inline hipError_t hipshiftMemSetMemPool(const hipMemLocation *location, hipMemAllocationType type,
                                               hipMemPool_t pool) {
  return hipshiftIsDevicePool(location, type) ? hipDeviceSetMemPool(location->id, pool) : hipErrorNotSupported;
}

// Whether `starts` cuts `count` items into groups that leave none out and are not empty.
static inline int hipshiftIsPartition(const size_t *starts, size_t groups, size_t count) {
  if (!starts || groups == 0 || starts[0] != 0) return 0;
  for (size_t group = 1; group < groups; ++group)
    if (starts[group] <= starts[group - 1]) return 0;
  return starts[groups - 1] < count;
}

// `ranges` is an array of pointers, of any type. Each location holds from its entry in `firstRanges` to the next one's.
static inline hipError_t hipshiftMemPrefetchBatchAsync(const void *ranges, const size_t *sizes, size_t count,
                                                       const hipMemLocation *locations, const size_t *firstRanges,
                                                       size_t locationCount, unsigned long long flags,
                                                       hipStream_t stream) {
  if (!ranges || !sizes || !locations || !hipshiftIsPartition(firstRanges, locationCount, count) || flags)
    return hipErrorInvalidValue;
  hipError_t status = hipSuccess;
  for (size_t range = 0, location = 0; status == hipSuccess && range < count; ++range) {
    if (location + 1 < locationCount && firstRanges[location + 1] == range) ++location;
    status = hipMemPrefetchAsync_v2(((void *const *)ranges)[range], sizes[range], locations[location], 0, stream);
  }
  return status;
}

static inline hipError_t hipshiftMemPrefetchBatchToAsync(const void *ranges, const size_t *sizes, size_t count,
                                                         hipMemLocation location, unsigned long long flags,
                                                         hipStream_t stream) {
  const size_t first = 0;
  return hipshiftMemPrefetchBatchAsync(ranges, sizes, count, &location, &first, 1, flags, stream);
}

// Managed memory's place is a device's number up to CUDA 12, and a location since then.
#ifdef __cplusplus
extern "C++" {

inline hipError_t hipshiftMemAdvise(const void *memory, size_t bytes, hipMemoryAdvise advice, int device) {
  return hipMemAdvise(memory, bytes, advice, device);
}

inline hipError_t hipshiftMemAdvise(const void *memory, size_t bytes, hipMemoryAdvise advice, hipMemLocation location) {
  return hipMemAdvise_v2(memory, bytes, advice, location);
}

inline hipError_t hipshiftMemPrefetchAsync(const void *memory, size_t bytes, int device, hipStream_t stream = nullptr) {
  return hipMemPrefetchAsync(memory, bytes, device, stream);
}

inline hipError_t hipshiftMemPrefetchAsync(const void *memory, size_t bytes, hipMemLocation location, unsigned flags,
                                           hipStream_t stream = nullptr) {
  return hipMemPrefetchAsync_v2(memory, bytes, location, flags, stream);
}

} // extern "C++"
#else
#define hipshiftMemAdvise(memory, bytes, advice, place)                                                                \
  _Generic((place), hipMemLocation: hipMemAdvise_v2, default: hipMemAdvise)(memory, bytes, advice, place)
// C has no default arguments, so the count of the arguments has already chosen the form with a location.
#define hipshiftMemPrefetchAsync hipMemPrefetchAsync
#endif

#endif // HIPSHIFT_RUNTIME_H
