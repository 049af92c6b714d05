// A macro that builds PTX from its arguments gets a translation for each of its uses.
// REQUIRES: cuda, rocm
// RUN: %port && %check_output
// RUN: %run_on_model --gfx gfx942 %t/out.hip | FileCheck %s --check-prefix=SAYS
// RUN: %run_on_model --gfx gfx1100 %t/out.hip | FileCheck %s --check-prefix=SAYS
#include <cstdio>

#define COMBINE(opcode, type, to, a, b) asm(#opcode "." #type " %0, %1, %2;" : "=r"(to) : "r"(a), "r"(b))
// CHECK: #define COMBINE_PTX_min_s32(to, a, b)
// CHECK: #define COMBINE_PTX_min_u32(to, a, b)
// CHECK: #define COMBINE(opcode, type, to, a, b) COMBINE_PTX_##opcode##_##type(to, a, b)
#define LEAST(type, to, a, b) COMBINE(min, type, to, a, b)

#define DEFINE_STEP(Value, type, constraint, direction, last)                                                          \
  __device__ Value add_##direction(Value x) {                                                                          \
    asm("{.reg ." #type " other; .reg .pred inside;"                                                                   \
        "shfl.sync." #direction ".b32 other|inside, %0, 1, %1, -1;"                                                    \
        "@inside add." #type " %0, %0, other;}"                                                                        \
        : "+" #constraint(x)                                                                                           \
        : "r"(last));                                                                                                  \
    return x;                                                                                                          \
  }
DEFINE_STEP(int, s32, r, up, 0)
DEFINE_STEP(float, f32, f, down, 31)

struct Results {
  int least, leastUnsigned, up;
  float down;
};

__global__ void run(Results *all) {
  const int lane = threadIdx.x;
  LEAST(s32, all[lane].least, -1, lane + 1);
  LEAST(u32, all[lane].leastUnsigned, -1, lane + 1);
  all[lane].up = add_up(lane);
  all[lane].down = add_down(lane + 0.25f);
}

int main() {
  Results *all;
  cudaMallocManaged(&all, 64 * sizeof *all);
  run<<<1, 64>>>(all);
  cudaDeviceSynchronize();
  for (int lane = 30; lane < 33; ++lane)
    printf("%d %d %d %g\n", all[lane].least, all[lane].leastUnsigned, all[lane].up, all[lane].down);
  // SAYS: -1 31 59 61.5
  // SAYS-NEXT: -1 32 61 31.25
  // SAYS-NEXT: -1 33 32 65.5
}
