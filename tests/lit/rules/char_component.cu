// The components of a char4 are `signed char` in CUDA and `char` in HIP.
// REQUIRES: cuda
// RUN: %port && %check_output && %compile %t/out.hip
__device__ void negate(signed char &value) { value = -value; }

__global__ void flip(char4 *pixel, const char2 *other) {
  negate(pixel->x);
  // CHECK: negate(reinterpret_cast<signed char &>(pixel->x));
  const signed char *first = &other->x;
  // CHECK-NEXT: const signed char *first = &reinterpret_cast<const signed char &>(other->x);
  signed char copy = pixel->y;
  // CHECK-NEXT: signed char copy = pixel->y;
  pixel->z = copy + *first;
  // CHECK-NEXT: pixel->z = copy + *first;
}
