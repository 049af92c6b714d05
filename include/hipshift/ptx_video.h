// PTX's video instructions and dot products of bytes.
#ifndef HIPSHIFT_PTX_VIDEO_H
#define HIPSHIFT_PTX_VIDEO_H

#include "ptx_integer.h"

#ifdef __HIPCC__
namespace hipshift {
namespace ptx {

// The operations, on operands that are extended so far that nothing overflows.
__device__ inline int64_t vadd(int64_t left, int64_t right) { return left + right; }
__device__ inline int64_t vsub(int64_t left, int64_t right) { return left - right; }
__device__ inline int64_t vabsdiff(int64_t left, int64_t right) { return left < right ? right - left : left - right; }
__device__ inline int64_t vmin(int64_t left, int64_t right) { return left < right ? left : right; }
__device__ inline int64_t vmax(int64_t left, int64_t right) { return left < right ? right : left; }
__device__ inline int64_t vavrg(int64_t left, int64_t right) { return (left + right + (left + right >= 0)) >> 1; }
__device__ inline int64_t vshr_clamp(int64_t value, int64_t distance) { return value >> vmin(distance, 32); }
__device__ inline int64_t vshr_wrap(int64_t value, int64_t distance) { return value >> (distance & 31); }
// The hardware's intermediate result has 34 bits.
__device__ inline int64_t vshl_clamp(int64_t value, int64_t distance) {
  return as<int64_t>(bfe<int64_t>(shl<uint64_t>(value, vmin(distance, 32)), 0, 34));
}
__device__ inline int64_t vshl_wrap(int64_t value, int64_t distance) { return vshl_clamp(value, distance & 31); }

struct vset {
  Comparison comparison;
  __device__ explicit vset(Comparison wanted) : comparison(wanted) {}
  __device__ int64_t operator()(int64_t left, int64_t right) const { return setp<int64_t>(left, comparison, right); }
};

// The last stage of a scalar instruction: saturation, and a second operation with `other`.
template <class Integer> __device__ inline Register video(int64_t result, Modifiers modifiers = plain) {
  return modifiers & sat ? detail::saturate<Integer>(result) : result;
}
template <class Integer>
__device__ inline Register video_add(int64_t result, Register other, Modifiers modifiers = plain) {
  return add<Integer>(video<Integer>(result, modifiers), other);
}
template <class Integer>
__device__ inline Register video_min(int64_t result, Register other, Modifiers modifiers = plain) {
  return vmin(as<int64_t>(video<Integer>(result, modifiers)), as<Integer>(other));
}
template <class Integer>
__device__ inline Register video_max(int64_t result, Register other, Modifiers modifiers = plain) {
  return vmax(as<int64_t>(video<Integer>(result, modifiers)), as<Integer>(other));
}

// The operations on two halves or four bytes.
#define HIPSHIFT_SIMD(name, count)                                                                                     \
  struct name##count {                                                                                                 \
    static const unsigned elements = count;                                                                            \
    __device__ int64_t operator()(int64_t left, int64_t right) const { return name(left, right); }                     \
  };
#define HIPSHIFT_SIMD_OPERATIONS(count)                                                                                \
  HIPSHIFT_SIMD(vadd, count)                                                                                           \
  HIPSHIFT_SIMD(vsub, count)                                                                                           \
  HIPSHIFT_SIMD(vavrg, count)                                                                                          \
  HIPSHIFT_SIMD(vabsdiff, count)                                                                                       \
  HIPSHIFT_SIMD(vmin, count)                                                                                           \
  HIPSHIFT_SIMD(vmax, count)                                                                                           \
  struct vset##count : vset {                                                                                          \
    static const unsigned elements = count;                                                                            \
    __device__ explicit vset##count(Comparison wanted) : vset(wanted) {}                                               \
  };
HIPSHIFT_SIMD_OPERATIONS(2)
HIPSHIFT_SIMD_OPERATIONS(4)
#undef HIPSHIFT_SIMD_OPERATIONS
#undef HIPSHIFT_SIMD

namespace detail {

// The type of each of `count` elements in a word, with the word's signedness.
template <class Word, unsigned count, class Signed = typename std::conditional<count == 2, int16_t, int8_t>::type>
using element_of = typename std::conditional<std::is_signed<Word>::value, Signed, unsigned_of<Signed>>::type;

template <unsigned count, class Left, class Right>
__device__ inline Register dot(Left left, Right right, unsigned first_byte, Register addend) {
  uint32_t total = as<uint32_t>(addend);
#pragma unroll
  for (unsigned index = 0; index < count; ++index)
    total += part<element_of<Left, count>>(left, index) * part<element_of<Right, 4>>(right, first_byte + index);
  return total;
}

} // namespace detail

// With `accumulate`, the result is the sum of the elements and `addend`.
template <class Word, class Operation, class Left, class Right>
__device__ inline Register simd(Operation operation, Left left, Right right, Register addend,
                                Modifiers modifiers = plain) {
  const unsigned count = Operation::elements;
  uint32_t total = modifiers & accumulate ? as<uint32_t>(addend) : 0;
#pragma unroll
  for (unsigned index = 0; index < count; ++index) {
    const int64_t result = operation(part<detail::element_of<Left, count>>(left, index),
                                     part<detail::element_of<Right, count>>(right, index));
    const uint32_t element =
        as<detail::element_of<uint32_t, count>>(video<detail::element_of<Word, count>>(result, modifiers));
    total += modifiers & accumulate ? static_cast<uint32_t>(result) : element << 32 / count * index;
  }
  return total;
}

template <class Left, class Right> __device__ inline Register dp4a(Left left, Right right, Register addend) {
  return detail::dot<4>(left, right, 0, addend);
}
template <class Word> __device__ inline Register dp4a(Word left, Word right, Register addend) {
  return hipshift::dp4a(left, right, as<Word>(addend));
}
template <class Left, class Right> __device__ inline Register dp2a_lo(Left halves, Right bytes, Register addend) {
  return detail::dot<2>(halves, bytes, 0, addend);
}
template <class Left, class Right> __device__ inline Register dp2a_hi(Left halves, Right bytes, Register addend) {
  return detail::dot<2>(halves, bytes, 2, addend);
}

} // namespace ptx
} // namespace hipshift
#endif // __HIPCC__

#endif // HIPSHIFT_PTX_VIDEO_H
