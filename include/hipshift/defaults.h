// Runtime calls whose last arguments have defaults in CUDA and none in HIP. Only C++ can leave those out.
#ifndef HIPSHIFT_DEFAULTS_H
#define HIPSHIFT_DEFAULTS_H

#ifdef __cplusplus
#include <hip/hip_runtime_api.h>

extern "C++" {

template <class Symbol>
hipError_t hipshiftMemcpyToSymbolAsync(const Symbol &target, const void *source, size_t bytes, size_t offset = 0) {
#ifdef __HIP_PLATFORM_NVIDIA__ // where HIP takes a variable only by its address
  return hipCUDAErrorTohipError(cudaMemcpyToSymbolAsync(target, source, bytes, offset));
#else
  return hipMemcpyToSymbolAsync(target, source, bytes, offset, hipMemcpyHostToDevice, nullptr);
#endif
}

template <class Symbol>
hipError_t hipshiftMemcpyFromSymbolAsync(void *target, const Symbol &source, size_t bytes, size_t offset = 0) {
#ifdef __HIP_PLATFORM_NVIDIA__
  return hipCUDAErrorTohipError(cudaMemcpyFromSymbolAsync(target, source, bytes, offset));
#else
  return hipMemcpyFromSymbolAsync(target, source, bytes, offset, hipMemcpyDeviceToHost, nullptr);
#endif
}

template <class Kernel>
hipError_t hipshiftLaunchCooperativeKernel(Kernel *kernel, dim3 grid, dim3 block, void **arguments,
                                           size_t sharedBytes = 0) {
  return hipLaunchCooperativeKernel((const void *)kernel, grid, block, arguments, (unsigned)sharedBytes, nullptr);
}

// CUDA 13 has removed this call, and so HIP's NVIDIA back end has too.
#if !defined(__HIP_PLATFORM_NVIDIA__) || CUDA_VERSION < 13000
inline hipError_t hipshiftLaunchCooperativeKernelMultiDevice(hipLaunchParams *launches, unsigned count) {
  return hipLaunchCooperativeKernelMultiDevice(launches, static_cast<int>(count), 0);
}
#endif

inline hipError_t hipshiftSignalExternalSemaphoresAsync(const hipExternalSemaphore_t *semaphores,
                                                        const hipExternalSemaphoreSignalParams *parameters,
                                                        unsigned count) {
  return hipSignalExternalSemaphoresAsync(semaphores, parameters, count, nullptr);
}

inline hipError_t hipshiftWaitExternalSemaphoresAsync(const hipExternalSemaphore_t *semaphores,
                                                      const hipExternalSemaphoreWaitParams *parameters,
                                                      unsigned count) {
  return hipWaitExternalSemaphoresAsync(semaphores, parameters, count, nullptr);
}

inline hipError_t hipshiftGetDriverEntryPoint(const char *name, void **function, unsigned long long flags) {
  return hipGetDriverEntryPoint(name, function, flags, nullptr);
}

} // extern "C++"
#endif

#endif // HIPSHIFT_DEFAULTS_H
