// CUB's warp classes and lane utilities work on 32 threads.
// REQUIRES: cuda, cub, rocm
// RUN: rm -rf %t && mkdir %t && %hipify %s -o %t/main.hip -- -I %S/Inputs
// RUN: %run_on_model --gfx gfx942 %t/main.hip -- -I %S/Inputs | diff %S/Inputs/cub_warps.txt -
// RUN: %run_on_model --gfx gfx1100 %t/main.hip -- -I %S/Inputs | diff %S/Inputs/cub_warps.txt -
#include <cub/util_ptx.cuh>
#include <cub/warp/warp_exchange.cuh>
#include <cub/warp/warp_load.cuh>
#include <cub/warp/warp_merge_sort.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <cub/warp/warp_store.cuh>

#include "record.h"

constexpr int warps = 3;

struct Less {
  __device__ bool operator()(int left, int right) const { return left < right; }
};

__global__ void collectives() {
  typedef cub::WarpReduce<int> WarpReduce;
  typedef cub::WarpReduce<int, 8> EightReduce;
  typedef cub::WarpScan<int> WarpScan;
  __shared__ WarpReduce::TempStorage reduceSpace[warps];
  __shared__ EightReduce::TempStorage eightSpace[warps * 4];
  __shared__ WarpScan::TempStorage scanSpace[warps];
  const int warp = threadIdx.x / CUB_PTX_WARP_THREADS, lane = threadIdx.x % 32, value = scattered();

  const int sum = WarpReduce(reduceSpace[warp]).Sum(value), partial = WarpReduce(reduceSpace[warp]).Sum(value, 20);
  if (lane == 0) RECORD("sums", sum * 65536 + partial);
  const int ofEight = EightReduce(eightSpace[threadIdx.x / 8]).Sum(value);
  if (lane % 8 == 0) RECORD("sum of eight", ofEight);
  const bool head = lane == 0 || value % 5 == 0;
  const int segment = WarpReduce(reduceSpace[warp]).HeadSegmentedSum(value, head);
  if (head) RECORD("segmented sum", segment);

  int prefix, total;
  WarpScan(scanSpace[warp]).ExclusiveSum(value, prefix, total);
  RECORD("exclusive sum", prefix * 65536 + total);
  RECORD("broadcast", WarpScan(scanSpace[warp]).Broadcast(value, 5));
}

__device__ int buffer[warps * 64];

__global__ void movement() {
  typedef cub::WarpStore<int, 2, cub::WARP_STORE_STRIPED> Store;
  typedef cub::WarpLoad<int, 2, cub::WARP_LOAD_TRANSPOSE> Load;
  typedef cub::WarpExchange<int, 2> Exchange;
  typedef cub::WarpMergeSort<int, 2> Sort;
  __shared__ Store::TempStorage storeSpace[warps];
  __shared__ Load::TempStorage loadSpace[warps];
  __shared__ Exchange::TempStorage exchangeSpace[warps];
  __shared__ Sort::TempStorage sortSpace[warps];
  const int warp = threadIdx.x / 32;

  int items[2] = {scattered(), scattered() * 3};
  Store(storeSpace[warp]).Store(buffer + warp * 64, items);
  __syncthreads();
  Load(loadSpace[warp]).Load(buffer + warp * 64, items);
  RECORD("stored and loaded", items[0] * 65536 + items[1]);
  Exchange(exchangeSpace[warp]).StripedToBlocked(items, items);
  RECORD("exchanged", items[0] * 65536 + items[1]);
  Sort(sortSpace[warp]).Sort(items, Less());
  RECORD("sorted", items[0] * 65536 + items[1]);
}

__global__ void lanes() {
  const double value = scattered();
  RECORD("up", cub::ShuffleUp<32>(value, 2, 5, 0xffffffff));
  RECORD("down", cub::ShuffleDown<16>(value, 2, 11, 0xffffffff));
  RECORD("index", cub::ShuffleIndex<32>(value, 9, 0xffffffff));
  RECORD("mask", cub::WarpMask<8>(threadIdx.x % 32 / 8));
  RECORD("match", cub::MatchAny<2>(scattered()));
}

int main() {
  collectives<<<1, warps * 32>>>();
  movement<<<1, warps * 32>>>();
  lanes<<<1, warps * 32>>>();
  return printRecords([](Table &table) { return cudaMemcpyFromSymbol(&table, recorded, sizeof table); });
}
