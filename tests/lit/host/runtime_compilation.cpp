// NVRTC's options become Clang's when the program runs, and the log is a C string.
// REQUIRES: cuda, rocm
// RUN: %port && %build_with rtc.h && %t/run | FileCheck %s --match-full-lines
#include <cassert>
#include <cstdio>
#include <nvrtc.h>
#include <string>
#include <vector>

static void compile(std::vector<const char *> options) {
  assert(nvrtcCompileProgram(nullptr, static_cast<int>(options.size()), options.data()) == NVRTC_SUCCESS);
}

int main() {
  compile({"--gpu-architecture=compute_80", "-arch", "sm_90", "-arch sm_75", "-default-device", "-Xptxas=-v"});
  // CHECK: options:
  compile({"--define-macro=N=4", "-DM=a b", "-D", "K", "--include-path=/my dir", "-Iinc", "--pre-include=a.h"});
  // CHECK-NEXT: options: [-D] [N=4] [-DM=a b] [-D] [K] [-I] [/my dir] [-Iinc] [-include] [a.h]
  compile({"--fmad=false", "-ftz=true", "-fmad=true", "--std=c++20", "-lineinfo"});
  // CHECK-NEXT: options: [-ffp-contract=off] [-fgpu-flush-denormals-to-zero] [--std] [c++20] [-gline-tables-only]
  compile({"--use_fast_math", "-rdc=true"});
  // CHECK-NEXT: options: [-fgpu-flush-denormals-to-zero] [-fgpu-approx-transcendentals] [-fgpu-rdc]
  compile({"--ftz=false", "--use_fast_math"});
  // CHECK-NEXT: options: [-fgpu-flush-denormals-to-zero] [-fno-gpu-flush-denormals-to-zero] [-fgpu-approx-transcendentals]
  compile({"--offload-arch=gfx942", "--optix-ir", "", "-arch"});
  // CHECK-NEXT: options: [--offload-arch=gfx942] [--optix-ir] [] [-arch]

  size_t size = 0;
  assert(nvrtcGetProgramLogSize(nullptr, &size) == NVRTC_SUCCESS);
  std::string log(size + 3, '#');
  assert(nvrtcGetProgramLog(nullptr, &log[0]) == NVRTC_SUCCESS);
  std::printf("%zu %s\n", size, log.c_str()); // CHECK-NEXT: 5 fine

  int first = 0, second = 0;
  assert(nvrtcVersion(&first, &second) == NVRTC_SUCCESS && first >= 12);
}
