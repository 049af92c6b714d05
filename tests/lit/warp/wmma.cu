// Each warp multiplies its own tiles, in every shape, layout and element type.
// REQUIRES: cuda, rocm
// RUN: rm -rf %t && mkdir %t && %hipify %s -o %t/main.hip -- -I %S/Inputs
// RUN: %run_on_model --gfx gfx942 %t/main.hip -- -I %S/Inputs | diff %S/Inputs/wmma.txt -
// RUN: %run_on_model --gfx gfx1100 %t/main.hip -- -I %S/Inputs | diff %S/Inputs/wmma.txt -
#include <cuda_bf16.h>
#include <mma.h>

#include "record.h"

using namespace nvcuda;

constexpr int warps = 3, stride = 32, area = 32 * stride;

// The numbers are small integers, so that every order of summation gives the same result.
template <int m, int n, int k, class Element, class Stored, class Sum, class LeftLayout, class RightLayout>
__device__ Sum product(wmma::layout_t sumLayout) {
  __shared__ __align__(32) Stored factors[area + (warps + 1) * 64];
  __shared__ __align__(32) Sum sums[warps][m * stride];
  const int warp = threadIdx.x / 32;
  __syncthreads();
  for (int i = threadIdx.x; i < area + (warps + 1) * 64; i += blockDim.x) factors[i] = Stored(float(scattered(i) % 7 - 3));
  for (int i = threadIdx.x % 32; i < m * stride; i += 32) sums[warp][i] = Sum(float(scattered(i + warp)));
  __syncthreads();

  wmma::fragment<wmma::matrix_a, m, n, k, Element, LeftLayout> left;
  wmma::fragment<wmma::matrix_b, m, n, k, Element, RightLayout> right;
  wmma::fragment<wmma::accumulator, m, n, k, Sum> sum;
  wmma::load_matrix_sync(left, factors + warp * 64, stride);
  wmma::load_matrix_sync(right, factors + warp * 64 + 64, stride);
  wmma::load_matrix_sync(sum, sums[warp], stride, wmma::mem_row_major);
  wmma::mma_sync(sum, left, right, sum);
  wmma::store_matrix_sync(sums[warp], sum, stride, sumLayout);
  __syncwarp();

  unsigned checksum = left.num_elements * 256 + right.num_elements * 16 + sum.num_elements;
  for (int row = 0; row < m; ++row) checksum = checksum * 31 + int(float(sums[warp][row * stride + threadIdx.x % 32]));
  return Sum(float(checksum % 2039));
}

using Rows = wmma::row_major;
using Columns = wmma::col_major;
constexpr wmma::layout_t byRows = wmma::mem_row_major, byColumns = wmma::mem_col_major;

__global__ void halves() {
  RECORD("16x16x16", product<16, 16, 16, half, half, float, Rows, Columns>(byRows));
  RECORD("16x16x16 half sums", product<16, 16, 16, half, half, half, Columns, Rows>(byColumns));
  RECORD("32x8x16", product<32, 8, 16, half, half, float, Rows, Rows>(byRows));
}

__global__ void others() {
  RECORD("8x32x16 bfloat16", product<8, 32, 16, __nv_bfloat16, __nv_bfloat16, float, Columns, Columns>(byRows));
  RECORD("signed char", product<16, 16, 16, signed char, signed char, int, Rows, Columns>(byRows));
  RECORD("tf32", product<16, 16, 8, wmma::precision::tf32, float, float, Rows, Columns>(byColumns));
  RECORD("double", product<8, 8, 4, double, double, double, Rows, Columns>(byRows));
}

// Programs scale accumulators element by element, and some count on where each element lies.
__global__ void elements() {
  __shared__ __align__(32) float numbers[256];
  for (int i = threadIdx.x; i < 256; i += blockDim.x) numbers[i] = i;
  __syncthreads();
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
  wmma::load_matrix_sync(sum, numbers, 16, byRows);
  for (int i = 0; i < sum.num_elements; ++i) RECORD("accumulator layout", int(sum.x[i]));
  wmma::fill_fragment(sum, 3);
  RECORD("filled", sum.x[7]);
  RECORD("to tf32", wmma::__float_to_tf32(__int_as_float(0x3f800000 + (threadIdx.x << 10))));
}

int main() {
  halves<<<1, warps * 32>>>();
  others<<<1, warps * 32>>>();
  elements<<<1, warps * 32>>>();
  return printRecords([](Table &table) { return cudaMemcpyFromSymbol(&table, recorded, sizeof table); });
}
