// Products of 16x16x16 halves and bfloat16s use the matrix cores, and stay right when a wave's other warp waits,
// multiplies something else, has ended or was never launched.
// REQUIRES: cuda, rocm
// RUN: rm -rf %t && mkdir %t && %hipify %s -o %t/main.hip -- -I %S/Inputs 2> %t.log && not grep warning %t.log
// RUN: %run_on_model --gfx gfx942 %t/main.hip -- -I %S/Inputs | diff %S/Inputs/matrix_cores.txt -
// RUN: %run_on_model --gfx gfx1100 %t/main.hip -- -I %S/Inputs | diff %S/Inputs/matrix_cores.txt -
// RUN: %run_on_model --gfx gfx1201 %t/main.hip -- -I %S/Inputs | diff %S/Inputs/matrix_cores.txt -
// DEFINE: %{assembly} = %amdcc -I %S/Inputs -w -O1 --cuda-device-only -S -o - %t/main.hip --offload-arch
// RUN: %{assembly}=gfx942 | grep -c v_mfma_f32_4x4x4_16b_f16
// RUN: %{assembly}=gfx1100 | grep -c v_wmma_f32_16x16x16_bf16
#include <cuda_bf16.h>
#include <mma.h>

#include "record.h"

using namespace nvcuda;

// The numbers are small integers, so that every order of summation gives the same result.
template <class Element, class LeftLayout, class RightLayout> __device__ unsigned product(const Element *numbers) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, Element, LeftLayout> left;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, Element, RightLayout> right;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
  wmma::fill_fragment(sum, 1);
  for (int step = 0; step < 2; ++step) {
    wmma::load_matrix_sync(left, numbers + threadIdx.x / 32 * 32 + step * 16, 24);
    wmma::load_matrix_sync(right, numbers + threadIdx.x / 32 * 48 + step * 64, 16);
    for (int index = 0; index < right.num_elements; ++index) right.x[index] = Element(2 * float(right.x[index]));
    wmma::mma_sync(sum, left, right, sum);
  }
  unsigned checksum = left.num_elements;
  for (int index = 0; index < sum.num_elements; ++index) checksum = checksum * 1009 + int(sum.x[index]);
  return checksum;
}

__global__ void products() {
  __shared__ __align__(32) half halves[640];
  __shared__ __align__(32) __nv_bfloat16 bfloats[640];
  for (int index = threadIdx.x; index < 640; index += blockDim.x) {
    halves[index] = float(scattered(index) % 7 - 3);
    bfloats[index] = float(scattered(index) % 9 - 4);
  }
  __syncthreads();
  const int warp = threadIdx.x / 32;
  RECORD("halves", product<half, wmma::row_major, wmma::col_major>(halves));
  RECORD("bfloat16s", product<__nv_bfloat16, wmma::col_major, wmma::row_major>(bfloats));
  if (warp == 0 || warp == 3)
    RECORD("halves in a branch", product<half, wmma::col_major, wmma::row_major>(halves));
  else
    RECORD("bfloat16s in the other", product<__nv_bfloat16, wmma::row_major, wmma::col_major>(bfloats));
  if (warp == 1) return;
  RECORD("after a warp has ended", product<half, wmma::row_major, wmma::row_major>(halves));
}

int main() {
  products<<<1, 5 * 32>>>();
  return printRecords([](Table &table) { return cudaMemcpyFromSymbol(&table, recorded, sizeof table); });
}
