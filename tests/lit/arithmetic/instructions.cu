// Supplied intrinsics use the card's instructions, and what HIP has is left as written.
// REQUIRES: cuda, rocm
// RUN: rm -rf %t && mkdir %t && %hipify %s -o %t/main.hip -- -arch=sm_80
// RUN: FileCheck %s --check-prefix=HIP < %t/main.hip
// RUN: %amdcc --offload-arch=gfx942 --cuda-device-only -O2 -S %t/main.hip -o - | FileCheck %s --check-prefixes=CHECK,GFX942
// RUN: %amdcc --offload-arch=gfx1100 --cuda-device-only -O2 -S %t/main.hip -o - | FileCheck %s
#include <cuda_fp16.h>

extern "C" {

// HIP: {{^}}__global__ void same(float *x) { *x = sqrtf(__expf(*x)) + rsqrtf(*x); }
__global__ void same(float *x) { *x = sqrtf(__expf(*x)) + rsqrtf(*x); }

// CHECK-LABEL: {{^}}dot:
// CHECK: v_dot4{{c?}}_i32_i{{u?}}8
__global__ void dot(int *x) { x[threadIdx.x] = __dp4a(x[threadIdx.x], x[64], x[65]); }

// CHECK-LABEL: {{^}}packed:
// CHECK: v_pk_add_i16 {{.*}} clamp
__global__ void packed(unsigned *x) { x[threadIdx.x] = __vaddss2(x[threadIdx.x], x[64]); }

// CHECK-LABEL: {{^}}separate:
// CHECK-NOT: v_fma
// CHECK: v_mul_f32
// CHECK-NOT: v_{{fma|cmp}}
// CHECK: v_add_f32
__global__ void separate(float *x) { x[threadIdx.x] = __fmul_rn(x[threadIdx.x], x[64]) + x[65]; }

// CHECK-LABEL: {{^}}streaming:
// CHECK: global_load_{{dwordx4|b128}} {{.*}} {{nt|slc}}
// CHECK: global_store_{{dwordx4|b128}} {{.*}} {{nt|slc}}
__global__ void streaming(float4 *x) { __stcs(x + 64 + threadIdx.x, __ldcs(x + threadIdx.x)); }

// CHECK-LABEL: {{^}}larger:
// CHECK-NOT: v_cvt
// CHECK: v_{{(pk_)?}}max_f16
__global__ void larger(__half2 *x) { x[threadIdx.x] = __hmax2(x[threadIdx.x], x[64]); }

// GFX942-LABEL: {{^}}pair_sum:
// GFX942: global_atomic_pk_add_f16
__global__ void pair_sum(__half2 *x) { atomicAdd(x + threadIdx.x, x[64]); }

// PCIe carries a compare-exchange to the host's memory, but no wrapping count.
// CHECK-LABEL: {{^}}system_count:
// CHECK-COUNT-2: global_atomic_cmpswap
__global__ void system_count(unsigned *x) {
  atomicInc_system(x, 7);
  atomicDec_system(x + 1, 7);
}
}
