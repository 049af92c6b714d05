// CUB's lane utilities, for warps of 32. hipCUB's count the lanes of the whole wave, and ignore masks and limits.
#ifndef HIPSHIFT_CUB_LANES_H
#define HIPSHIFT_CUB_LANES_H

#include "warp.h"

#define HIPSHIFT_PTX_WARP_THREADS 32
#define HIPSHIFT_PTX_LOG_WARP_THREADS 5
#define HIPSHIFT_WARP_THREADS(arch) HIPSHIFT_PTX_WARP_THREADS
#define HIPSHIFT_LOG_WARP_THREADS(arch) HIPSHIFT_PTX_LOG_WARP_THREADS

#if defined(__HIPCC__) || defined(__CUDACC__)
#ifdef __NVCC__
#include <cub/util_ptx.cuh>
#endif

namespace hipshift {

__device__ __forceinline__ unsigned WarpId() { return detail::rank_in_block() / 32; }

__device__ __forceinline__ unsigned LaneMaskLt() { return (1u << lane_id()) - 1; }
__device__ __forceinline__ unsigned LaneMaskLe() { return (2u << lane_id()) - 1; }
__device__ __forceinline__ unsigned LaneMaskGt() { return ~LaneMaskLe(); }
__device__ __forceinline__ unsigned LaneMaskGe() { return ~LaneMaskLt(); }

__device__ __forceinline__ int WarpAny(int predicate, unsigned mask) { return any_sync(mask, predicate); }
__device__ __forceinline__ int WarpAll(int predicate, unsigned mask) { return all_sync(mask, predicate); }
__device__ __forceinline__ int WarpBallot(int predicate, unsigned mask) { return ballot_sync(mask, predicate); }

#ifdef __NVCC__
using cub::MatchAny;
using cub::ShuffleDown;
using cub::ShuffleIndex;
using cub::ShuffleUp;
using cub::WarpMask;
#else

/// The lanes of one of the logical warps that a warp is cut into. Only a power of two cuts it into several.
template <int threads, int arch = 0> __host__ __device__ __forceinline__ unsigned WarpMask(unsigned logicalWarp) {
  const bool several = threads < 32 && (threads & (threads - 1)) == 0;
  return 0xffffffffu >> (32 - threads) << (several ? logicalWarp * threads : 0);
}

// A limit counts within the logical warp, so a lane's number in the whole warp serves too.

template <int threads, class Value>
__device__ __forceinline__ Value ShuffleUp(HIPSHIFT_MAYBE_UNSET Value value, int delta, int firstLane,
                                           unsigned /*mask*/) {
  const unsigned distance = detail::lane_bits(delta);
  const bool inRange = lane_id() % threads >= detail::lane_bits(firstLane) % threads + distance;
  return wave::read(value, wave::lane_id() - (inRange ? distance : 0));
}

template <int threads, class Value>
__device__ __forceinline__ Value ShuffleDown(HIPSHIFT_MAYBE_UNSET Value value, int delta, int lastLane,
                                             unsigned /*mask*/) {
  const unsigned distance = detail::lane_bits(delta);
  const bool inRange = lane_id() % threads + distance <= detail::lane_bits(lastLane) % threads;
  return wave::read(value, wave::lane_id() + (inRange ? distance : 0));
}

template <int threads, class Value>
__device__ __forceinline__ Value ShuffleIndex(HIPSHIFT_MAYBE_UNSET Value value, int lane, unsigned /*mask*/) {
  return wave::read(value, wave::lane_at(lane, threads - 1));
}

/// The lanes whose labels agree with this one's in their lowest `labelBits` bits.
template <int labelBits, int activeLanes = 32> __device__ __forceinline__ unsigned MatchAny(unsigned label) {
  unsigned peers = 0xffffffffu >> (32 - activeLanes);
#pragma unroll
  for (int bit = 0; bit < labelBits; ++bit) {
    const unsigned set = ballot(label >> bit & 1);
    peers &= label >> bit & 1 ? set : ~set;
  }
  return peers;
}

#endif

} // namespace hipshift

#endif
#endif
