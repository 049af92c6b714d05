// Conversions of bfloat16 that round as their names say. HIP has few of them.
#ifndef HIPSHIFT_BFLOAT16_H
#define HIPSHIFT_BFLOAT16_H

#include "conversion.h"
#include "narrow_float.h"

// HIP's header for bfloat16 needs a HIP compiler.
#ifdef HIPSHIFT_GPU_COMPILER
#include <hip/hip_bf16.h>

namespace hipshift {
#ifdef __HIP_PLATFORM_NVIDIA__

#define HIPSHIFT_INTEGER(name, Integer, suffix, mode)                                                                  \
  HIPSHIFT_FORWARD(bfloat162##name##_##suffix)                                                                         \
  HIPSHIFT_FORWARD(name##2bfloat16_##suffix)
#define HIPSHIFT_ROUNDED(suffix, mode)                                                                                 \
  HIPSHIFT_FORWARD(float2bfloat16_##suffix)                                                                            \
  HIPSHIFT_EACH_INTEGER(HIPSHIFT_INTEGER, suffix, mode)
HIPSHIFT_FORWARD(float2bfloat162_rn)
HIPSHIFT_FORWARD(floats2bfloat162_rn)
HIPSHIFT_FORWARD(bfloat162char_rz)
HIPSHIFT_FORWARD(bfloat162uchar_rz)

#else

namespace numeric {

template <class Real> __host__ __device__ inline __hip_bfloat16 to_bfloat16(Real value, round_mode mode) {
  return __ushort_as_bfloat16(static_cast<unsigned short>(bfloat16_format::encode(value, mode)));
}

} // namespace numeric

#define HIPSHIFT_INTEGER(name, Integer, suffix, mode)                                                                  \
  __host__ __device__ inline Integer bfloat162##name##_##suffix(__hip_bfloat16 value) {                                \
    return numeric::to_integer<Integer>(__bfloat162float(value), mode);                                                \
  }                                                                                                                    \
  __host__ __device__ inline __hip_bfloat16 name##2bfloat16_##suffix(Integer value) {                                  \
    return numeric::to_bfloat16(numeric::widened(value), mode);                                                        \
  }
#define HIPSHIFT_ROUNDED(suffix, mode)                                                                                 \
  __host__ __device__ inline __hip_bfloat16 float2bfloat16_##suffix(float value) {                                     \
    return numeric::to_bfloat16(value, mode);                                                                          \
  }                                                                                                                    \
  HIPSHIFT_EACH_INTEGER(HIPSHIFT_INTEGER, suffix, mode)

__host__ __device__ inline __hip_bfloat162 floats2bfloat162_rn(float low, float high) {
  return __float22bfloat162_rn(make_float2(low, high));
}
__host__ __device__ inline __hip_bfloat162 float2bfloat162_rn(float value) { return floats2bfloat162_rn(value, value); }
__host__ __device__ inline signed char bfloat162char_rz(__hip_bfloat16 value) {
  return numeric::to_integer<signed char>(__bfloat162float(value), round_zero);
}
__host__ __device__ inline unsigned char bfloat162uchar_rz(__hip_bfloat16 value) {
  return numeric::to_integer<unsigned char>(__bfloat162float(value), round_zero);
}

#endif

HIPSHIFT_EACH_ROUNDING(HIPSHIFT_ROUNDED)
#undef HIPSHIFT_ROUNDED
#undef HIPSHIFT_INTEGER

// For a template's conversion to half: HIP makes no half of a bfloat16, but a float holds every bfloat16 exactly.
template <class Other> __host__ __device__ inline Other float_if_bfloat16(Other value) { return value; }
__host__ __device__ inline float float_if_bfloat16(__hip_bfloat16 value) { return __bfloat162float(value); }

} // namespace hipshift
#endif // HIPSHIFT_GPU_COMPILER

#endif // HIPSHIFT_BFLOAT16_H
