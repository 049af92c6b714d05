// The current device follows the stack of contexts, and no call is deprecated.
// REQUIRES: cuda, rocm
// RUN: %port && %build_with contexts.h && %t/run | FileCheck %s
#include <cassert>
#include <cstdio>
#include <cuda.h>
#include <cuda_runtime_api.h>

#define OK(call) assert((call) == CUDA_SUCCESS)

static void show(const char *step) {
  CUdevice device = -1;
  OK(cuCtxGetDevice(&device));
  std::printf("%s: %d\n", step, device);
}

int main() {
  CUcontext first, second, popped;
  OK(cuDevicePrimaryCtxRetain(&first, 1));
  OK(cuCtxSetCurrent(first));
  show("set"); // CHECK: set: 1
#if CUDA_VERSION >= 13000
  OK(cuCtxCreate(&second, nullptr, 0, 2));
#else
  OK(cuCtxCreate(&second, 0, 2));
#endif
  show("created");                      // CHECK-NEXT: created: 2
  OK(cuCtxEnablePeerAccess(first, 0)); // CHECK-NEXT: 2 reaches 1
  OK(cuCtxPushCurrent(first));
  show("pushed"); // CHECK-NEXT: pushed: 1
  OK(cuCtxPopCurrent(&popped));
  assert(popped == first);
  show("popped"); // CHECK-NEXT: popped: 2

  unsigned flags = 0;
  int active = 0;
  OK(cuDevicePrimaryCtxSetFlags(0, CU_CTX_SCHED_BLOCKING_SYNC));
  OK(cuDevicePrimaryCtxGetState(0, &flags, &active));
  assert(flags == CU_CTX_SCHED_BLOCKING_SYNC);
  OK(cuDevicePrimaryCtxReset(0)); // CHECK-NEXT: reset 0
  show("unchanged");              // CHECK-NEXT: unchanged: 2

  CUcontext owner = nullptr;
  size_t bytes = 0;
  unsigned long long id = ~0ull;
  CUpointer_attribute questions[] = {CU_POINTER_ATTRIBUTE_CONTEXT, CU_POINTER_ATTRIBUTE_RANGE_SIZE,
                                     CU_POINTER_ATTRIBUTE_BUFFER_ID};
  void *answers[] = {&owner, &bytes, &id};
  OK(cuPointerGetAttributes(3, questions, answers, CUdeviceptr()));
  std::printf("%d %zu %llu\n", owner == second, bytes, id); // CHECK-NEXT: 1 5368709120 7
  unsigned isManaged = ~0u;
  OK(cuPointerGetAttribute(&isManaged, CU_POINTER_ATTRIBUTE_IS_MANAGED, CUdeviceptr()));
  assert(isManaged == 1);
  // Unknown memory has no size, and that is no error. A question that HIP cannot answer is one.
  OK(cuPointerGetAttributes(1, questions + 1, answers + 1, (CUdeviceptr)&id));
  assert(bytes == 0 && cudaGetLastError() == cudaSuccess);
  questions[2] = CU_POINTER_ATTRIBUTE_ACCESS_FLAGS;
  assert(cuPointerGetAttributes(3, questions, answers, CUdeviceptr()) == CUDA_ERROR_NOT_SUPPORTED);
  assert(cudaGetLastError() == cudaErrorNotSupported);

  OK(cuCtxDestroy(second));
  show("destroyed"); // CHECK-NEXT: destroyed: 1
  OK(cuCtxPopCurrent(&popped));
  assert(popped == first && cudaGetLastError() == cudaSuccess);
}
