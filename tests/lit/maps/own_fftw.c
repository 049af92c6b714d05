// cuFFTW has FFTW's names. A program that uses FFTW itself keeps them, with no finding for those that hipFFTW lacks.
// RUN: rm -rf %t && hipify-clang --lexical %s -o %t/out.hip 2> %t.log && %check_output
// RUN: not grep -E 'warning:|error:' %t.log
#include <cuda_runtime_api.h>
#include <fftw3.h>
// CHECK: {{^}}#include <fftw3.h>

fftw_plan plan_rows(int length, int rows, fftw_complex *data) {
  cudaDeviceSynchronize();
  return fftw_plan_many_dft(1, &length, rows, data, 0, 1, length, data, 0, 1, length, FFTW_FORWARD, FFTW_ESTIMATE);
  // CHECK: hipDeviceSynchronize();
  // CHECK-NEXT: return fftw_plan_many_dft(
}
