// CUDA converts to and from bfloat16 in ways that HIP finds ambiguous.
// REQUIRES: cuda
// RUN: %port && %check_output && %compile %t/out.hip
// RUN: %exits_with 2 %hipify %s -o %t/out.hip -DGENERIC 2> %t.log && %check_messages
#include <cuda_bf16.h>

__global__ void number(__nv_bfloat16 *values, size_t index) {
  values[0] = (__nv_bfloat16)index;
  // CHECK: values[0] = (__hip_bfloat16)hipshift::ull2bfloat16_rn(index);
  values[1] = -1ll * threadIdx.x;
  // CHECK-NEXT: values[1] = hipshift::ll2bfloat16_rn(-1ll * threadIdx.x);
}

__global__ void narrow(__half *to, const __nv_bfloat16 *from) { *to = __half(*from); }
// CHECK: { *to = __half(static_cast<float>(*from)); }

template <class To, class From> __global__ void convert(To *to, const From *from) { *to = static_cast<To>(*from); }
// CHECK: { *to = static_cast<To>(hipshift::float_if_bfloat16(*from)); }
template __global__ void convert(__half *, const __nv_bfloat16 *);
template __global__ void convert(long long *, const long long *);

#ifdef GENERIC
template <class T> __global__ void fill(T *values, size_t index) { values[index] = T(index); }
// SAYS: :[[#@LINE-1]]:86: error: HIP makes no bfloat16 of a 64-bit integer
template __global__ void fill(__nv_bfloat16 *, size_t);
#endif
