// What only nvcc accepts, or only CUDA has in device code.
// REQUIRES: cuda
// RUN: %port && %check_output && %compile %t/out.hip
// RUN: %exits_with 2 %hipify %s -o %t/out.hip -DBEYOND_REPAIR 2> %t.log && %check_messages
#include <algorithm>
#include <cstdio>

__device__ int first(int *values) {
#pragma unroll
  if (values > 0) return *values;
  // CHECK: {{^}}// #pragma unroll
  // CHECK-NEXT: if (values > (void *)0)
  return;
}

__global__ void place(uint3 *index, dim3 *size, cudaError_t status) {
  *index = threadIdx;
  // CHECK: *index = hipshift::as_uint3(threadIdx);
  *size = blockDim;
  // CHECK-NEXT: *size = blockDim;
  printf("%s\n", cudaGetErrorString(status));
  // CHECK-NEXT: hipshift::error_string(status)
}

template <class T> struct Copier {
  template <int Count> __device__ static void copy(T *to, const T *from) { to[Count] = from[Count]; }
};
template <class T, int Count> __global__ void copy(T *to, T *from) { Copier<T>::copy<Count>(to, from); }
// CHECK: { Copier<T>::template copy<Count>(to, from); }
template __global__ void copy<int, 2>(int *, int *);

int lowest(unsigned long long bits) { return __builtin_ctzll(bits); }

#ifdef BEYOND_REPAIR
bool exists(int (*function)()) { return function > 0; }
// SAYS: :[[#@LINE-1]]:50: error: ordered comparison between pointer and zero
#endif
