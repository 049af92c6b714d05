// PTX's cvt: `cvt.rzi.s32.f32 d, a` is `d = ptx::cvt<int32_t>(ptx::as<float>(a), ptx::rzi)`.
#ifndef HIPSHIFT_PTX_CONVERT_H
#define HIPSHIFT_PTX_CONVERT_H

#include "narrow_float.h"
#include "ptx_float.h"

#ifdef __HIPCC__
namespace hipshift {
namespace ptx {

namespace detail {

template <class Narrow> struct format;
template <> struct format<f16> : numeric::half_format {};
template <> struct format<bf16> : numeric::bfloat16_format {};
template <> struct format<tf32> : numeric::tf32_format {};
template <> struct format<e4m3> : numeric::e4m3_format {};
template <> struct format<e5m2> : numeric::e5m2_format {};

// A narrow number as a float, and any other as it is.
template <class Value> __device__ inline Value widen(Value value) { return value; }
__device__ inline float widen(e4m3 value) { return format<e4m3>::decode(value.bits); }
__device__ inline float widen(e5m2 value) { return format<e5m2>::decode(value.bits); }
__device__ inline float widen(bf16 value) { return as<float>(static_cast<uint32_t>(value.bits) << 16); }
__device__ inline float widen(tf32 value) { return as<float>(value.bits & 0xffffe000); }
__device__ inline float widen(f16 value) {
#ifdef __HIP_PLATFORM_NVIDIA__
  return format<f16>::decode(value.bits);
#else
  return as<_Float16>(value);
#endif
}

template <class Real> __device__ inline Real to_whole(Real value, Modifiers modifiers) {
  if (modifiers & rni) return ::rint(value);
  if (modifiers & rzi) return ::trunc(value);
  return modifiers & rmi ? ::floor(value) : modifiers & rpi ? ::ceil(value) : value;
}

// Rounds a float or a double to each kind of type.
template <class Narrow, class Real> __device__ inline if_narrow<Narrow> round_to(Real value, Modifiers modifiers) {
#ifndef __HIP_PLATFORM_NVIDIA__
  if (sizeof(Real) == 4 && !(modifiers & (rz | rm | rp | satfinite))) {
    if (std::is_same<Narrow, f16>::value) return static_cast<_Float16>(value);
    if (std::is_same<Narrow, bf16>::value) return static_cast<__bf16>(value);
  }
#endif
  const round_mode mode = modifiers & rz   ? round_zero
                          : modifiers & rm ? round_min_inf
                          : modifiers & rp ? round_pos_inf
                                           : round_nearest;
  // Setting the last bit breaks a tie away from zero, and moves nothing else across one.
  if (modifiers & rna && testp_finite<Real>(value)) value = as<Real>(as<uint64_t>(value) | 1);
  return format<Narrow>::encode(value, mode, (modifiers & satfinite) != 0)
         << (std::is_same<Narrow, tf32>::value ? 13 : 0);
}

template <class To, class Real> __device__ inline if_real<To> round_to(Real value, Modifiers modifiers) {
  const To nearest = static_cast<To>(value);
  const bool upward = modifiers & rp || (modifiers & rz && value < 0);
  if (!(modifiers & (rz | rm | rp)) || !(upward ? nearest < value : nearest > value)) return flush(nearest, modifiers);
  return flush(as<To>(as<int64_t>(nearest) + (upward == (value < 0) ? -1 : 1)), modifiers);
}

template <class Integer, class Real> __device__ inline if_integer<Integer> round_to(Real value, Modifiers) {
  const unsigned width = 8 * sizeof(Integer);
  if (value != value) return static_cast<Integer>(sizeof(Real) == 8 || width == 64 ? 1ull << (width - 1) : 0);
  const Integer highest = static_cast<Integer>(~0ull >> (64 - width + std::is_signed<Integer>::value));
  const Integer lowest = static_cast<Integer>(~highest);
  if (value >= static_cast<Real>(highest)) return highest;
  return value <= static_cast<Real>(lowest) ? lowest : static_cast<Integer>(value);
}

template <class To, class From>
__device__ inline enable<!std::is_integral<From>::value> convert(From value, Modifiers modifiers) {
  const From whole = to_whole(flush(value, modifiers), modifiers);
  return round_to<To>(std::is_integral<To>::value ? whole : finish(whole, modifiers), modifiers);
}

template <class To, class From>
__device__ inline enable<std::is_integral<From>::value && std::is_integral<To>::value> convert(From value,
                                                                                               Modifiers modifiers) {
  if (!(modifiers & sat) || std::is_same<To, From>::value) return static_cast<To>(value);
  const bool exceeds_int64 = std::is_same<From, uint64_t>::value && as<int64_t>(value) < 0;
  return saturate<To>(exceeds_int64 ? INT64_MAX : as<int64_t>(value));
}

template <class To, class From>
__device__ inline enable<std::is_integral<From>::value && !std::is_integral<To>::value> convert(From value,
                                                                                                Modifiers modifiers) {
  if (std::is_same<To, float>::value && modifiers == plain) return static_cast<float>(value);
  if (sizeof(From) < 8) return convert<To>(static_cast<double>(value), modifiers);
  using Long = typename std::conditional<std::is_signed<From>::value, long long, unsigned long long>::type;
  if (sizeof(To) < 8) return convert<To>(numeric::widened(as<Long>(value)), modifiers);
  // Each half is exact, so their sum rounds once.
  const uint32_t low = as<uint32_t>(value);
  return add<double>(static_cast<double>(as<Long>(value) - low), static_cast<double>(low), modifiers);
}

} // namespace detail

template <class To, class From> __device__ inline Register cvt(From value, Modifiers modifiers = plain) {
  return detail::convert<To>(detail::widen(value), modifiers);
}

template <class Pair> __device__ inline Register cvt_pair(Register high, Register low, Modifiers modifiers = plain) {
  using Half = typename Pair::half_type;
  return pack<Pair>(cvt<Half>(as<float>(low), modifiers), cvt<Half>(as<float>(high), modifiers));
}
template <class Pair, class Half> __device__ inline Register cvt_pair(pair<Half> value, Modifiers modifiers = plain) {
  return cvt_pair<Pair>(detail::widen(value.high), detail::widen(value.low), modifiers);
}

// Saturates two integers into the low bits, and fills what is left from `rest`.
template <class Integer> __device__ inline Register cvt_pack(Register high, Register low, Register rest) {
  const Integer first = detail::saturate<Integer>(as<int32_t>(low)),
                second = detail::saturate<Integer>(as<int32_t>(high));
  return sizeof(Integer) == 2 ? pack<uint32_t>(first, second) : pack<uint32_t>(pack<uint16_t>(first, second), rest);
}

} // namespace ptx
} // namespace hipshift
#endif // __HIPCC__

#endif // HIPSHIFT_PTX_CONVERT_H
