// HIP's NVIDIA back end takes only the address of a device variable, which HIP_SYMBOL gives it.
// REQUIRES: cuda
// RUN: %port && %check_output && %compile %t/out.hip
__device__ void *cursor;

void set(const void *address, void *value) {
  cudaMemcpyToSymbol(cursor, &value, sizeof value);
  // CHECK: hipMemcpyToSymbol(HIP_SYMBOL(cursor), &value, sizeof value);
  cudaMemcpyFromSymbol(&value, address, sizeof value);
  // CHECK-NEXT: hipMemcpyFromSymbol(&value, address, sizeof value);
}
