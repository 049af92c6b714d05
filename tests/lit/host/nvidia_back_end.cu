// With nvidia_back_end.h, what compiles for AMD's cards compiles for HIP's NVIDIA back end too.
// REQUIRES: cuda-13, cub
// RUN: %port && %compile %t/out.hip -std=c++17 --cuda-device-only
// RUN: %cuda/bin/nvcc -x cu -D__HIP_PLATFORM_NVIDIA__ -I %S/Inputs/nvidia -include %support/hipshift/nvidia_back_end.h \
// RUN:   -arch=sm_90 -ptx %t/out.hip -o - | FileCheck %s
#include <thrust/execution_policy.h>

__device__ unsigned count;
__device__ float *values;

__device__ float atomicMax(float *place, float value) {
  return __int_as_float(atomicMax(reinterpret_cast<int *>(place), __float_as_int(value)));
}

__global__ void kernel() {
  atomicMax(values, __nv_atomic_load_n(&count, __NV_ATOMIC_ACQUIRE));    // CHECK: ld.acquire.sys
  __nv_atomic_add(&count, 2, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK); // CHECK: {{atom|red}}{{.*}}.cta
}

auto policy(cudaStream_t stream) { return thrust::cuda::par.on(stream); }

void properties(cudaDeviceProp device) { static_assert(sizeof device.sharedMemPerMultiprocessor == sizeof(size_t)); }
