// PTX's mma, ldmatrix and their kin, with NVIDIA's layout of fragments. They run on shuffles and ordinary arithmetic,
// which is far slower than the card's matrix instructions.
//
// Each row of a tile is spread over four neighbouring lanes, so lane 4 * row + chunk holds a chunk of a row.
#ifndef HIPSHIFT_PTX_MATRIX_H
#define HIPSHIFT_PTX_MATRIX_H

#include "ptx_convert.h"
#include "ptx_memory.h"
#include "warp.h"

#ifdef __HIPCC__
namespace hipshift {
namespace ptx {

// The registers in which a lane holds its elements of a matrix.
template <class Element, unsigned count> struct Fragment {
  Register registers[count];
};

template <class Element, class... Inputs>
__device__ inline Fragment<Element, sizeof...(Inputs)> fragment(Inputs... inputs) {
  return {{inputs...}};
}

namespace detail {

template <class Element> struct packing {
  using word = typename std::conditional<sizeof(Element) == 8, unsigned long long, unsigned>::type;
  static const unsigned count = sizeof(word) / sizeof(Element);
};

template <class Element> __device__ inline Register from_lane(Register value, unsigned lane) {
  return hipshift::shfl_sync(0xffffffff, as<typename packing<Element>::word>(value), static_cast<int>(lane));
}

// Where row `row` of the tiles starts, which each lane knows for the row of its own number.
__device__ inline char *row_address(const void *own_address, unsigned row) {
  return as<char *>(from_lane<uint64_t>(own_address, row));
}

} // namespace detail

// outputs = left * right + addend, for 8 columns and 8 or 16 rows.
template <class Left, unsigned left_count, class Right, unsigned right_count, class Sum, unsigned sum_count,
          class... Outputs>
__device__ inline void mma(Fragment<Left, left_count> left, Fragment<Right, right_count> right,
                           Fragment<Sum, sum_count> addend, Outputs &&...outputs) {
  // Sums of integers wrap around.
  using Wide = typename std::conditional<std::is_integral<Sum>::value, uint32_t, decltype(detail::widen(Sum()))>::type;
  const unsigned tiles = left_count / right_count, packed = detail::packing<Sum>::count;
  static_assert(sum_count * packed == 2 * tiles && sizeof...(Outputs) == sum_count, "the fragments must fit the shape");
  const unsigned row = lane_id() / 4, first_column = lane_id() % 4 * 2;

  Wide sums[2 * tiles];
  for (unsigned index = 0; index < 2 * tiles; ++index)
    sums[index] = detail::widen(part<Sum>(addend.registers[index / packed], index % packed));

#pragma unroll
  for (unsigned step = 0; step < 4 * right_count; ++step) {
    const unsigned chunk = step % 4, depth = step / 4;
#pragma unroll
    for (unsigned index = 0; index < 2 * tiles; ++index) {
      const Register across = detail::from_lane<Left>(left.registers[depth * tiles + index / 2], 4 * row + chunk);
      const Register down = detail::from_lane<Right>(right.registers[depth], 4 * (first_column + index % 2) + chunk);
      for (unsigned element = 0; element < detail::packing<Left>::count; ++element)
        sums[index] += detail::widen(part<Left>(across, element)) * detail::widen(part<Right>(down, element));
    }
  }

  Register results[sum_count];
  for (unsigned index = 0; index < sum_count; ++index)
    results[index] =
        packed == 1 ? Register(sums[index]) : cvt_pair<f16x2>(sums[packed * index + packed - 1], sums[packed * index]);
  detail::assign(results, outputs...);
}

// Transposes a tile of 8 by 8 elements of 16 bits.
__device__ inline Register movmatrix_trans(Register pair) {
  const unsigned source = lane_id() % 4 * 8 + lane_id() / 8, half = lane_id() / 4 % 2;
  return pack<uint32_t>(part<uint16_t>(detail::from_lane<uint16_t>(pair, source), half),
                        part<uint16_t>(detail::from_lane<uint16_t>(pair, source + 4), half));
}

template <class... Outputs> __device__ inline void ldmatrix(const void *row, Outputs &&...outputs) {
  Register tiles[sizeof...(Outputs)];
  hipshift::syncwarp(0xffffffff);
  for (unsigned tile = 0; tile < sizeof...(Outputs); ++tile)
    tiles[tile] = ld<uint32_t>(detail::row_address(row, 8 * tile + lane_id() / 4) + lane_id() % 4 * 4);
  detail::assign(tiles, outputs...);
}

template <class... Outputs> __device__ inline void ldmatrix_trans(const void *row, Outputs &&...outputs) {
  Register tiles[sizeof...(Outputs)];
  hipshift::syncwarp(0xffffffff);
  for (unsigned tile = 0; tile < sizeof...(Outputs); ++tile) {
    const unsigned first_row = 8 * tile + lane_id() % 4 * 2, offset = lane_id() / 4 * 2;
    const char *const upper = detail::row_address(row, first_row);
    const char *const lower = detail::row_address(row, first_row + 1);
    tiles[tile] = pack<uint32_t>(ld<uint16_t>(upper + offset), ld<uint16_t>(lower + offset));
  }
  detail::assign(tiles, outputs...);
}

template <class... Inputs> __device__ inline void stmatrix(void *row, Inputs... inputs) {
  const Register tiles[] = {inputs...};
  for (unsigned tile = 0; tile < sizeof...(Inputs); ++tile)
    st<uint32_t>(detail::row_address(row, 8 * tile + lane_id() / 4) + lane_id() % 4 * 4, tiles[tile]);
  hipshift::syncwarp(0xffffffff);
}

} // namespace ptx
} // namespace hipshift
#endif // __HIPCC__

#endif // HIPSHIFT_PTX_MATRIX_H
