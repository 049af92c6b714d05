// The small utilities of libcu++ that the standard library lacks, has only since C++20, or has only for the host.
#ifndef HIPSHIFT_STANDARD_H
#define HIPSHIFT_STANDARD_H

#include "intrinsic.h"

#ifdef __cplusplus
#include <cstddef>
#include <limits>
#include <type_traits>
#include <utility>

namespace hipshift {

template <class Left, class Right> using common_integer = typename std::common_type<Left, Right>::type;

/// The dividend is not negative, and the divisor is positive.
template <class Left, class Right>
HIPSHIFT_HOST_DEVICE constexpr common_integer<Left, Right> ceil_div(Left dividend, Right divisor) {
  return static_cast<common_integer<Left, Right>>(dividend / divisor + (dividend % divisor != 0));
}

template <class Left, class Right>
HIPSHIFT_HOST_DEVICE constexpr common_integer<Left, Right> round_up(Left value, Right unit) {
  return static_cast<common_integer<Left, Right>>(hipshift::ceil_div(value, unit) * unit);
}

template <class Left, class Right>
HIPSHIFT_HOST_DEVICE constexpr common_integer<Left, Right> round_down(Left value, Right unit) {
  return static_cast<common_integer<Left, Right>>(value / unit * unit);
}

template <class Type> struct type_identity {
  using type = Type;
};
template <class Type> using type_identity_t = typename type_identity<Type>::type;

template <class Type> using remove_cvref = std::remove_cv<typename std::remove_reference<Type>::type>;
template <class Type> using remove_cvref_t = typename remove_cvref<Type>::type;

struct identity {
  using is_transparent = void;
  // A temporary is returned by value: rocThrust's transform_iterator would bind that result to a constant.
  template <class Value> HIPSHIFT_HOST_DEVICE constexpr Value operator()(Value &&value) const {
    return static_cast<Value &&>(value);
  }
};

template <class Value, class Next = Value> HIPSHIFT_HOST_DEVICE Value exchange(Value &variable, Next &&next) {
  Value old = static_cast<Value &&>(variable);
  variable = static_cast<Next &&>(next);
  return old;
}

/// nvcc must be told what a device lambda returns. The result is still converted to that type.
template <class Result, class Function> struct proclaimed {
  Function function;

  HIPSHIFT_ANY_CALLEE template <class... Arguments> HIPSHIFT_HOST_DEVICE Result operator()(Arguments &&...arguments) {
    return function(std::forward<Arguments>(arguments)...);
  }
  HIPSHIFT_ANY_CALLEE template <class... Arguments>
  HIPSHIFT_HOST_DEVICE Result operator()(Arguments &&...arguments) const {
    return function(std::forward<Arguments>(arguments)...);
  }
};

template <class Result, class Function>
HIPSHIFT_HOST_DEVICE proclaimed<Result, Function> proclaim_return_type(Function function) {
  return {static_cast<Function &&>(function)};
}

// <bit>, for unsigned integers of up to 64 bits. It has a namespace of its own, as the names are short.
namespace bits {

template <class To, class From> HIPSHIFT_HOST_DEVICE constexpr To bit_cast(const From &from) {
  return __builtin_bit_cast(To, from);
}

template <class Word> HIPSHIFT_HOST_DEVICE constexpr int popcount(Word word) {
  static_assert(std::is_unsigned<Word>::value && sizeof word <= 8, "the type must be unsigned, of up to 64 bits");
  return __builtin_popcountll(word);
}

template <class Word> HIPSHIFT_HOST_DEVICE constexpr int bit_width(Word word) {
  return bits::popcount(word) == 0 ? 0 : 64 - __builtin_clzll(word);
}

template <class Word> HIPSHIFT_HOST_DEVICE constexpr int countl_zero(Word word) {
  return std::numeric_limits<Word>::digits - bits::bit_width(word);
}

template <class Word> HIPSHIFT_HOST_DEVICE constexpr int countr_zero(Word word) {
  return bits::popcount(word) == 0 ? std::numeric_limits<Word>::digits : __builtin_ctzll(word);
}

template <class Word> HIPSHIFT_HOST_DEVICE constexpr int countl_one(Word word) {
  return bits::countl_zero(static_cast<Word>(~word));
}

template <class Word> HIPSHIFT_HOST_DEVICE constexpr int countr_one(Word word) {
  return bits::countr_zero(static_cast<Word>(~word));
}

template <class Word> HIPSHIFT_HOST_DEVICE constexpr bool has_single_bit(Word word) {
  return bits::popcount(word) == 1;
}

template <class Word> HIPSHIFT_HOST_DEVICE constexpr Word bit_floor(Word word) {
  return static_cast<Word>(word == 0 ? 0 : 1ull << (bits::bit_width(word) - 1));
}

template <class Word> HIPSHIFT_HOST_DEVICE constexpr Word bit_ceil(Word word) {
  return static_cast<Word>(word <= 1 ? 1 : 1ull << bits::bit_width(static_cast<Word>(word - 1)));
}

template <class Word> HIPSHIFT_HOST_DEVICE constexpr Word rotl(Word word, int count) {
  return static_cast<Word>(word << static_cast<unsigned>(count) % (8 * sizeof word) |
                           word >> (0u - static_cast<unsigned>(count)) % (8 * sizeof word));
}

template <class Word> HIPSHIFT_HOST_DEVICE constexpr Word rotr(Word word, int count) {
  return bits::rotl(word, -(count % 64));
}

} // namespace bits
} // namespace hipshift

#endif // __cplusplus

#endif // HIPSHIFT_STANDARD_H
