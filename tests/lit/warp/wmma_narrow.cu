// Each warp multiplies its own tiles of 4-bit and 1-bit elements.
// REQUIRES: cuda, rocm
// RUN: rm -rf %t && mkdir %t && %hipify %s -o %t/main.hip -- -I %S/Inputs
// RUN: %run_on_model --gfx gfx942 %t/main.hip -- -I %S/Inputs | diff %S/Inputs/wmma_narrow.txt -
#include <mma.h>

#include "record.h"

using namespace nvcuda::wmma;
using namespace nvcuda::wmma::experimental;

// A row of a factor is 4 words long, and the next one starts 8 words on.
template <int depth, class Element, class Multiply> __device__ int2 product(const unsigned *words, Multiply multiply) {
  fragment<matrix_a, 8, 8, depth, Element, row_major> left;
  fragment<matrix_b, 8, 8, depth, Element, col_major> right;
  fragment<accumulator, 8, 8, depth, int> sum;
  load_matrix_sync(left, words + threadIdx.x / 32 * 8, 2 * depth);
  load_matrix_sync(right, words + threadIdx.x / 32 * 16 + 32, 2 * depth);
  fill_fragment(sum, 1000 * left.num_elements + right.num_storage_elements);
  multiply(sum, left, right);
  fill_fragment(left, 1);
  multiply(sum, left, right);
  return make_int2(sum.x[0], sum.x[1]);
}

__global__ void products() {
  __shared__ __align__(32) unsigned words[128];
  for (int index = threadIdx.x; index < 128; index += blockDim.x) words[index] = scattered(index) * 2654435761u;
  __syncthreads();
  const auto multiply = [](auto &sum, auto &left, auto &right) { mma_sync(sum, left, right, sum); };
  RECORD("unsigned", product<32, experimental::precision::u4>(words, multiply));
  RECORD("signed", product<32, experimental::precision::s4>(words, multiply));
  RECORD("xor", product<128, experimental::precision::b1>(
                    words, [](auto &sum, auto &left, auto &right) { bmma_sync(sum, left, right, sum); }));
  RECORD("and", product<128, experimental::precision::b1>(words, [](auto &sum, auto &left, auto &right) {
           bmma_sync(sum, left, right, sum, bmmaBitOpAND, bmmaAccumulateOpPOPC);
         }));
}

int main() {
  products<<<1, 96>>>();
  return printRecords([](Table &table) { return cudaMemcpyFromSymbol(&table, recorded, sizeof table); });
}
