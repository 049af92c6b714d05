// Atomics that HIP lacks lose no update under contention, and leave their neighbours alone.
// REQUIRES: cuda, rocm
// RUN: rm -rf %t && mkdir %t && %hipify %s -o %t/main.hip -- -arch=sm_90
// RUN: FileCheck %s --check-prefix=HIP < %t/main.hip
// RUN: %run_on_model --gfx gfx942 %t/main.hip | FileCheck %s
// RUN: %run_on_model --gfx gfx1100 %t/main.hip | FileCheck %s
#include <cstdio>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

struct Money {
  int cents;
};
__device__ void atomicAdd(Money *total, Money amount) { atomicAdd(&total->cents, amount.cents); }

struct Totals {
  __half single, neighbour;
  __half2 pair;
  __nv_bfloat16 brain;
  float2 vector;
  float plain;
  Money money;
  long long bits;
  unsigned ring, upward, downward;
};

// One spelling serves CUDA's overloads and the program's own.
// HIP: {{^}}template {{.*}} { hipshift::atomicAdd(total, amount); }
template <class Value> __device__ void add(Value *total, Value amount) { atomicAdd(total, amount); }

__global__ void count(Totals *totals) {
  add(&totals->single, __float2half(1));
  add(&totals->pair, __floats2half2_rn(1, 2));
  add(&totals->brain, __float2bfloat16(1));
  add(&totals->vector, make_float2(1, 3));
  add(&totals->money, Money{5});
  // HIP: {{^}}  atomicAdd(&totals->plain, 0.5f);
  atomicAdd(&totals->plain, 0.5f);
  atomicOr(&totals->bits, 1ll << threadIdx.x % 64);
  atomicInc_block(&totals->ring, 99);
  atomicInc_system(&totals->upward, 49);
  atomicDec_system(&totals->downward, 49);
}

int main() {
  Totals *totals;
  cudaMallocManaged(&totals, sizeof *totals);
  cudaMemset(totals, 0, sizeof *totals);
  totals->neighbour = __ushort_as_half(0x8000);
  count<<<1, 128>>>(totals);
  cudaDeviceSynchronize();
  // CHECK: half 128 beside 8000, pair 128 256, bfloat16 128
  printf("half %g beside %x, pair %g %g, bfloat16 %g\n", __half2float(totals->single),
         __half_as_ushort(totals->neighbour), __low2float(totals->pair), __high2float(totals->pair),
         __bfloat162float(totals->brain));
  // CHECK: vector 128 384, plain 64, money 640, bits -1, ring 28
  printf("vector %g %g, plain %g, money %d, bits %lld, ring %u\n", totals->vector.x, totals->vector.y, totals->plain,
         totals->money.cents, totals->bits, totals->ring);
  // CHECK: up to 28, down to 22
  printf("up to %u, down to %u\n", totals->upward, totals->downward);
}
