// libcu++'s numeric_limits. The standard library's does not know the narrow floating-point types, and gives 0 for them.
#ifndef HIPSHIFT_STANDARD_LIMITS_H
#define HIPSHIFT_STANDARD_LIMITS_H

#include "intrinsic.h"

#ifdef __cplusplus
#ifdef __HIP_PLATFORM_NVIDIA__
#include <cuda/std/limits>

namespace hipshift {
using cuda::std::numeric_limits;
}

#else
#include "narrow_float.h"

#include <limits>
#include <type_traits>

// Their headers are large, and a program that uses the types has included them.
struct __half;
struct __hip_bfloat16;

namespace hipshift {
namespace numeric {

template <class Format> struct one_value;

/// What follows from the width of the fraction. The members that all binary formats share are float's.
template <class Real, class Bits, int fraction, bool hasInfinity = true>
struct narrow_limits : std::numeric_limits<float> {
  static constexpr int digits = fraction + 1, digits10 = fraction * 301 / 1000, max_digits10 = 2 + digits * 301 / 1000;
  static constexpr bool has_infinity = hasInfinity, has_signaling_NaN = hasInfinity, is_iec559 = sizeof(Bits) == 2;

  HIPSHIFT_HOST_DEVICE static constexpr Real denorm_min() { return real(1); }
  HIPSHIFT_HOST_DEVICE static constexpr Real min() { return real(1 << fraction); }
  HIPSHIFT_HOST_DEVICE static constexpr Real max() { return real(largest); }
  HIPSHIFT_HOST_DEVICE static constexpr Real lowest() { return real(sign | largest); }
  HIPSHIFT_HOST_DEVICE static constexpr Real epsilon() { return real((bias - fraction) << fraction); }
  HIPSHIFT_HOST_DEVICE static constexpr Real round_error() { return real((bias - 1) << fraction); }
  HIPSHIFT_HOST_DEVICE static constexpr Real infinity() { return real(hasInfinity ? top : 0); }
  HIPSHIFT_HOST_DEVICE static constexpr Real quiet_NaN() {
    return real(hasInfinity ? top | 1 << (fraction - 1) : sign - 1);
  }
  HIPSHIFT_HOST_DEVICE static constexpr Real signaling_NaN() {
    return real(hasInfinity ? top | 1 << (fraction - 2) : 0);
  }

private:
  static constexpr unsigned sign = 1u << (8 * sizeof(Bits) - 1), top = sign - (1 << fraction),
                            bias = top >> (fraction + 1), largest = hasInfinity ? top - 1 : sign - 2;

  HIPSHIFT_HOST_DEVICE static constexpr Real real(unsigned bits) { return __builtin_bit_cast(Real, Bits(bits)); }
};

// These are templates, so that a type need be complete only where its limits are used.
template <class Real, class Same = Real> struct limits_of : std::numeric_limits<Real> {};

template <class Real> struct limits_of<Real, __half> : narrow_limits<Real, unsigned short, 10> {
  static constexpr int min_exponent = -13, min_exponent10 = -4, max_exponent = 16, max_exponent10 = 4;
};

// A bfloat16 has a float's exponents.
template <class Real> struct limits_of<Real, __hip_bfloat16> : narrow_limits<Real, unsigned short, 7> {};

// libcu++ counts the exponents of the 8-bit formats otherwise than those of the wider ones.
template <class Real> struct limits_of<Real, one_value<e4m3_format>> : narrow_limits<Real, unsigned char, 3, false> {
  static constexpr int min_exponent = -6, min_exponent10 = -2, max_exponent = 8, max_exponent10 = 2;
};
template <class Real> struct limits_of<Real, one_value<e5m2_format>> : narrow_limits<Real, unsigned char, 2> {
  static constexpr int min_exponent = -15, min_exponent10 = -5, max_exponent = 15, max_exponent10 = 4;
};

template <class Real, class Format> struct limits_of<Real, one_value<Format>> {
  static_assert(sizeof(Real) == 0, "the limits of e8m0 and of the 6-bit and 4-bit formats are not translated");
};

} // namespace numeric

template <class Value> struct numeric_limits : numeric::limits_of<typename std::remove_cv<Value>::type> {};

} // namespace hipshift

#endif
#endif // __cplusplus

#endif // HIPSHIFT_STANDARD_LIMITS_H
