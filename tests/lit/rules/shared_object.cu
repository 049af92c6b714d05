// nvcc leaves out the constructors of objects in shared memory.
// REQUIRES: cuda, rocm
// RUN: %port && %check_output && %run_on_model --gfx gfx942 %t/out.hip | FileCheck %s --check-prefix=PRINTS
// RUN: %exits_with 2 %hipify %s --no-output -DCAPTURED 2> %t.log && %check_messages
#include <cstdio>

struct Sum {
  int value = -1;
};

template <class T> __global__ void reverse(int *values) {
  static __shared__ Sum first[4], second;
  // CHECK: struct first_shared { Sum first[4], second; }; auto &first = hipshift::shared_memory<first_shared>().first; auto &second =
  __shared__ T third[4];
  // CHECK-NEXT: struct third_shared { T third[4]; }; auto &third =
  first[threadIdx.x].value = threadIdx.x;
  third[threadIdx.x].value = threadIdx.x * 10;
  second.value = 100;
  __syncthreads();
  values[threadIdx.x] = first[3 - threadIdx.x].value + third[3 - threadIdx.x].value + second.value;
}

#ifdef CAPTURED
__global__ void copy(int *values) {
  __shared__ Sum total;
  // SAYS: :[[#@LINE-1]]:3: error: HIP constructs nothing in shared memory{{.*}} [shared-object]
  *values = [=] { return total.value; }();
}
#endif

int main() {
  int *values;
  cudaMallocManaged(&values, 4 * sizeof(int));
  reverse<Sum><<<1, 4>>>(values);
  cudaDeviceSynchronize();
  std::printf("%d %d %d %d\n", values[0], values[1], values[2], values[3]);
  // PRINTS: 133 122 111 100
}
