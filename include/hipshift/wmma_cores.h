// Multiplies two 16x16 matrices of halves or bfloat16s on the card's matrix cores, for each warp of 32 lanes alone.
//
// Each card's instruction leaves a lane 8 sums of one column, and lanes 16 apart share a column. The factors are held
// so that two exchanges between neighbouring lanes turn that into the layout of PTX's mma accumulators. The cards'
// layouts are those of AMD's Matrix Instruction Calculator.
#ifndef HIPSHIFT_WMMA_CORES_H
#define HIPSHIFT_WMMA_CORES_H

#if defined(__HIP_DEVICE_COMPILE__) && !defined(__NVCC__)
// gfx90a is left out because its matrix cores flush subnormal halves to zero.
#if defined(__gfx942__) || defined(__gfx950__) ||                                                                      \
    (defined(__GFX11__) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)) ||                               \
    (defined(__GFX12__) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12))
#define HIPSHIFT_MATRIX_CORES
#endif
#endif

#ifdef HIPSHIFT_MATRIX_CORES
#include "warp.h"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <type_traits>

namespace hipshift {
namespace detail {
namespace cores {

template <class Scalar, int count> using vector = Scalar __attribute__((ext_vector_type(count)));

/// The type in which the instructions take an element.
template <class Element>
using operand = typename std::conditional<std::is_same<Element, __half>::value, _Float16, short>::type;

template <int count, class Element>
__device__ __forceinline__ vector<operand<Element>, count> pack(const Element *elements) {
  vector<operand<Element>, count> packed;
  __builtin_memcpy(&packed, elements, sizeof packed);
  return packed;
}

__device__ __forceinline__ unsigned lane_bit(int bit) { return lane_id() >> bit & 1; }

/// The row of the result that is sum number `sum` in the lanes of the warp's lower or upper half.
__device__ __forceinline__ unsigned result_row(unsigned sum, unsigned upper) {
  return (sum & 1) | (sum & 4) >> 1 | upper << 2 | (sum & 2) << 2;
}

__device__ __forceinline__ unsigned result_column() { return lane_id() % 4 * 2 + lane_bit(2) + lane_bit(3) * 8; }

/// All 16 elements of a row or column. A fragment of halves has room for them, and one of bfloat16s for only 8.
__device__ __forceinline__ vector<_Float16, 16> whole_line(const __half *own) { return pack<16>(own); }
__device__ __forceinline__ vector<short, 16> whole_line(const __hip_bfloat16 *own) {
  const vector<short, 8> mine = pack<8>(own), other = wave::read(mine, wave::lane_id() ^ 16);
  const vector<short, 8> front = lane_bit(4) ? other : mine, back = lane_bit(4) ? mine : other;
  return __builtin_shufflevector(front, back, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

// For each card: which row of the left factor a lane holds and which half of it, whether the instruction takes whole
// rows and columns, and `multiply`.
#if defined(__GFX9__)

enum : bool { takes_whole_rows = false, takes_whole_columns = true };
__device__ __forceinline__ unsigned left_row() { return result_row(lane_id() % 8, lane_bit(4)); }
__device__ __forceinline__ unsigned left_half() { return lane_bit(3); }

/// Each four lanes multiply their own 4x4 blocks, so that a warp's data stays in the warp. Every 16 lanes take the
/// left block from their four lanes number `source`.
template <int source>
__device__ __forceinline__ vector<float, 4> add_product(vector<_Float16, 4> left, vector<_Float16, 4> right,
                                                        vector<float, 4> sums) {
  return __builtin_amdgcn_mfma_f32_4x4x4f16(left, right, sums, 2, source, 0);
}
template <int source>
__device__ __forceinline__ vector<float, 4> add_product(vector<short, 4> left, vector<short, 4> right,
                                                        vector<float, 4> sums) {
  return __builtin_amdgcn_mfma_f32_4x4x4bf16_1k(left, right, sums, 2, source, 0);
}

template <int source, class Row, class Column>
__device__ __forceinline__ vector<float, 4> four_sums(Row halfRow, Column column) {
  vector<float, 4> sums = add_product<source>(halfRow.lo, column.lo.lo, vector<float, 4>(0));
  sums = add_product<source>(halfRow.hi, column.lo.hi, sums);
  sums = add_product<source + 2>(halfRow.lo, column.hi.lo, sums);
  return add_product<source + 2>(halfRow.hi, column.hi.hi, sums);
}

/// The instruction writes to all 64 lanes even where some do not run, and would destroy a waiting warp's registers.
__device__ __forceinline__ bool has_no_waiting_warp() {
  const bool isOnlyWarp = rank_in_block() / 64 * 64 + 32 >= block_size();
  return wave::ballot(true) == ~0ull || wave::ballot(isOnlyWarp) != 0;
}

__device__ __forceinline__ float widen(_Float16 value) { return value; }
__device__ __forceinline__ float widen(short bits) { return __uint_as_float(static_cast<unsigned>(bits) << 16); }

template <class Element>
__device__ __forceinline__ vector<float, 8> multiply(const Element *left, const Element *right) {
  const auto halfRow = pack<8>(left);
  const auto column = whole_line(right);
  if (__builtin_expect(has_no_waiting_warp(), true))
    return __builtin_shufflevector(four_sums<0>(halfRow, column), four_sums<1>(halfRow, column), 0, 1, 2, 3, 4, 5, 6,
                                   7);

  vector<float, 8> sums = 0;
#pragma nounroll
  for (unsigned row = 0; row < 8; ++row) {
    const auto front = wave::read(halfRow, wave::lane_at(row, 15)),
               back = wave::read(halfRow, wave::lane_at(row + 8, 15));
    float sum = 0;
#pragma unroll
    for (int step = 0; step < 16; ++step)
      sum += widen(step < 8 ? front[step % 8] : back[step % 8]) * widen(column[step]);
    sums = sums.s12345670;
    sums.s7 = sum;
  }
  return sums;
}

#elif defined(__GFX11__)

enum : bool { takes_whole_rows = true, takes_whole_columns = true };
__device__ __forceinline__ unsigned left_row() { return result_row(lane_id() % 16 / 2, lane_bit(0)); }
__device__ __forceinline__ unsigned left_half() { return lane_bit(4); }

__device__ __forceinline__ vector<float, 8> multiply(const __half *left, const __half *right) {
  return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(whole_line(left), whole_line(right), vector<float, 8>(0));
}
__device__ __forceinline__ vector<float, 8> multiply(const __hip_bfloat16 *left, const __hip_bfloat16 *right) {
  return __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32(whole_line(left), whole_line(right), vector<float, 8>(0));
}

#else

enum : bool { takes_whole_rows = false, takes_whole_columns = false };
__device__ __forceinline__ unsigned left_row() { return result_row(lane_id() % 8, lane_bit(3)); }
__device__ __forceinline__ unsigned left_half() { return lane_bit(4); }

// The instruction numbers a lane's elements otherwise, but alike in both factors, which gives the same sums.
__device__ __forceinline__ vector<float, 8> multiply(const __half *left, const __half *right) {
  return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(pack<8>(left), pack<8>(right), vector<float, 8>(0));
}
__device__ __forceinline__ vector<float, 8> multiply(const __hip_bfloat16 *left, const __hip_bfloat16 *right) {
  return __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12(pack<8>(left), pack<8>(right), vector<float, 8>(0));
}

#endif

/// Of two lanes that are 4 or 8 apart, the lower one trades its `second` for the upper one's `first`.
template <int distance> __device__ __forceinline__ void trade(float &first, float &second) {
  const int fromAbove = 0x100 + distance, fromBelow = 0x110 + distance, allRows = 0xf;
  const int lowerQuads = distance == 4 ? 0x5 : 0x3, upperQuads = 0xf - lowerQuads;
  const int oldFirst = __float_as_int(first), oldSecond = __float_as_int(second);
  first = __int_as_float(__builtin_amdgcn_update_dpp(oldFirst, oldSecond, fromBelow, allRows, upperQuads, false));
  second = __int_as_float(__builtin_amdgcn_update_dpp(oldSecond, oldFirst, fromAbove, allRows, lowerQuads, false));
}

template <class Element> struct product {
  enum : bool { has_room = std::is_same<Element, __half>::value };

  struct left_tiling {
    enum { per_lane = has_room && takes_whole_rows ? 16 : 8 };
    static __device__ unsigned row(int) { return left_row(); }
    static __device__ unsigned column(int index) { return per_lane == 16 ? index : left_half() * 8 + index; }
  };

  /// Of the transposed factor.
  struct right_tiling {
    enum { per_lane = has_room && takes_whole_columns ? 16 : 8 };
    static __device__ unsigned row(int) { return result_column(); }
    static __device__ unsigned column(int index) { return per_lane == 16 ? index : lane_bit(4) * 8 + index; }
  };

  static __device__ __forceinline__ void multiply(float *sums, const Element *left, const Element *right) {
    const vector<float, 8> column = cores::multiply(left, right);
    __builtin_memcpy(sums, &column, sizeof column);
#pragma unroll
    for (int pair = 0; pair < 4; ++pair) trade<4>(sums[2 * pair], sums[2 * pair + 1]);
#pragma unroll
    for (int pair = 0; pair < 4; ++pair) trade<8>(sums[pair], sums[pair + 4]);
  }
};

} // namespace cores
} // namespace detail
} // namespace hipshift
#endif

#endif // HIPSHIFT_WMMA_CORES_H
