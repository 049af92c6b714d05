// Encodes and decodes the binary floating-point formats that are narrower than float, with every rounding, on any card.
#ifndef HIPSHIFT_NARROW_FLOAT_H
#define HIPSHIFT_NARROW_FLOAT_H

#include "intrinsic.h"
#include "round_mode.h"

#ifdef __cplusplus
#include <type_traits>

HIPSHIFT_NON_FINITE_BEGIN
namespace hipshift {
namespace numeric {

// Of the codes past `largest_code`, the first is infinity if the format has one, and the others are NaN.
template <int exponent_bits, int fraction_bits, unsigned largest_code, bool has_infinity> struct narrow_float {
  static constexpr unsigned sign = 1u << (exponent_bits + fraction_bits), largest = largest_code;
  static constexpr int bias = (1 << (exponent_bits - 1)) - 1;

  // With `saturate`, infinity and what overflows become the largest finite value.
  template <class Real>
  HIPSHIFT_HOST_DEVICE static unsigned encode(Real value, round_mode mode, bool saturate = false) {
    using Bits = typename std::conditional<sizeof(Real) == 4, unsigned, unsigned long long>::type;
    constexpr int wide_fraction = sizeof(Real) == 4 ? 23 : 52, wide_bias = sizeof(Real) == 4 ? 127 : 1023;
    constexpr Bits unit = Bits(1) << wide_fraction, infinity = Bits(2 * wide_bias + 1) << wide_fraction;
    const Bits bits = bits_as<Bits>(value), magnitude = bits << 1 >> 1;
    if (magnitude > infinity) return sign - 1;

    const int field = static_cast<int>(magnitude >> wide_fraction);
    const int exponent = (field == 0 ? 1 : field) - wide_bias + bias;
    const Bits significand = (magnitude & (unit - 1)) | (field == 0 ? 0 : unit);
    const int excess = wide_fraction - fraction_bits + (exponent < 1 ? 1 - exponent : 0);
    const int dropped = excess < wide_fraction + 2 ? excess : wide_fraction + 2;

    const bool negative = bits != magnitude, outward = mode == (negative ? round_min_inf : round_pos_inf);
    const Bits step = Bits(1) << dropped;
    const Bits nudge = mode == round_nearest ? step / 2 - 1 + (significand >> dropped & 1) : outward ? step - 1 : 0;
    // The leading one adds to the exponent, and so does a carry out of the fraction.
    unsigned code =
        static_cast<unsigned>((significand + nudge) >> dropped) + ((exponent < 1 ? 0 : exponent - 1) << fraction_bits);
    if (code > largest) code = largest + (!saturate && (mode == round_nearest || outward || magnitude == infinity));
    return code | (negative ? sign : 0);
  }

  // For the formats whose range is narrower than a float's.
  HIPSHIFT_HOST_DEVICE static float decode(unsigned code) {
    const unsigned magnitude = code & (sign - 1);
    float value = bits_as<float>((magnitude << (23 - fraction_bits)) + ((127 - bias) << 23));
    if (magnitude >> fraction_bits == 0) value = static_cast<float>(magnitude) / (1 << (bias - 1 + fraction_bits));
    if (magnitude > largest) value = has_infinity && magnitude == largest + 1 ? __builtin_inff() : __builtin_nanf("");
    return code & sign ? -value : value;
  }
};

using half_format = narrow_float<5, 10, 0x7bff, true>;
using bfloat16_format = narrow_float<8, 7, 0x7f7f, true>;
using tf32_format = narrow_float<8, 10, 0x3fbff, true>;
using e4m3_format = narrow_float<4, 3, 0x7e, false>;
using e5m2_format = narrow_float<5, 2, 0x7b, true>;
using e2m3_format = narrow_float<2, 3, 0x1f, false>;
using e3m2_format = narrow_float<3, 2, 0x1f, false>;
using e2m1_format = narrow_float<2, 1, 0x7, false>;

// An integer as a value that rounds to each narrow format as the integer does. Bits that do not fit in a double leave
// a trace in its last place.
HIPSHIFT_HOST_DEVICE inline float widened(short value) { return value; }
HIPSHIFT_HOST_DEVICE inline float widened(unsigned short value) { return value; }
HIPSHIFT_HOST_DEVICE inline double widened(int value) { return value; }
HIPSHIFT_HOST_DEVICE inline double widened(unsigned value) { return value; }
HIPSHIFT_HOST_DEVICE inline double widened(unsigned long long value) {
  const unsigned long long lost = 0x7ff;
  return static_cast<double>(value >> 53 == 0 || (value & lost) == 0 ? value : (value & ~lost) | (lost + 1));
}
HIPSHIFT_HOST_DEVICE inline double widened(long long value) {
  const unsigned long long bits = static_cast<unsigned long long>(value);
  return value < 0 ? -widened(0 - bits) : widened(bits);
}

} // namespace numeric
} // namespace hipshift
HIPSHIFT_NON_FINITE_END

// Expands `Define(name, Integer, ...)` for each integer that CUDA converts to and from half and bfloat16.
#define HIPSHIFT_EACH_INTEGER(Define, ...)                                                                             \
  Define(short, short, __VA_ARGS__) Define(ushort, unsigned short, __VA_ARGS__) Define(int, int, __VA_ARGS__)          \
      Define(uint, unsigned, __VA_ARGS__) Define(ll, long long, __VA_ARGS__)                                           \
          Define(ull, unsigned long long, __VA_ARGS__)

#endif // __cplusplus

#endif // HIPSHIFT_NARROW_FLOAT_H
