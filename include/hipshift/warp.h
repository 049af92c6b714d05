// CUDA's warp functions. A wave of 64 lanes is two CUDA warps: every function here sees only the 32 lanes of the
// caller's half, numbers them from 0, and takes and returns masks of 32 bits.
//
// The lanes of a wave run in lock step, so the lanes that a mask names must reach the same call, or have exited.
#ifndef HIPSHIFT_WARP_H
#define HIPSHIFT_WARP_H

#include "warp_size.h"
#include "wave.h"

#if defined(__NVCC__) && defined(__CUDACC__)
#include <hip/hip_runtime.h>

#define HIPSHIFT_PASS_THROUGH(name)                                                                                    \
  template <class... Arguments>                                                                                        \
  __device__ __forceinline__ auto name(Arguments... arguments) -> decltype(__##name(arguments...)) {                   \
    return __##name(arguments...);                                                                                     \
  }

namespace hipshift {

__device__ __forceinline__ unsigned lane_id() {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

HIPSHIFT_PASS_THROUGH(activemask)
HIPSHIFT_PASS_THROUGH(syncwarp)
HIPSHIFT_PASS_THROUGH(shfl_sync)
HIPSHIFT_PASS_THROUGH(shfl_up_sync)
HIPSHIFT_PASS_THROUGH(shfl_down_sync)
HIPSHIFT_PASS_THROUGH(shfl_xor_sync)
HIPSHIFT_PASS_THROUGH(ballot_sync)
HIPSHIFT_PASS_THROUGH(any_sync)
HIPSHIFT_PASS_THROUGH(all_sync)
HIPSHIFT_PASS_THROUGH(uni_sync)
HIPSHIFT_PASS_THROUGH(match_any_sync)
HIPSHIFT_PASS_THROUGH(match_all_sync)
HIPSHIFT_PASS_THROUGH(reduce_add_sync)
HIPSHIFT_PASS_THROUGH(reduce_min_sync)
HIPSHIFT_PASS_THROUGH(reduce_max_sync)
HIPSHIFT_PASS_THROUGH(reduce_and_sync)
HIPSHIFT_PASS_THROUGH(reduce_or_sync)
HIPSHIFT_PASS_THROUGH(reduce_xor_sync)

} // namespace hipshift

#undef HIPSHIFT_PASS_THROUGH

#elif defined(__HIPCC__)

namespace hipshift {
namespace detail {

/// The lane of the wave at which the caller's warp begins: 0 or 32.
__device__ __forceinline__ unsigned warp_start() {
  // Counts the lanes of the lower half that precede this one, which takes one instruction fewer than the lane's number.
  return wave::is_wide() ? __builtin_amdgcn_mbcnt_lo(~0u, 0) & 32 : 0;
}

__device__ __forceinline__ unsigned own_half(wave::lane_set lanes) {
  return static_cast<unsigned>(lanes >> warp_start());
}

__device__ __forceinline__ wave::lane_set in_wave(unsigned mask) {
  return static_cast<wave::lane_set>(mask) << warp_start();
}

/// Like NVIDIA's hardware, shuffles use five bits of a lane, distance or width, so they never leave the warp.
__device__ __forceinline__ unsigned lane_bits(unsigned number) { return number & 31; }

} // namespace detail

/// The caller's position in its warp, from 0 to 31.
__device__ __forceinline__ unsigned lane_id() { return detail::lane_bits(wave::lane_id()); }

__device__ __forceinline__ unsigned activemask() { return detail::own_half(wave::ballot(true)); }

__device__ __forceinline__ void syncwarp(unsigned /*mask*/ = 0xffffffff) { wave::sync(); }

// Shuffles

template <class Value>
__device__ __forceinline__ wave::operand<Value> shfl_sync(unsigned /*mask*/, HIPSHIFT_MAYBE_UNSET Value value, int lane,
                                                          int width = warpSize) {
  return wave::read<wave::operand<Value>>(value, wave::lane_at(lane, detail::lane_bits(width - 1)));
}

template <class Value>
__device__ __forceinline__ wave::operand<Value> shfl_up_sync(unsigned /*mask*/, HIPSHIFT_MAYBE_UNSET Value value,
                                                             unsigned delta, int width = warpSize) {
  const unsigned source = wave::lane_below(detail::lane_bits(delta), detail::lane_bits(width - 1));
  return wave::read<wave::operand<Value>>(value, source);
}

template <class Value>
__device__ __forceinline__ wave::operand<Value> shfl_down_sync(unsigned /*mask*/, HIPSHIFT_MAYBE_UNSET Value value,
                                                               unsigned delta, int width = warpSize) {
  unsigned source = wave::lane_above(detail::lane_bits(delta), detail::lane_bits(width - 1));
  // The same lane in one instruction fewer: a source that wraps around the warp comes out below the caller.
  if (!__builtin_constant_p(delta) && __builtin_constant_p(width) && width == warpSize)
    source = wave::larger()(wave::lane_at(wave::lane_id() + delta, 31), wave::lane_id());
  return wave::read<wave::operand<Value>>(value, source);
}

template <class Value>
__device__ __forceinline__ wave::operand<Value> shfl_xor_sync(unsigned /*mask*/, HIPSHIFT_MAYBE_UNSET Value value,
                                                              int flipped, int width = warpSize) {
  const unsigned source = wave::lane_across(detail::lane_bits(flipped), detail::lane_bits(width - 1));
  return wave::read<wave::operand<Value>>(value, source);
}

// Votes. Lanes that have exited take no part.

__device__ __forceinline__ unsigned ballot_sync(unsigned mask, int predicate) {
  return detail::own_half(wave::ballot(predicate != 0)) & mask;
}

__device__ __forceinline__ int any_sync(unsigned mask, int predicate) { return ballot_sync(mask, predicate) != 0; }

__device__ __forceinline__ int all_sync(unsigned mask, int predicate) { return ballot_sync(mask, !predicate) == 0; }

__device__ __forceinline__ int uni_sync(unsigned mask, int predicate) {
  const unsigned votes = ballot_sync(mask, predicate), voters = activemask() & mask;
  return votes == 0 || votes == voters;
}

// Matches

template <class Value> __device__ __forceinline__ unsigned match_any_sync(unsigned mask, Value value) {
  return detail::own_half(wave::match<wave::operand<Value>>(value)) & mask;
}

template <class Value> __device__ __forceinline__ unsigned match_all_sync(unsigned mask, Value value, int *allMatch) {
  const unsigned members = activemask() & mask;
  const wave::operand<Value> own = value, first = shfl_sync(mask, own, __builtin_ctz(members));
  *allMatch = all_sync(mask, wave::bits_of(own) == wave::bits_of(first));
  return *allMatch ? members : 0;
}

// Reductions

namespace detail {

template <class Value, class Operation>
__device__ __forceinline__ Value reduce_warp(unsigned mask, Value value, Operation combine) {
  const unsigned members = activemask() & mask;
  if (members != 0xffffffff) return wave::reduce(in_wave(members), value, combine);
#pragma unroll
  for (int flipped = warpSize / 2; flipped > 0; flipped /= 2)
    value = combine(value, shfl_xor_sync(mask, value, flipped));
  return value;
}

} // namespace detail

__device__ __forceinline__ int reduce_add_sync(unsigned mask, int value) {
  return detail::reduce_warp(mask, value, wave::add());
}
__device__ __forceinline__ unsigned reduce_add_sync(unsigned mask, unsigned value) {
  return detail::reduce_warp(mask, value, wave::add());
}
__device__ __forceinline__ int reduce_min_sync(unsigned mask, int value) {
  return detail::reduce_warp(mask, value, wave::smaller());
}
__device__ __forceinline__ unsigned reduce_min_sync(unsigned mask, unsigned value) {
  return detail::reduce_warp(mask, value, wave::smaller());
}
__device__ __forceinline__ int reduce_max_sync(unsigned mask, int value) {
  return detail::reduce_warp(mask, value, wave::larger());
}
__device__ __forceinline__ unsigned reduce_max_sync(unsigned mask, unsigned value) {
  return detail::reduce_warp(mask, value, wave::larger());
}
__device__ __forceinline__ unsigned reduce_and_sync(unsigned mask, unsigned value) {
  return detail::reduce_warp(mask, value, wave::both());
}
__device__ __forceinline__ unsigned reduce_or_sync(unsigned mask, unsigned value) {
  return detail::reduce_warp(mask, value, wave::either());
}
__device__ __forceinline__ unsigned reduce_xor_sync(unsigned mask, unsigned value) {
  return detail::reduce_warp(mask, value, wave::one_of());
}

} // namespace hipshift

#endif

#if defined(__HIPCC__) || defined(__CUDACC__)
#ifndef HIPSHIFT_MAYBE_UNSET
#define HIPSHIFT_MAYBE_UNSET
#endif

namespace hipshift {
namespace detail {

__device__ inline unsigned block_size() { return blockDim.x * blockDim.y * blockDim.z; }

/// Warps and waves are runs of threads in this order.
__device__ inline unsigned rank_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

/// A mask for the running lanes. On AMD GPUs the full one serves, since only running lanes take part in a vote.
__device__ __forceinline__ unsigned running_lanes() {
#ifdef __NVCC__
  return activemask();
#else
  return 0xffffffff;
#endif
}

} // namespace detail

// The forms from before CUDA 9, which act on whichever lanes are running.

template <class Value>
__device__ __forceinline__ auto shfl(HIPSHIFT_MAYBE_UNSET Value value, int lane, int width = 32)
    -> decltype(hipshift::shfl_sync(0u, value, lane)) {
  return hipshift::shfl_sync(detail::running_lanes(), value, lane, width);
}

template <class Value>
__device__ __forceinline__ auto shfl_up(HIPSHIFT_MAYBE_UNSET Value value, unsigned delta, int width = 32)
    -> decltype(hipshift::shfl_up_sync(0u, value, delta)) {
  return hipshift::shfl_up_sync(detail::running_lanes(), value, delta, width);
}

template <class Value>
__device__ __forceinline__ auto shfl_down(HIPSHIFT_MAYBE_UNSET Value value, unsigned delta, int width = 32)
    -> decltype(hipshift::shfl_down_sync(0u, value, delta)) {
  return hipshift::shfl_down_sync(detail::running_lanes(), value, delta, width);
}

template <class Value>
__device__ __forceinline__ auto shfl_xor(HIPSHIFT_MAYBE_UNSET Value value, int flipped, int width = 32)
    -> decltype(hipshift::shfl_xor_sync(0u, value, flipped)) {
  return hipshift::shfl_xor_sync(detail::running_lanes(), value, flipped, width);
}

__device__ __forceinline__ unsigned ballot(int predicate) { return ballot_sync(detail::running_lanes(), predicate); }
__device__ __forceinline__ int any(int predicate) { return any_sync(detail::running_lanes(), predicate); }
__device__ __forceinline__ int all(int predicate) { return all_sync(detail::running_lanes(), predicate); }

} // namespace hipshift
#endif

#endif
