// Items are striped over warps of 32 threads, and CUB's other block classes give the documented results, in a block of
// three warps, which is a wave and a half on gfx942.
// REQUIRES: cuda, cub, rocm
// RUN: rm -rf %t && %hipify %s -o %t/out.hip -- -std=c++17 -I %S/../warp/Inputs && %check_output
// RUN: %run_on_model %t/out.hip -- -std=c++17 -I %S/../warp/Inputs | diff %S/Inputs/cub_arrangements.txt -
#include <cub/block/block_discontinuity.cuh>
#include <cub/block/block_exchange.cuh>
#include <cub/block/block_histogram.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_store.cuh>

#include "record.h"

constexpr int threads = 96, items = 3;
__device__ int numbers[threads * items];

__device__ int3 all(const int (&own)[items]) { return make_int3(own[0], own[1], own[2]); }

__global__ void striped() {
  using Exchange = cub::BlockExchange<int, threads, items>;
  __shared__ Exchange::TempStorage room;
  for (int index = threadIdx.x; index < threads * items; index += threads) numbers[index] = index;
  __syncthreads();

  int own[items];
  // CHECK: hipshift::LoadDirectWarpStriped(threadIdx.x, numbers, own);
  cub::LoadDirectWarpStriped(threadIdx.x, numbers, own);
  RECORD("loaded", all(own));
  cub::LoadDirectWarpStriped(threadIdx.x, numbers + 1, own, 150);
  RECORD("loaded in part", all(own));
  cub::LoadDirectWarpStriped(threadIdx.x, numbers + 2, own, 250, -1);
  RECORD("loaded with a default", all(own));
  Exchange(room).WarpStripedToBlocked(own, own);
  RECORD("to blocked", all(own));
  __syncthreads();
  Exchange(room).BlockedToStriped(own, own);
  RECORD("to striped", all(own));
  __syncthreads();
  Exchange(room).BlockedToWarpStriped(own, own);
  RECORD("to warp-striped", all(own));
  cub::StoreDirectWarpStriped(threadIdx.x, numbers, own);
  __syncthreads();
  cub::StoreDirectWarpStriped(threadIdx.x, numbers + 1, own, 100);
  __syncthreads();
  RECORD("stored", numbers[threadIdx.x * items]);
}

struct Differ {
  __device__ bool operator()(int left, int right) const { return left != right; }
};

__global__ void sorted() {
  using Sort = cub::BlockRadixSort<int, threads, items, int>;
  using Heads = cub::BlockDiscontinuity<int, threads>;
  using Histogram = cub::BlockHistogram<int, threads, items, 101, cub::BLOCK_HISTO_ATOMIC>;
  __shared__ Sort::TempStorage sortRoom;
  __shared__ Heads::TempStorage headsRoom;
  __shared__ Histogram::TempStorage histogramRoom;
  __shared__ unsigned counts[101];
  int keys[items], places[items], heads[items];
  for (int item = 0; item < items; ++item) keys[item] = scattered(places[item] = threadIdx.x * items + item);
  Sort(sortRoom).Sort(keys, places, 0, 7);
  RECORD("keys", all(keys));
  RECORD("places", all(places));
  Heads(headsRoom).FlagHeads(heads, keys, Differ());
  RECORD("heads", all(heads));
  Histogram(histogramRoom).Histogram(keys, counts);
  __syncthreads();
  RECORD("counts", counts[threadIdx.x]);
}

int main() {
  striped<<<1, threads>>>();
  sorted<<<1, threads>>>();
  return printRecords([](Table &table) { return cudaMemcpyFromSymbol(&table, recorded, sizeof table); });
}
