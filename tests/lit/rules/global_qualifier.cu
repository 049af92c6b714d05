// What stands before a leading `::` is no part of the name.
// REQUIRES: cuda, cub
// RUN: %port && %check_output && %compile %t/out.hip
// RUN: hipify-clang --lexical %s -o %t/out.hip && %check_output
#include <cub/cub.cuh>
#define LOCAL static

typedef ::cub::WarpReduce<int> Reduce;
// CHECK: typedef ::hipshift::WarpReduce<int> Reduce;
__global__ void sum(int *values) {
  LOCAL __shared__ ::cub::WarpReduce<int>::TempStorage storage;
  // CHECK: LOCAL __shared__ ::hipshift::WarpReduce<int>::TempStorage storage;
  values[0] = Reduce(storage).Sum(values[threadIdx.x]);
}
