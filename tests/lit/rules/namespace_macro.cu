// No header is included inside a namespace, even one that a macro opens.
// REQUIRES: cuda
// RUN: %port && %check_output && %compile %t/out.hip
#define BEGIN_LIBRARY_NAMESPACE namespace library {
#define END_LIBRARY_NAMESPACE }
// CHECK: #include "hipshift/ptx_integer.h"
// CHECK: #define BEGIN_LIBRARY_NAMESPACE

BEGIN_LIBRARY_NAMESPACE
struct Bits {};
#ifndef PORTABLE
__device__ void count(unsigned &bits) { asm("popc.b32 %0, %0;" : "+r"(bits)); }
#endif
END_LIBRARY_NAMESPACE

struct Lanes {};
#ifndef SERIAL
// CHECK: #ifndef SERIAL
// CHECK-NEXT: #include "hipshift/warp.h"
__device__ int first(int value) { return __shfl_sync(~0u, value, 0); }
#endif
