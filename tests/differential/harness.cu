// The start of each generated program: runs the cases on the slots in the file $INPUTS, and writes them to $OUTPUTS.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>
#include <cuda_runtime.h>
#include <math_constants.h>

#include <cstdio>
#include <cstdlib>
#include <type_traits>
#include <vector>

struct alignas(32) Slot {
  unsigned char bytes[32];
};

template <class Type> __host__ __device__ Type *address(Slot &slot) { return reinterpret_cast<Type *>(slot.bytes); }

template <class Type> __host__ __device__ Type operand(Slot &slot) { return *address<Type>(slot); }

// The type of a result is part of its meaning, though a predicate may be a bool where CUDA's is an int.
template <class Declared, class Actual> __host__ __device__ void keep(Slot &slot, Actual actual) {
  static_assert(std::is_same<Declared, Actual>::value || std::is_same<Actual, bool>::value, "not CUDA's type");
  *address<Declared>(slot) = actual; // CUDA 13.0 corrupts a half that is copied byte by byte
}

struct Case {
  void (*kernel)(Slot *, int);
  void (*host)(Slot *);
  int samples, slots;
};

bool runOnDevice(const Case &each, std::vector<Slot> &slots) {
  const size_t bytes = slots.size() * sizeof(Slot);
  Slot *device = nullptr;
  if (cudaMalloc(&device, bytes) != cudaSuccess) return false;
  if (cudaMemcpy(device, slots.data(), bytes, cudaMemcpyHostToDevice) != cudaSuccess) return false;
  each.kernel<<<1, 1>>>(device, each.samples);
  return cudaGetLastError() == cudaSuccess &&
         cudaMemcpy(slots.data(), device, bytes, cudaMemcpyDeviceToHost) == cudaSuccess &&
         cudaFree(device) == cudaSuccess;
}

template <size_t count> int run(const Case (&cases)[count]) {
  std::FILE *inputs = std::fopen(std::getenv("INPUTS"), "rb"), *outputs = std::fopen(std::getenv("OUTPUTS"), "wb");
  if (!inputs || !outputs) return 1;
  for (const Case &each : cases) {
    std::vector<Slot> slots(each.samples * each.slots);
    const size_t bytes = slots.size() * sizeof(Slot);
    if (std::fread(slots.data(), bytes, 1, inputs) != 1) return 2;
    std::vector<Slot> copy = slots;
    if (!runOnDevice(each, copy) || std::fwrite(copy.data(), bytes, 1, outputs) != 1) return 3;
    if (each.host) {
      for (int sample = 0; sample < each.samples; ++sample) each.host(&slots[sample * each.slots]);
      if (std::fwrite(slots.data(), bytes, 1, outputs) != 1) return 4;
    }
  }
  return std::fclose(outputs);
}
