// A definition, or a specialisation, may name other spaces than its declaration.
// REQUIRES: cuda
// RUN: %port && %check_output && %compile %t/out.hip
struct Counter {
  Counter(int *total);
  // CHECK: __host__ __device__ Counter(int *total);
  void add();
  // CHECK-NEXT: void __device__ add();
  __device__ int read() const;
  // CHECK-NEXT: __device__ int __host__ read() const;
  int *total;
};

inline __device__ Counter::Counter(int *total) : total(total) {}
// CHECK: inline __device__ __host__ Counter::Counter(
__device__ void Counter::add() { atomicAdd(total, 1); }
// CHECK-NEXT: __device__ void Counter::add() {
int Counter::read() const { return *total; }
// CHECK-NEXT: int __host__ __device__ Counter::read() const {

template <class Pixel> __device__ float alpha(Pixel) { static_assert(sizeof(Pixel) == 0, "not a pixel"); }
// CHECK: __device__ float __host__ alpha(Pixel) {
template <> inline __host__ __device__ float alpha(float4 pixel) { return pixel.w; }
// CHECK-NEXT: template <> inline __host__ __device__ float alpha(float4 pixel) {

__device__ int twice(int value);
// CHECK: __device__ int __host__ twice(int value);
__global__ void scale(int *values) { *values = twice(*values); }
int twice(int value) { return 2 * value; }
// CHECK: int __host__ __device__ twice(int value) {

__global__ void count(int *total, float4 *pixel) {
  Counter counter(total);
  counter.add();
  pixel->x = alpha(*pixel) + counter.read();
}
