// libcu++'s identity can transform an iterator of Thrust's.
// REQUIRES: cuda-13, cub, rocm
// RUN: %port && %compile %t/out.hip -std=c++17 --cuda-host-only
#include <cuda/std/functional>
#include <thrust/iterator/transform_iterator.h>

int first(const int *values) { return *thrust::make_transform_iterator(values, cuda::std::identity()); }
