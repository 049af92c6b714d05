// Code for an older CUDA than the one that reads it is ported, as far as HIP has its names.
// REQUIRES: cuda
// RUN: %port && %check_output && %compile %t/out.hip
// RUN: %exits_with 2 %hipify %s -o %t/out.hip -DMISSPELLED 2> %t.log && %check_messages
struct Card { int speed; };

#define WAIT() cudaThreadSynchronize()
// CHECK: #define WAIT() hipDeviceSynchronize()
void finish() { WAIT(); }

int speed() {
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  cudaThreadSynchronize();
  // CHECK: hipDeviceSynchronize();
#ifdef MISSPELLED
  return Card().clockRate;
  // SAYS: :[[#@LINE-1]]:17: error: no member named 'clockRate' in 'Card'
#endif
  return properties.clockRate;
  // CHECK: return properties.clockRate;
}
