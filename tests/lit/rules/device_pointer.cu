// REQUIRES: cuda
// RUN: %port && %check_output && %compile %t/out.hip
// RUN: %exits_with 2 %hipify %s -o %t/out.hip -DGENERIC 2> %t.log && %check_messages
#include <cuda.h>
#include <vector>

struct Span {
  CUdeviceptr start;
  size_t size;
};

CUdeviceptr aligned(CUdeviceptr pointer) { return (pointer + 255) & ~255ull; }
// CHECK: { return (hipDeviceptr_t)(((uintptr_t)pointer + 255) & ~255ull); }

size_t fill(CUdeviceptr table, size_t pitch, std::vector<CUdeviceptr> &rows) {
  CUdeviceptr at = table + pitch, none = 0;
  // CHECK: hipDeviceptr_t at = (hipDeviceptr_t)((uintptr_t)table + pitch), none = 0;
  if (at == 0 || at == none || at % 16 != 0) return 0;
  // CHECK-NEXT: if (at == 0 || at == none || (uintptr_t)at % 16 != 0) return 0;
  at += 2 * pitch;
  // CHECK-NEXT: at = (hipDeviceptr_t)((uintptr_t)at + (2 * pitch));
  cuMemsetD8(at + 4, 0, pitch);
  // CHECK-NEXT: hipMemsetD8((hipDeviceptr_t)((uintptr_t)at + 4), 0, pitch);
  Span span{at + 8, pitch};
  // CHECK-NEXT: Span span{(hipDeviceptr_t)((uintptr_t)at + 8), pitch};
  rows.push_back(at);
  // CHECK-NEXT: rows.push_back(at);
  float *cells = (float *)at, *more = reinterpret_cast<float *>(at + 4);
  // CHECK-NEXT: float *cells = (float *)at, *more = reinterpret_cast<float *>((uintptr_t)at + 4);
  return static_cast<size_t>(span.start) - table + (more - cells);
  // CHECK-NEXT: return static_cast<size_t>((uintptr_t)span.start) - (uintptr_t)table + (more - cells);
}

__device__ cudaTextureObject_t unpack(uint2 halves) { return (cudaTextureObject_t)halves.x << 32 | halves.y; }
// CHECK: { return (hipTextureObject_t)((uintptr_t)((hipTextureObject_t)halves.x) << 32 | halves.y); }

template <class T> bool isSet(T handle) { return handle != T(); }
bool isAllocated(CUdeviceptr pointer) { return isSet(pointer); }
// CHECK: { return isSet(pointer); }

#ifdef GENERIC
template <class T> T advanced(T place, size_t bytes) { return place + bytes; }
CUdeviceptr second(CUdeviceptr first) { return advanced(first, 4); }
// SAYS: :[[#@LINE-1]]:57: error: this computes with a hipDeviceptr_t, which is a pointer
#endif
