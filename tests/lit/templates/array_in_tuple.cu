// An array in a tuple or pair stands for its address.
// REQUIRES: cuda-13, cub, rocm
// RUN: %port && %check_output && %compile %t/out.hip -std=c++17 --cuda-host-only
#include <thrust/iterator/zip_iterator.h>
#include <thrust/pair.h>

int keys[4];

float first(float *values) {
  auto both = thrust::make_zip_iterator(thrust::make_tuple(keys, values));
  // CHECK: thrust::make_tuple(+keys, values)
  return thrust::get<1>(*both) + *thrust::make_pair(keys, 0).first;
  // CHECK-NEXT: thrust::make_pair(+keys, 0)
}
