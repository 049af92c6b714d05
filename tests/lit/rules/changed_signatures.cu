// CUDA 13 changed some signatures, and the adapter takes both.
// REQUIRES: cuda
// RUN: %port && %compile %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s --check-prefix=%if cuda-13 %{NEW%} %else %{OLD%}
void advise(void *memory) {
#if CUDART_VERSION >= 13000
  cudaMemLocation place{};
  cudaMemAdvise(memory, 4, cudaMemAdviseSetReadMostly, place);
  // NEW: hipshiftMemAdvise(memory, 4, hipMemAdviseSetReadMostly, place);
#else
  cudaMemAdvise(memory, 4, cudaMemAdviseSetReadMostly, 0);
  // OLD: hipshiftMemAdvise(memory, 4, hipMemAdviseSetReadMostly, 0);
#endif
}

void prefetchAsInCuda12(void *memory, cudaStream_t stream) {
  cudaMemPrefetchAsync(memory, 4, 0, stream);
  cudaMemAdvise(memory, 4, cudaMemAdviseSetReadMostly, 0);
}
