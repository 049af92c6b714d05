// CUDA's warp matrix functions, as `hipshift::matrix::wmma`, with each fragment spread over the 32 lanes of a warp.
//
// Products of 16x16x16 halves or bfloat16s use the matrix cores that wmma_cores.h knows. The others are computed with
// shuffles and ordinary arithmetic. rocWMMA has more shapes, but spreads a fragment over the whole wave.
#ifndef HIPSHIFT_WMMA_H
#define HIPSHIFT_WMMA_H

#if defined(__NVCC__) && defined(__CUDACC__)
#include <mma.h>

namespace hipshift {
namespace matrix {
namespace wmma {
using namespace ::nvcuda::wmma;
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800
__device__ inline float float_to_tf32(float value) { return __float_to_tf32(value); }
#endif
} // namespace wmma
} // namespace matrix
} // namespace hipshift

#elif defined(__HIPCC__)
#include "warp.h"
#include "wmma_cores.h"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <type_traits>

namespace hipshift {
namespace matrix {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

} // namespace wmma
} // namespace matrix

namespace detail {

/// How fragments store an element, and in which type its products are summed.
template <class Element> struct wmma_element {
  typedef Element stored;
  typedef typename std::conditional<std::is_integral<Element>::value, int, float>::type summed;
  static __device__ summed widen(Element value) { return static_cast<summed>(value); }
};
template <> struct wmma_element<__half> {
  typedef __half stored;
  typedef float summed;
  static __device__ float widen(__half value) { return __half2float(value); }
};
template <> struct wmma_element<double> {
  typedef double stored, summed;
  static __device__ double widen(double value) { return value; }
};
/// A float of which products use only the upper 19 bits.
template <> struct wmma_element<matrix::wmma::precision::tf32> {
  typedef float stored, summed;
  static __device__ float widen(float value) { return __uint_as_float(__float_as_uint(value) & 0xffffe000); }
};

/// Spreads a matrix over a warp, in tiles of 8 rows. Four neighbouring lanes share a row of each tile, and each holds
/// `run` adjacent elements of it. Tiles are numbered down the columns.
template <int rows, int columns> struct wmma_tiling {
  enum { run = columns >= 8 ? 2 : 1, tiles_down = rows / 8, per_lane = rows * columns / 32 };

  static constexpr int tile_row(int index) { return index / run % tiles_down; }
  static __device__ unsigned row(int index) { return tile_row(index) * 8 + lane_id() / 4; }
  static __device__ unsigned column(int index) {
    return (index / run / tiles_down * 4 + lane_id() % 4) * run + index % run;
  }

  /// The index of a lane's element number `step` in the row that it has in the tiles of `tileRow`.
  static constexpr int index_in_row(int tileRow, int step) {
    return (step / run * tiles_down + tileRow) * run + step % run;
  }
};

template <class Tiling> __device__ size_t wmma_offset(int index, unsigned stride, bool rowsContiguous) {
  const size_t down = Tiling::row(index % Tiling::per_lane), across = Tiling::column(index % Tiling::per_lane);
  return rowsContiguous ? down * stride + across : across * stride + down;
}

template <class Stored, int count> struct wmma_elements {
  Stored x[count];
};

/// The part of a fragment that `lane` of the caller's warp holds.
template <int count, class Stored>
__device__ __forceinline__ wmma_elements<Stored, count> wmma_fetch(const Stored *own, unsigned lane) {
  wmma_elements<Stored, count> part;
#pragma unroll
  for (int index = 0; index < count; ++index) part.x[index] = own[index];
  return wave::read(part, wave::lane_at(lane, 31));
}

__device__ __forceinline__ void wmma_add(int &result, int sum, int addend, bool saturate) {
  result = saturate ? __builtin_elementwise_add_sat(sum, addend) : wave::add()(sum, addend);
}
__device__ __forceinline__ void wmma_add(__half &result, float sum, float addend, bool) {
  result = __float2half(sum + addend);
}
template <class Real> __device__ __forceinline__ void wmma_add(Real &result, Real sum, Real addend, bool) {
  result = sum + addend;
}

/// Sums the products of two factors. A row of a factor lies in four lanes. Each round fetches one quarter of the rows
/// that this lane's results need: its own rows of the left factor, and two adjacent rows in each tile of the right one.
template <int height, int width, int depth, class Factor> struct wmma_shuffled_product {
  typedef wmma_element<Factor> factor;
  typedef wmma_tiling<height, depth> left_tiling;
  typedef wmma_tiling<width, depth> right_tiling;
  typedef wmma_tiling<height, width> result_tiling;

  static __device__ __forceinline__ void multiply(typename factor::summed *sums, const typename factor::stored *left,
                                                  const typename factor::stored *right) {
#pragma unroll
    for (unsigned quarter = 0; quarter < 4; ++quarter) {
      const auto leftPart = wmma_fetch<left_tiling::per_lane>(left, lane_id() / 4 * 4 + quarter);
#pragma unroll
      for (int parity = 0; parity < 2; ++parity) {
        const auto rightPart = wmma_fetch<right_tiling::per_lane>(right, (lane_id() % 4 * 2 + parity) * 4 + quarter);
#pragma unroll
        for (int index = parity; index < result_tiling::per_lane; index += 2) {
          const int tileRow = result_tiling::tile_row(index), tileColumn = index / 2 / result_tiling::tiles_down;
#pragma unroll
          for (int step = 0; step < depth / 4; ++step)
            sums[index] += factor::widen(leftPart.x[left_tiling::index_in_row(tileRow, step)]) *
                           factor::widen(rightPart.x[right_tiling::index_in_row(tileColumn, step)]);
        }
      }
    }
  }
};

/// How the factors of a shape lie in the lanes, and how they are multiplied.
template <int height, int width, int depth, class Factor>
struct wmma_product : wmma_shuffled_product<height, width, depth, Factor> {};
#ifdef HIPSHIFT_MATRIX_CORES
template <> struct wmma_product<16, 16, 16, __half> : cores::product<__half> {};
template <> struct wmma_product<16, 16, 16, __hip_bfloat16> : cores::product<__hip_bfloat16> {};
#endif

} // namespace detail

namespace matrix {
namespace wmma {

/// The second factor is held transposed, so that a row of either factor runs along the dimension that is summed over.
template <class Use, int height, int width, int depth, class Element, class Layout = void> class fragment {
  enum : bool { is_factor = !std::is_same<Use, accumulator>::value };
  typedef detail::wmma_product<height, width, depth, Element> product;
  typedef typename std::conditional<std::is_same<Use, matrix_a>::value, typename product::left_tiling,
                                    typename product::right_tiling>::type factor_tiling;

public:
  typedef typename std::conditional<is_factor, factor_tiling, detail::wmma_tiling<height, width>>::type tiling;
  typedef typename detail::wmma_element<Element>::stored storage_element_type;
  typedef Element element_type;

  // CUDA's factors of halves have 16 elements whatever their shape. Any surplus ones repeat the others.
  enum { num_elements = is_factor && std::is_same<Element, __half>::value ? 16 : int(tiling::per_lane) };
  enum { num_storage_elements = num_elements };

  alignas(8) storage_element_type x[num_elements];
};

/// Rounds to the nearest value with 10 bits of fraction, and away from zero on a tie.
__device__ inline float float_to_tf32(float value) {
  const unsigned bits = __float_as_uint(value);
  return __uint_as_float((value != value ? bits | 0x00400000 : bits + 0x1000) & 0xffffe000);
}

template <class Fragment>
__device__ __forceinline__ void fill_fragment(Fragment &target, const typename Fragment::storage_element_type &value) {
#pragma unroll
  for (auto &element : target.x) element = value;
}

template <class Fragment>
__device__ __forceinline__ void load_matrix_sync(Fragment &target,
                                                 const typename Fragment::storage_element_type *source, unsigned stride,
                                                 layout_t layout) {
  wave::sync();
#pragma unroll
  for (int index = 0; index < Fragment::num_elements; ++index)
    target.x[index] = source[detail::wmma_offset<typename Fragment::tiling>(index, stride, layout == mem_row_major)];
  wave::sync();
}

template <class Use, int height, int width, int depth, class Element, class Layout>
__device__ __forceinline__ void load_matrix_sync(fragment<Use, height, width, depth, Element, Layout> &target,
                                                 const typename detail::wmma_element<Element>::stored *source,
                                                 unsigned stride) {
  static_assert(!std::is_same<Use, accumulator>::value, "loading an accumulator takes a layout");
  const bool alongRows = std::is_same<Use, matrix_a>::value == std::is_same<Layout, row_major>::value;
  wmma::load_matrix_sync(target, source, stride, alongRows ? mem_row_major : mem_col_major);
}

template <class Fragment>
__device__ __forceinline__ void store_matrix_sync(typename Fragment::storage_element_type *target,
                                                  const Fragment &source, unsigned stride, layout_t layout) {
  wave::sync();
#pragma unroll
  for (int index = 0; index < Fragment::num_elements; ++index)
    target[detail::wmma_offset<typename Fragment::tiling>(index, stride, layout == mem_row_major)] = source.x[index];
  wave::sync();
}

/// result = left * right + addend. `saturate` clamps an integer result, which otherwise wraps around.
template <int height, int width, int depth, class Result, class Factor, class LeftLayout, class RightLayout,
          class Addend>
__device__ __forceinline__ void mma_sync(fragment<accumulator, height, width, depth, Result> &result,
                                         const fragment<matrix_a, height, width, depth, Factor, LeftLayout> &left,
                                         const fragment<matrix_b, height, width, depth, Factor, RightLayout> &right,
                                         const fragment<accumulator, height, width, depth, Addend> &addend,
                                         bool saturate = false) {
  const int count = detail::wmma_tiling<height, width>::per_lane;
  typename detail::wmma_element<Factor>::summed sums[count] = {};
  detail::wmma_product<height, width, depth, Factor>::multiply(sums, left.x, right.x);
#pragma unroll
  for (int index = 0; index < count; ++index)
    detail::wmma_add(result.x[index], sums[index], detail::wmma_element<Addend>::widen(addend.x[index]), saturate);
}

} // namespace wmma
} // namespace matrix
} // namespace hipshift

#elif defined(__cplusplus)
namespace hipshift {
namespace matrix {}
} // namespace hipshift
#endif

#endif
