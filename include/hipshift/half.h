// Conversions of half that round as their names say, and the type that holds a pair's bits.
// HIP's conversions ignore the suffix, and the fields of its __half2_raw are not integers.
#ifndef HIPSHIFT_HALF_H
#define HIPSHIFT_HALF_H

#include "conversion.h"
#include "narrow_float.h"

#ifdef __cplusplus
#include <hip/hip_fp16.h>

namespace hipshift {

#if defined(__HIP_PLATFORM_NVIDIA__) || !defined(HIPSHIFT_GPU_COMPILER)
using half2_raw = ::__half2_raw;
#else
struct alignas(4) half2_raw {
  unsigned short x, y;

  half2_raw() = default;
  __host__ __device__ constexpr half2_raw(unsigned short low, unsigned short high = 0) : x(low), y(high) {}
  __host__ __device__ half2_raw(const __half2 &pair) : x(__half_as_ushort(pair.x)), y(__half_as_ushort(pair.y)) {}
  __host__ __device__ operator __half2() const { return __half2(__ushort_as_half(x), __ushort_as_half(y)); }
};
#endif

#ifdef __HIP_PLATFORM_NVIDIA__

#define HIPSHIFT_INTEGER(name, Integer, suffix, mode)                                                                  \
  HIPSHIFT_FORWARD(half2##name##_##suffix)                                                                             \
  HIPSHIFT_FORWARD(name##2half_##suffix)
#define HIPSHIFT_ROUNDED(suffix, mode)                                                                                 \
  HIPSHIFT_FORWARD(float2half_##suffix)                                                                                \
  HIPSHIFT_EACH_INTEGER(HIPSHIFT_INTEGER, suffix, mode)
HIPSHIFT_FORWARD(double2half)
HIPSHIFT_FORWARD(half2char_rz)
HIPSHIFT_FORWARD(half2uchar_rz)

#else

namespace numeric {

template <class Real> HIPSHIFT_HOST_DEVICE inline __half to_half(Real value, round_mode mode) {
  return bits_as<__half>(static_cast<unsigned short>(half_format::encode(value, mode)));
}

} // namespace numeric

// A float holds every integer in the range of half, so the nearest half can come from the card's instructions.
#define HIPSHIFT_INTEGER(name, Integer, suffix, mode)                                                                  \
  HIPSHIFT_HOST_DEVICE inline Integer half2##name##_##suffix(__half value) {                                           \
    return numeric::to_integer<Integer>(__half2float(value), mode);                                                    \
  }                                                                                                                    \
  HIPSHIFT_HOST_DEVICE inline __half name##2half_##suffix(Integer value) {                                             \
    return float2half_##suffix(static_cast<float>(value));                                                             \
  }
#define HIPSHIFT_ROUNDED(suffix, mode)                                                                                 \
  HIPSHIFT_HOST_DEVICE inline __half float2half_##suffix(float value) {                                                \
    return mode == round_nearest ? __float2half(value) : numeric::to_half(value, mode);                                \
  }                                                                                                                    \
  HIPSHIFT_EACH_INTEGER(HIPSHIFT_INTEGER, suffix, mode)

HIPSHIFT_HOST_DEVICE inline __half double2half(double value) { return numeric::to_half(value, round_nearest); }
HIPSHIFT_HOST_DEVICE inline signed char half2char_rz(__half value) {
  return numeric::to_integer<signed char>(__half2float(value), round_zero);
}
HIPSHIFT_HOST_DEVICE inline unsigned char half2uchar_rz(__half value) {
  return numeric::to_integer<unsigned char>(__half2float(value), round_zero);
}

#endif

HIPSHIFT_EACH_ROUNDING(HIPSHIFT_ROUNDED)
#undef HIPSHIFT_ROUNDED
#undef HIPSHIFT_INTEGER

} // namespace hipshift
#endif // __cplusplus

#endif // HIPSHIFT_HALF_H
