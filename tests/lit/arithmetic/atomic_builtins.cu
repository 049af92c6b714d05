// nvcc's built-in atomics keep their results, with and without a scope.
// REQUIRES: cuda-13, rocm
// RUN: %port && %run_on_model %t/out.hip | FileCheck %s --match-full-lines
#include <cstdio>

__global__ void kernel(int *cells) {
  const int own = threadIdx.x;
  __nv_atomic_add(cells, own, __NV_ATOMIC_RELAXED);
  __nv_atomic_max(cells + 1, own, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK);
  int seen = __nv_atomic_load_n(cells + 2, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE);
  while (!__nv_atomic_compare_exchange_n(cells + 2, &seen, seen + 2, true, __NV_ATOMIC_ACQ_REL, __NV_ATOMIC_RELAXED)) {}
}

int main() {
  int *cells;
  cudaMallocManaged(&cells, 3 * sizeof(int));
  cudaMemset(cells, 0, 3 * sizeof(int));
  kernel<<<1, 100>>>(cells);
  cudaDeviceSynchronize();
  std::printf("%d %d %d\n", cells[0], cells[1], cells[2]); // CHECK: 4950 99 200
}
