// CUB includes Thrust's iterators, and hipCUB does not.
// REQUIRES: cub, cuda-13
// RUN: %port && %check_output && %compile -fsyntax-only --cuda-host-only %t/out.hip
#include <cub/cub.cuh>
// CHECK: #include <thrust/iterator/counting_iterator.h>

int third() { return thrust::counting_iterator<int>(1)[2]; }
