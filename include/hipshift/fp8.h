// CUDA's floats of 8, 6 and 4 bits, in the Open Compute Project's encodings on every card. On gfx942 HIP has only
// types with another bias, which would read the same bytes as other values.
#ifndef HIPSHIFT_FP8_H
#define HIPSHIFT_FP8_H

#include "bfloat16.h"
#include "half.h"

#ifdef __cplusplus
HIPSHIFT_NON_FINITE_BEGIN
#ifdef __HIP_PLATFORM_NVIDIA__
#include <cuda_fp4.h>

namespace hipshift {

using saturation_t = __nv_saturation_t;
constexpr saturation_t nosat = __NV_NOSAT, satfinite = __NV_SATFINITE;
using fp8_interpretation_t = __nv_fp8_interpretation_t;
using fp6_interpretation_t = __nv_fp6_interpretation_t;
using fp4_interpretation_t = __nv_fp4_interpretation_t;
constexpr fp8_interpretation_t e4m3 = __NV_E4M3, e5m2 = __NV_E5M2;
constexpr fp6_interpretation_t e2m3 = __NV_E2M3, e3m2 = __NV_E3M2;
constexpr fp4_interpretation_t e2m1 = __NV_E2M1;

#define HIPSHIFT_CVT(name) HIPSHIFT_FORWARD_TO(cvt_##name, __nv_cvt_##name)
#define HIPSHIFT_WIDTH(width)                                                                                          \
  HIPSHIFT_CVT(float_to_##width)                                                                                       \
  HIPSHIFT_CVT(double_to_##width)                                                                                      \
  HIPSHIFT_CVT(halfraw_to_##width)                                                                                     \
  HIPSHIFT_CVT(bfloat16raw_to_##width)                                                                                 \
  HIPSHIFT_CVT(float2_to_##width##x2)                                                                                  \
  HIPSHIFT_CVT(double2_to_##width##x2)                                                                                 \
  HIPSHIFT_CVT(halfraw2_to_##width##x2)                                                                                \
  HIPSHIFT_CVT(bfloat16raw2_to_##width##x2)                                                                            \
  HIPSHIFT_CVT(width##_to_halfraw)                                                                                     \
  HIPSHIFT_CVT(width##x2_to_halfraw2)                                                                                  \
  HIPSHIFT_TYPES(width, storage_t)
#define HIPSHIFT_TYPES(width, format)                                                                                  \
  using width##_##format = __nv_##width##_##format;                                                                    \
  using width##x2_##format = __nv_##width##x2_##format;                                                                \
  using width##x4_##format = __nv_##width##x4_##format;
HIPSHIFT_WIDTH(fp8)
HIPSHIFT_WIDTH(fp6)
HIPSHIFT_WIDTH(fp4)
HIPSHIFT_CVT(float_to_e8m0)
HIPSHIFT_CVT(double_to_e8m0)
HIPSHIFT_CVT(bfloat16raw_to_e8m0)
HIPSHIFT_CVT(float2_to_e8m0x2)
HIPSHIFT_CVT(double2_to_e8m0x2)
HIPSHIFT_CVT(bfloat162raw_to_e8m0x2)
HIPSHIFT_CVT(e8m0_to_bf16raw)
HIPSHIFT_CVT(e8m0x2_to_bf162raw)
#undef HIPSHIFT_WIDTH
#undef HIPSHIFT_CVT

#else
#include <hip/hip_vector_types.h>

namespace hipshift {

enum saturation_t { nosat, satfinite };
enum fp8_interpretation_t { e4m3, e5m2 };
enum fp6_interpretation_t { e2m3, e3m2 };
enum fp4_interpretation_t { e2m1 };

using fp8_storage_t = unsigned char;
using fp8x2_storage_t = unsigned short;
using fp8x4_storage_t = unsigned;
using fp6_storage_t = unsigned char;
using fp6x2_storage_t = unsigned short;
using fp6x4_storage_t = unsigned;
using fp4_storage_t = unsigned char;
using fp4x2_storage_t = unsigned char;
using fp4x4_storage_t = unsigned short;

namespace numeric {

// A power of two from 2^-127 to 2^127, or NaN. It has no sign and no zero.
struct e8m0_format {
  static constexpr unsigned sign = 0x100;

  // Rounds up unless `mode` is round_zero.
  HIPSHIFT_HOST_DEVICE static unsigned encode(double value, round_mode mode, bool saturate) {
    if (value != value) return 0xff;
    const unsigned long long nudge = mode == round_zero ? 0 : (1ull << 52) - 1;
    const int code = static_cast<int>((bits_as<unsigned long long>(__builtin_fabs(value)) + nudge) >> 52) - 1023 + 127;
    if (code <= 0xfe) return code < 0 ? 0 : code;
    return saturate || (mode == round_zero && !__builtin_isinf(value)) ? 0xfe : 0xff;
  }
  HIPSHIFT_HOST_DEVICE static float decode(unsigned code) {
    code &= 0xff;
    return bits_as<float>(code == 0 ? 1u << 22 : code == 0xff ? 0x7fffffffu : code << 23);
  }
};

// The value of each type that the formats convert from.
HIPSHIFT_HOST_DEVICE inline float exact(float value) { return value; }
HIPSHIFT_HOST_DEVICE inline double exact(double value) { return value; }
HIPSHIFT_HOST_DEVICE inline float exact(__half value) { return __half2float(value); }
#ifdef HIPSHIFT_GPU_COMPILER
__host__ __device__ inline float exact(__hip_bfloat16 value) { return __bfloat162float(value); }
#endif
template <class Integer,
          class = typename std::enable_if<std::is_integral<Integer>::value || std::is_enum<Integer>::value>::type>
HIPSHIFT_HOST_DEVICE inline double exact(Integer value) {
  return value > Integer() ? widened(static_cast<unsigned long long>(value)) : widened(static_cast<long long>(value));
}

// What the types' constructors do: round to nearest, or up for e8m0, and saturate.
template <class Format, class Source> HIPSHIFT_HOST_DEVICE inline unsigned encoded(Source value) {
  return Format::encode(exact(value), round_nearest, true);
}

// Values of 6 bits take a byte each, and those of 4 bits half a byte.
template <class Format> struct packing {
  static constexpr int stride = Format::sign > 8 ? 8 : 4;
  using Two = typename std::conditional<stride == 8, unsigned short, unsigned char>::type;
  using Four = typename std::conditional<stride == 8, unsigned, unsigned short>::type;

  template <class Source> HIPSHIFT_HOST_DEVICE static unsigned pack(Source low, Source high) {
    return encoded<Format>(low) | encoded<Format>(high) << stride;
  }
  HIPSHIFT_HOST_DEVICE static float element(unsigned codes, int index) {
    return Format::decode(codes >> index * stride);
  }
};

template <class Format> struct one_value {
  unsigned char __x;

  one_value() = default;
  template <class Source, class = decltype(exact(Source()))>
  HIPSHIFT_HOST_DEVICE explicit one_value(Source value) : __x(static_cast<unsigned char>(encoded<Format>(value))) {}

  HIPSHIFT_HOST_DEVICE explicit operator float() const { return Format::decode(__x); }
  HIPSHIFT_HOST_DEVICE explicit operator double() const { return Format::decode(__x); }
  HIPSHIFT_HOST_DEVICE explicit operator bool() const { return Format::decode(__x) != 0; }
  HIPSHIFT_HOST_DEVICE explicit operator __half() const { return __float2half(Format::decode(__x)); }
#ifdef HIPSHIFT_GPU_COMPILER
  __host__ __device__ explicit operator __hip_bfloat16() const { return __float2bfloat16(Format::decode(__x)); }
#endif
  template <class Integer, class = typename std::enable_if<std::is_integral<Integer>::value>::type>
  HIPSHIFT_HOST_DEVICE explicit operator Integer() const {
    return to_integer<Integer>(Format::decode(__x), round_zero);
  }
};

template <class Format> struct two_values {
  using Packing = packing<Format>;
  typename Packing::Two __x;

  two_values() = default;
  template <class Pair, class = decltype(exact(Pair().y))>
  HIPSHIFT_HOST_DEVICE explicit two_values(Pair pair)
      : __x(static_cast<typename Packing::Two>(Packing::pack(pair.x, pair.y))) {}

  HIPSHIFT_HOST_DEVICE explicit operator ::float2() const {
    return ::make_float2(Packing::element(__x, 0), Packing::element(__x, 1));
  }
  HIPSHIFT_HOST_DEVICE explicit operator __half2() const {
    return __half2(__float2half(Packing::element(__x, 0)), __float2half(Packing::element(__x, 1)));
  }
#ifdef HIPSHIFT_GPU_COMPILER
  __host__ __device__ explicit operator __hip_bfloat162() const {
    return floats2bfloat162_rn(Packing::element(__x, 0), Packing::element(__x, 1));
  }
#endif
};

template <class Format> struct four_values {
  using Packing = packing<Format>;
  typename Packing::Four __x;

  four_values() = default;
  template <class Vector, class = decltype(exact(Vector().w))>
  HIPSHIFT_HOST_DEVICE explicit four_values(Vector vector)
      : four_values(Packing::pack(vector.x, vector.y), Packing::pack(vector.z, vector.w)) {}
  template <class Pair, class = decltype(exact(Pair().y))>
  HIPSHIFT_HOST_DEVICE explicit four_values(Pair low, Pair high)
      : four_values(Packing::pack(low.x, low.y), Packing::pack(high.x, high.y)) {}

  HIPSHIFT_HOST_DEVICE explicit operator ::float4() const {
    return ::make_float4(Packing::element(__x, 0), Packing::element(__x, 1), Packing::element(__x, 2),
                         Packing::element(__x, 3));
  }

private:
  HIPSHIFT_HOST_DEVICE four_values(unsigned low, unsigned high)
      : __x(static_cast<typename Packing::Four>(low | high << 2 * Packing::stride)) {}
};

// The arguments that follow the value in a conversion function choose the format and how to round.
template <class Real>
HIPSHIFT_HOST_DEVICE inline unsigned encode(Real value, saturation_t saturation, fp8_interpretation_t format) {
  return format == e4m3 ? e4m3_format::encode(value, round_nearest, saturation == satfinite)
                        : e5m2_format::encode(value, round_nearest, saturation == satfinite);
}
template <class Real>
HIPSHIFT_HOST_DEVICE inline unsigned encode(Real value, fp6_interpretation_t format, round_mode mode) {
  return format == e2m3 ? e2m3_format::encode(value, mode, true) : e3m2_format::encode(value, mode, true);
}
template <class Real> HIPSHIFT_HOST_DEVICE inline unsigned encode(Real value, fp4_interpretation_t, round_mode mode) {
  return e2m1_format::encode(value, mode, true);
}
HIPSHIFT_HOST_DEVICE inline unsigned encode(double value, saturation_t saturation, round_mode mode) {
  return e8m0_format::encode(value, mode, saturation == satfinite);
}

HIPSHIFT_HOST_DEVICE inline float decode(unsigned code, fp8_interpretation_t format) {
  return format == e4m3 ? e4m3_format::decode(code) : e5m2_format::decode(code);
}
HIPSHIFT_HOST_DEVICE inline float decode(unsigned code, fp6_interpretation_t format) {
  return format == e2m3 ? e2m3_format::decode(code) : e3m2_format::decode(code);
}
HIPSHIFT_HOST_DEVICE inline float decode(unsigned code, fp4_interpretation_t) { return e2m1_format::decode(code); }

} // namespace numeric

// Defines the conversions to a target from one value of a source and from a pair. `Value` is what the first holds.
#define HIPSHIFT_ENCODE(one, One, two, Two, Value, target, Packed, stride, First, Second)                              \
  HIPSHIFT_HOST_DEVICE inline unsigned char cvt_##one##_to_##target(One value, First first, Second second) {           \
    return static_cast<unsigned char>(numeric::encode(numeric::exact(numeric::bits_as<Value>(value)), first, second)); \
  }                                                                                                                    \
  HIPSHIFT_HOST_DEVICE inline Packed cvt_##two##_to_##target##x2(Two pair, First first, Second second) {               \
    return static_cast<Packed>(cvt_##one##_to_##target(numeric::bits_as<One>(pair.x), first, second) |                 \
                               cvt_##one##_to_##target(numeric::bits_as<One>(pair.y), first, second) << (stride));     \
  }
#ifdef HIPSHIFT_GPU_COMPILER
#define HIPSHIFT_ENCODE_BFLOAT16(two, ...)                                                                             \
  HIPSHIFT_ENCODE(bfloat16raw, __hip_bfloat16_raw, two, __hip_bfloat162_raw, __hip_bfloat16, __VA_ARGS__)
#else
#define HIPSHIFT_ENCODE_BFLOAT16(...)
#endif
#define HIPSHIFT_ENCODE_REALS(...)                                                                                     \
  HIPSHIFT_ENCODE(float, float, float2, ::float2, float, __VA_ARGS__)                                                  \
  HIPSHIFT_ENCODE(double, double, double2, ::double2, double, __VA_ARGS__)

#define HIPSHIFT_WIDTH(width, stride, ...)                                                                             \
  HIPSHIFT_ENCODE_REALS(width, width##x2_storage_t, stride, __VA_ARGS__)                                               \
  HIPSHIFT_ENCODE(halfraw, __half_raw, halfraw2, half2_raw, __half, width, width##x2_storage_t, stride, __VA_ARGS__)   \
  HIPSHIFT_ENCODE_BFLOAT16(bfloat16raw2, width, width##x2_storage_t, stride, __VA_ARGS__)                              \
  HIPSHIFT_HOST_DEVICE inline __half_raw cvt_##width##_to_halfraw(width##_storage_t code,                              \
                                                                  width##_interpretation_t format) {                   \
    return __float2half(numeric::decode(code, format));                                                                \
  }                                                                                                                    \
  HIPSHIFT_HOST_DEVICE inline half2_raw cvt_##width##x2_to_halfraw2(width##x2_storage_t codes,                         \
                                                                    width##_interpretation_t format) {                 \
    return __half2(__float2half(numeric::decode(codes, format)),                                                       \
                   __float2half(numeric::decode(codes >> (stride), format)));                                          \
  }
HIPSHIFT_WIDTH(fp8, 8, saturation_t, fp8_interpretation_t)
HIPSHIFT_WIDTH(fp6, 8, fp6_interpretation_t, round_mode)
HIPSHIFT_WIDTH(fp4, 4, fp4_interpretation_t, round_mode)
HIPSHIFT_ENCODE_REALS(e8m0, fp8x2_storage_t, 8, saturation_t, round_mode)
HIPSHIFT_ENCODE_BFLOAT16(bfloat162raw, e8m0, fp8x2_storage_t, 8, saturation_t, round_mode)
#undef HIPSHIFT_WIDTH
#undef HIPSHIFT_ENCODE_REALS
#undef HIPSHIFT_ENCODE_BFLOAT16
#undef HIPSHIFT_ENCODE

#ifdef HIPSHIFT_GPU_COMPILER
__host__ __device__ inline __hip_bfloat16_raw cvt_e8m0_to_bf16raw(fp8_storage_t code) {
  return {static_cast<unsigned short>(numeric::bits_as<unsigned>(numeric::e8m0_format::decode(code)) >> 16)};
}
__host__ __device__ inline __hip_bfloat162_raw cvt_e8m0x2_to_bf162raw(fp8x2_storage_t codes) {
  return {cvt_e8m0_to_bf16raw(codes & 0xff).x, cvt_e8m0_to_bf16raw(codes >> 8).x};
}
#endif

#define HIPSHIFT_TYPES(width, format)                                                                                  \
  using width##_##format = numeric::one_value<numeric::format##_format>;                                               \
  using width##x2_##format = numeric::two_values<numeric::format##_format>;                                            \
  using width##x4_##format = numeric::four_values<numeric::format##_format>;

#endif

HIPSHIFT_TYPES(fp8, e4m3)
HIPSHIFT_TYPES(fp8, e5m2)
HIPSHIFT_TYPES(fp8, e8m0)
HIPSHIFT_TYPES(fp6, e2m3)
HIPSHIFT_TYPES(fp6, e3m2)
HIPSHIFT_TYPES(fp4, e2m1)
#undef HIPSHIFT_TYPES

} // namespace hipshift
HIPSHIFT_NON_FINITE_END
#endif // __cplusplus

#endif // HIPSHIFT_FP8_H
