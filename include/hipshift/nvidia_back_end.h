// What HIP's NVIDIA back end lacks beside AMD's, or has in a CUDA program's way. A translation is plain HIP for AMD's
// cards wherever it can be, so none includes this file: give it to nvcc with -include.
#ifndef HIPSHIFT_NVIDIA_BACK_END_H
#define HIPSHIFT_NVIDIA_BACK_END_H

#ifdef __HIP_PLATFORM_NVIDIA__

// Leaves out HIP's atomicMin and atomicMax on reals, which CUDA programs define themselves, and what is built on them.
#define HIP_INCLUDE_HIP_NVIDIA_DETAIL_HIP_ATOMICS_H
#define HIP_INCLUDE_HIP_NVIDIA_DETAIL_HIP_UNSAFE_ATOMICS_H

#include <cuda_runtime.h>
#include <hip/hip_runtime_api.h>

// Of these two fields the back end fills only the second.
#define maxSharedMemoryPerMultiProcessor sharedMemPerMultiprocessor

// NOLINTBEGIN(bugprone-reserved-identifier): HIP chooses these names.
#define __hip_bfloat16_raw __nv_bfloat16_raw
#define __hip_bfloat162_raw __nv_bfloat162_raw
// NOLINTEND(bugprone-reserved-identifier)

#ifdef __cplusplus

// The back end takes a device variable only by its address, and would mistake the value of a pointer for that.

template <class Variable>
hipError_t hipMemcpyToSymbol(const Variable &target, const void *source, size_t bytes, size_t offset = 0,
                             hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipCUDAErrorTohipError(cudaMemcpyToSymbol(target, source, bytes, offset, kind));
}

template <class Variable>
hipError_t hipMemcpyFromSymbol(void *target, const Variable &source, size_t bytes, size_t offset = 0,
                               hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipCUDAErrorTohipError(cudaMemcpyFromSymbol(target, source, bytes, offset, kind));
}

template <class Variable>
hipError_t hipMemcpyToSymbolAsync(const Variable &target, const void *source, size_t bytes, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream = nullptr) {
  return hipCUDAErrorTohipError(cudaMemcpyToSymbolAsync(target, source, bytes, offset, kind, stream));
}

template <class Variable>
hipError_t hipMemcpyFromSymbolAsync(void *target, const Variable &source, size_t bytes, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream = nullptr) {
  return hipCUDAErrorTohipError(cudaMemcpyFromSymbolAsync(target, source, bytes, offset, kind, stream));
}

template <class Variable> hipError_t hipGetSymbolAddress(void **address, const Variable &variable) {
  return hipCUDAErrorTohipError(cudaGetSymbolAddress(address, variable));
}

template <class Variable> hipError_t hipGetSymbolSize(size_t *bytes, const Variable &variable) {
  return hipCUDAErrorTohipError(cudaGetSymbolSize(bytes, variable));
}

#ifdef __CUDACC__
#include <thrust/detail/config.h>

// rocThrust's names for the GPU's execution policies. There is no such port of Thrust for NVIDIA's cards.
THRUST_NAMESPACE_BEGIN
namespace cuda {}
namespace hip = cuda;
namespace system {
namespace cuda {}
namespace hip = cuda;
} // namespace system
THRUST_NAMESPACE_END

#else
// The back end declares this form only for nvcc's device compiler.
template <class Texel> hipChannelFormatDesc hipCreateChannelDesc() { return cudaCreateChannelDesc<Texel>(); }
#endif

#endif // __cplusplus
#endif // __HIP_PLATFORM_NVIDIA__

#endif // HIPSHIFT_NVIDIA_BACK_END_H
