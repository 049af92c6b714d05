// An instruction costs no loop, even at -O1, where Clang unrolls none unasked.
// REQUIRES: cuda, rocm
// RUN: %port && %amdcc --offload-arch=gfx942 --cuda-device-only -O1 -S %t/out.hip -o - | FileCheck %s
// CHECK-NOT: s_cbranch
// CHECK: s_endpgm
__global__ void mix(uint4 *words, unsigned long long *pairs) {
  uint4 w = words[threadIdx.x];
  asm("lop3.b32 %0, %0, %1, %2, 0x96;" : "+r"(w.x) : "r"(w.y), "r"(w.z));
  asm("dp4a.u32.u32 %0, %1, %2, %0;" : "+r"(w.w) : "r"(w.x), "r"(w.z));
  asm("mov.b64 %0, {%1, %2};" : "=l"(pairs[threadIdx.x]) : "r"(w.x), "r"(w.w));
}
