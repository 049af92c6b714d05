// The workings of cooperative_groups.h: where a thread stands in its groups, and tiles that span several warps.
#ifndef HIPSHIFT_COOPERATIVE_TILES_H
#define HIPSHIFT_COOPERATIVE_TILES_H

#if defined(__HIPCC__) && !defined(__NVCC__)
#include "warp.h"

#include <type_traits>

namespace hipshift {
namespace cg {
namespace details {

template <class Value> using plain = typename std::remove_cv<Value>::type;

// Blocks and the grid

using hipshift::detail::block_size;
using hipshift::detail::rank_in_block;

__device__ inline unsigned long long block_count() { return 1ull * gridDim.x * gridDim.y * gridDim.z; }

__device__ inline unsigned long long block_rank() {
  return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

__device__ inline unsigned long long grid_size() { return block_count() * block_size(); }

__device__ inline unsigned long long rank_in_grid() { return block_rank() * block_size() + rank_in_block(); }

// Sets of lanes within a warp

__device__ inline unsigned count(unsigned lanes) { return __builtin_popcount(lanes); }

__device__ inline unsigned first_lanes(unsigned number) { return number < 32 ? (1u << number) - 1 : 0xffffffff; }

__device__ inline unsigned rank_among(unsigned lanes) { return count(lanes & first_lanes(lane_id())); }

/// The lanes of this warp that exist. A block's last warp can be short.
__device__ inline unsigned lanes_in_block() { return first_lanes(block_size() - rank_in_block() / 32 * 32); }

__device__ inline unsigned tile_lanes(unsigned tileSize) {
  return first_lanes(tileSize) << (lane_id() & ~(tileSize - 1));
}

/// The member of `lanes` that has `rank` members below it, or lane 31 if there are too few.
__device__ inline unsigned lane_of_rank(unsigned lanes, unsigned rank) {
  if (rank == 0) return __builtin_ctz(lanes);
  unsigned lane = 0;
#pragma unroll
  for (unsigned step = 16; step > 0; step /= 2)
    if (count(lanes & first_lanes(lane + step)) <= rank) lane += step;
  return lane;
}

/// Cuts `lanes` into runs of `tileSize` members, and returns the caller's run.
__device__ inline unsigned tile_among(unsigned lanes, unsigned tileSize) {
  if (tileSize - 1 >= 32 || (tileSize & (tileSize - 1)) != 0) __builtin_trap(); // as CUDA does
  const unsigned first = rank_among(lanes) & ~(tileSize - 1);
  return lanes & ~first_lanes(lane_of_rank(lanes, first)) & first_lanes(lane_of_rank(lanes, first + tileSize - 1) + 1);
}

/// A tile of 64 threads or more. It consists of whole waves, which can wait for each other through shared memory.
template <unsigned tileSize> class wide_tile {
public:
  /// All threads of `parent` take part.
  template <class Parent> __device__ explicit wide_tile(const Parent &parent) {
    parent.sync(); // An earlier tile of this size may still be at its barrier.
    if (thread_rank() == 0) arrivals() = 0;
    parent.sync();
  }

  static __device__ constexpr unsigned size() { return tileSize; }
  static __device__ constexpr unsigned num_threads() { return tileSize; }
  static __device__ unsigned thread_rank() { return rank_in_block() % tileSize; }

  __device__ void sync() const {
    const unsigned waves = tileSize / __builtin_amdgcn_wavefrontsize();
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_wave_barrier();
    if (waves > 1 && wave::lane_id() == 0) {
      const unsigned round =
          __hip_atomic_fetch_add(&arrivals(), 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP) / waves;
      while (__hip_atomic_load(&arrivals(), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP) / waves == round)
        __builtin_amdgcn_s_sleep(1);
    }
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  }

  template <class Value> __device__ plain<Value> shfl(const Value &value, unsigned rank) const {
    const plain<Value> own = value, chosen = share(own, rank % 32)[rank % tileSize / 32];
    sync();
    return chosen;
  }

  __device__ int any(int predicate) const { return fold(any_sync(0xffffffff, predicate), wave::either()); }
  __device__ int all(int predicate) const { return fold(all_sync(0xffffffff, predicate), wave::both()); }

  /// Combines one value from each warp of the tile, which its last lane holds.
  template <class Value, class Operation> __device__ Value fold(Value value, Operation &&combine) const {
    const Value *offers = share(value, 31);
    value = offers[0];
    for (unsigned warp = 1; warp < tileSize / 32; ++warp) value = combine(value, offers[warp]);
    sync();
    return value;
  }

  /// Combines `value` with the values in the last lanes of the earlier warps of the tile.
  template <class Value, class Operation> __device__ Value carry_in(Value value, Operation &&combine) const {
    const Value *offers = share(value, 31);
    for (unsigned warp = thread_rank() / 32; warp-- > 0;) value = combine(value, offers[warp]);
    sync();
    return value;
  }

  /// The `value` of the thread before this one; the first keeps its own.
  template <class Value> __device__ Value previous(Value value) const {
    const Value *offers = share(value, 31);
    value = wave::read(value, wave::lane_below(1, 31));
    if (lane_id() == 0 && thread_rank() != 0) value = offers[thread_rank() / 32 - 1];
    sync();
    return value;
  }

private:
  static __device__ unsigned &arrivals() {
    __shared__ unsigned counters[1024 / tileSize];
    return counters[rank_in_block() / tileSize];
  }

  /// Returns the `value` that `lane` has in each warp of the tile. The caller syncs when it has read them.
  template <class Value> __device__ const Value *share(const Value &value, unsigned lane) const {
    alignas(Value) __shared__ char bytes[32 * sizeof(Value)];
    Value *offers = reinterpret_cast<Value *>(bytes) + rank_in_block() / tileSize * (tileSize / 32);
    if (lane_id() == lane) offers[thread_rank() / 32] = value;
    sync();
    return offers;
  }
};

} // namespace details
} // namespace cg
} // namespace hipshift

#endif
#endif
