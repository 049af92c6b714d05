// Tiles and coalesced groups have CUDA's members, types and extent.
// REQUIRES: cuda, rocm
// RUN: rm -rf %t && mkdir %t && %hipify %s -o %t/main.hip -- -I %S/Inputs
// RUN: %run_on_model --gfx gfx942 %t/main.hip -- -I %S/Inputs | diff %S/Inputs/groups.txt -
// RUN: %run_on_model --gfx gfx1100 %t/main.hip -- -I %S/Inputs | diff %S/Inputs/groups.txt -
#include <cooperative_groups.h>

#include "record.h"

namespace cg = cooperative_groups;

struct Wide {
  double real;
  int whole[2];
};

__device__ void anyGroup(cg::thread_group group) {
  group.sync();
  RECORD("erased size", group.size());
  RECORD("erased rank", cg::thread_rank(group));
}

template <class Group> __device__ void members(const Group &group) {
  const int value = scattered();
  RECORD("rank and size", group.thread_rank() * 256 + group.size());
  RECORD("meta rank and size", group.meta_group_rank() * 256 + group.meta_group_size());
  RECORD("shfl", group.shfl(Wide{value * 0.5, {value, -value}}, group.size() / 2));
  RECORD("shfl_up", group.shfl_up(static_cast<short>(value), 2));
  RECORD("shfl_down", group.shfl_down(value, 3));
  RECORD("ballot", group.ballot(value & 1));
  RECORD("any and all", group.any(value < 5) * 2 + group.all(value > 5));
  RECORD("match_any", group.match_any(value % 3));
  int allMatch;
  RECORD("match_all", group.match_all(threadNumber() / 44, allMatch));
  RECORD("match_all, predicate", allMatch);
  cg::sync(group);
}

__global__ void tiles() {
  cg::thread_block block = cg::this_thread_block();
  cg::thread_block_tile<32> warp = cg::tiled_partition<32>(block);
  auto eight = cg::tiled_partition<8>(warp);
  members(warp);
  members(eight);
  RECORD("shfl_xor", eight.shfl_xor(scattered(), 5));
  RECORD("this_thread", cg::this_thread().size() + cg::this_thread().thread_rank());
  RECORD("broadcast", cg::invoke_one_broadcast(eight, [](int tile) { return tile + 1; }, threadNumber() / 8));
  anyGroup(warp);
}

__global__ void coalesced() {
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  cg::coalesced_group third = cg::labeled_partition(warp, scattered() % 3);
  const cg::coalesced_group groups[] = {cg::binary_partition(warp, scattered() < 30), third,
                                        cg::tiled_partition(third, 4), cg::binary_partition(third, true)};
#pragma unroll 1
  for (const cg::coalesced_group &group : groups) members(group);
  anyGroup(third);
}

__global__ void active() {
  if (scattered() % 4 != 0) {
    cg::coalesced_group group = cg::coalesced_threads();
    RECORD("coalesced threads", group.thread_rank() * 256 + group.size());
  }
}

// Only the leader sets the variable. A compiler that takes it to be set in all threads lets them all add.
template <class Group> __device__ void reserve(const Group &group, int *counter) {
  int first;
  if (group.thread_rank() == 0) first = atomicAdd(counter, group.size());
  RECORD("unset in the receivers", group.shfl(first, 0) + group.thread_rank());
}

__device__ int counters[3];

__global__ void leaders() {
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  reserve(warp, &counters[warp.meta_group_rank()]);
  warp.sync();
  reserve(cg::binary_partition(warp, true), &counters[warp.meta_group_rank()]);
}

__global__ void blocks() {
  cg::thread_block block = cg::this_thread_block();
  RECORD("block", block.thread_rank() * 256 + block.num_threads());
  RECORD("block shape", block.dim_threads());
  RECORD("block position", block.thread_index());
  RECORD("block index", block.group_index());
  block.barrier_wait(block.barrier_arrive());
  anyGroup(block);
  anyGroup(cg::tiled_partition(block, 16));
  anyGroup(cg::tiled_partition(cg::tiled_partition(block, 32), 4));
}

__device__ int fromEachBlock[3];

__global__ void grid() {
  cg::grid_group grid = cg::this_grid();
  __shared__ int own;
  if (threadIdx.x == 0) own = fromEachBlock[grid.block_rank()] = scattered();
  grid.sync();
  RECORD("grid sync", fromEachBlock[(blockIdx.x + 1) % grid.num_blocks()] * 256 + own);
  RECORD("grid", grid.thread_rank() * 256 + grid.size() + grid.is_valid());
  RECORD("grid shape", grid.dim_blocks());
  RECORD("grid position", grid.thread_index());
}

int main() {
  tiles<<<1, dim3(16, 6)>>>();
  coalesced<<<1, 96>>>();
  active<<<1, 96>>>();
  leaders<<<1, 96>>>();
  blocks<<<2, dim3(5, 3, 5)>>>();
  cudaLaunchCooperativeKernel(reinterpret_cast<void *>(grid), 3, 80, nullptr, 0, nullptr);
  return printRecords([](Table &table) { return cudaMemcpyFromSymbol(&table, recorded, sizeof table); });
}
