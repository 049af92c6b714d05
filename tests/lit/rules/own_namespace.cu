// A project's own namespace `cuda` is not libcu++'s.
// RUN: %port && %check_output && %compile %t/out.hip && not grep -E ': (error|warning):' %t.log
namespace cuda {
int deviceCount();
}

int cuda::deviceCount() {
  // CHECK: int cuda::deviceCount() {
  int count = 0;
  cudaGetDeviceCount(&count);
#ifdef VERBOSE
  cuda::describe(count);
#endif
  return count;
}
