// CUB's shuffles read their limits and distances as PTX's shfl does, which gives the expected lanes: five bits of
// each, and of a limit only those that count within the logical warp.
// REQUIRES: cuda, cub, rocm
// RUN: rm -rf %t && mkdir %t && %hipify %s -o %t/main.hip
// RUN: %run_on_model --gfx gfx942 %t/main.hip | FileCheck %s
// RUN: %run_on_model --gfx gfx1100 %t/main.hip | FileCheck %s
#include <cstdio>
#include <cub/util_ptx.cuh>

struct Sources {
  int up, down, farUp, farDown;
};

__global__ void shuffle(Sources *sources) {
  const int thread = threadIdx.x, first = thread % 32 / 8 * 8;
  sources[thread] = {cub::ShuffleUp<8>(thread, 1, first, 0xffffffff),
                     cub::ShuffleDown<8>(thread, 1, first + 7, 0xffffffff),
                     cub::ShuffleUp<32>(thread, 33, 0, 0xffffffff), cub::ShuffleDown<32>(thread, -1, 31, 0xffffffff)};
}

int main() {
  Sources *sources;
  cudaMallocManaged(&sources, 64 * sizeof *sources);
  shuffle<<<1, 64>>>(sources);
  cudaDeviceSynchronize();
  // CHECK: 8: 8 9 7 8
  // CHECK: 15: 14 15 14 15
  // CHECK: 32: 32 33 32 63
  // CHECK: 45: 44 46 44 45
  const int threads[] = {8, 15, 32, 45};
  for (const int thread : threads) {
    const Sources &read = sources[thread];
    printf("%d: %d %d %d %d\n", thread, read.up, read.down, read.farUp, read.farDown);
  }
}
