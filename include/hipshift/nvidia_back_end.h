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
