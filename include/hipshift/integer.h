// CUDA's integer intrinsics that HIP lacks, or declares with other types.
#ifndef HIPSHIFT_INTEGER_H
#define HIPSHIFT_INTEGER_H

#include "intrinsic.h"

#ifdef HIPSHIFT_GPU_COMPILER
namespace hipshift {

// HIP's have the other signedness, which changes the arithmetic around them.
__device__ inline int popc(unsigned value) { return static_cast<int>(__popc(value)); }
__device__ inline int popcll(unsigned long long value) { return static_cast<int>(__popcll(value)); }
__device__ inline unsigned umul24(unsigned left, unsigned right) {
  return static_cast<unsigned>(__umul24(left, right));
}
__device__ inline unsigned fns(unsigned mask, unsigned base, int offset) {
  return static_cast<unsigned>(__fns(mask, base, offset));
}

// HIP's are overloaded, so that a call with a uint64_t is ambiguous.
__device__ inline int ffs(int value) { return __ffs(value); }
__device__ inline int ffsll(long long value) { return __ffsll(value); }

#ifdef __HIP_PLATFORM_NVIDIA__

HIPSHIFT_FORWARD(sad)
HIPSHIFT_FORWARD(dp4a)
HIPSHIFT_FORWARD(dp2a_lo)
HIPSHIFT_FORWARD(dp2a_hi)
HIPSHIFT_FORWARD_TO(bswap16, __nv_bswap16)
HIPSHIFT_FORWARD_TO(bswap32, __nv_bswap32)
HIPSHIFT_FORWARD_TO(bswap64, __nv_bswap64)

#else

namespace numeric {

// Adds to `sum` the products of the elements of `left` with the lowest bytes of `right`.
template <class Element, class Byte> __device__ inline unsigned dot(unsigned left, unsigned right, unsigned sum) {
#pragma unroll
  for (unsigned index = 0; index < 4 / sizeof(Element); ++index)
    sum += static_cast<Element>(left >> 8 * sizeof(Element) * index) * static_cast<Byte>(right >> 8 * index);
  return sum;
}

} // namespace numeric

// HIP's subtracts as int, which overflows.
__device__ inline unsigned sad(int left, int right, unsigned sum) {
  const unsigned difference = static_cast<unsigned>(left) - static_cast<unsigned>(right);
  return sum + (left > right ? difference : 0 - difference);
}

__device__ inline int dp4a(int left, int right, int sum) {
#if defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_sdot4)
  return __builtin_amdgcn_sdot4(left, right, sum, false);
#elif defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_sudot4)
  return __builtin_amdgcn_sudot4(true, left, true, right, sum, false);
#else
  return numeric::dot<signed char, signed char>(left, right, sum);
#endif
}
__device__ inline unsigned dp4a(unsigned left, unsigned right, unsigned sum) {
#if defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_udot4)
  return __builtin_amdgcn_udot4(left, right, sum, false);
#else
  return numeric::dot<unsigned char, unsigned char>(left, right, sum);
#endif
}
__device__ inline int dp4a(char4 left, char4 right, int sum) {
  return dp4a(numeric::bits_as<int>(left), numeric::bits_as<int>(right), sum);
}
__device__ inline unsigned dp4a(uchar4 left, uchar4 right, unsigned sum) {
  return dp4a(numeric::bits_as<unsigned>(left), numeric::bits_as<unsigned>(right), sum);
}

#define HIPSHIFT_DP2A(name, shift)                                                                                     \
  __device__ inline int name(int left, int right, int sum) {                                                           \
    return numeric::dot<short, signed char>(left, right >> (shift), sum);                                              \
  }                                                                                                                    \
  __device__ inline unsigned name(unsigned left, unsigned right, unsigned sum) {                                       \
    return numeric::dot<unsigned short, unsigned char>(left, right >> (shift), sum);                                   \
  }                                                                                                                    \
  __device__ inline int name(short2 left, char4 right, int sum) {                                                      \
    return name(numeric::bits_as<int>(left), numeric::bits_as<int>(right), sum);                                       \
  }                                                                                                                    \
  __device__ inline unsigned name(ushort2 left, uchar4 right, unsigned sum) {                                          \
    return name(numeric::bits_as<unsigned>(left), numeric::bits_as<unsigned>(right), sum);                             \
  }
HIPSHIFT_DP2A(dp2a_lo, 0)
HIPSHIFT_DP2A(dp2a_hi, 16)
#undef HIPSHIFT_DP2A

__host__ __device__ inline unsigned short bswap16(unsigned short value) { return __builtin_bswap16(value); }
__host__ __device__ inline unsigned bswap32(unsigned value) { return __builtin_bswap32(value); }
__host__ __device__ inline unsigned long long bswap64(unsigned long long value) { return __builtin_bswap64(value); }

#endif
} // namespace hipshift
#endif // HIPSHIFT_GPU_COMPILER

#endif // HIPSHIFT_INTEGER_H
