// CUB's block classes give the documented results in a block of three warps, which is a wave and a half on gfx942.
// REQUIRES: cuda, cub, rocm
// RUN: rm -rf %t && %hipify %s -o %t/out.hip -- -std=c++17 -I %S/../warp/Inputs && %check_output
// RUN: %run_on_model %t/out.hip -- -std=c++17 -I %S/../warp/Inputs | diff %S/Inputs/cub_blocks.txt -
#include <cub/block/block_load.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>

#include "record.h"

// Left undefined, the versions would read as 0.
// CHECK: #if HIPSHIFT_CUB_VERSION >= 200800 && HIPSHIFT_CUB_MAJOR_VERSION >= 2 && HIPSHIFT_CCCL_VERSION >= 2008000
#if CUB_VERSION >= 200800 && CUB_MAJOR_VERSION >= 2 && CCCL_VERSION >= 2008000
#include <cuda/std/functional>
using Sum = cuda::std::plus<>;
#endif

constexpr int threads = 96, items = 3;
__device__ int numbers[threads * items];

__global__ void blocks() {
  // CHECK: using Load = hipshift::BlockLoad<int, threads, items, hipcub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Load = cub::BlockLoad<int, threads, items, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Store = cub::BlockStore<int, threads, items, cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED>;
  using Scan = cub::BlockScan<int, threads>;
  using Reduce = cub::BlockReduce<int, threads>;
  __shared__ Load::TempStorage loadRoom;
  __shared__ Store::TempStorage storeRoom;
  __shared__ Scan::TempStorage scanRoom;
  __shared__ Reduce::TempStorage reduceRoom;
  for (int index = threadIdx.x; index < threads * items; index += threads) numbers[index] = scattered(index);
  __syncthreads();

  int own[items];
  Load(loadRoom).Load(numbers, own, 250, -1);
  RECORD("loaded", own[0] + 1000 * own[2]);
  const int total = Reduce(reduceRoom).Reduce(own, Sum());
  RECORD("total", threadIdx.x == 0 ? total : 0);
  Scan(scanRoom).InclusiveSum(own, own);
  Store(storeRoom).Store(numbers, own);
  __syncthreads();
  RECORD("scanned and stored", numbers[threadIdx.x * 2]);
}

int main() {
  blocks<<<1, threads>>>();
  return printRecords([](Table &table) { return cudaMemcpyFromSymbol(&table, recorded, sizeof table); });
}
