// What translated inline PTX is written in. An instruction is a function of the same name, its type is the template
// argument, and its modifiers come last: `add.rz.f32 d, a, b` is `d = ptx::add<float>(a, b, ptx::rz)`.
#ifndef HIPSHIFT_PTX_H
#define HIPSHIFT_PTX_H

#include "execution.h"
#include "intrinsic.h"

#ifdef __cplusplus
#include <stdint.h>
#include <type_traits>

namespace hipshift {
namespace ptx {

// For an asm statement with no instructions: the optimiser must assume that `value` is read, or read and changed.
template <class Value> HIPSHIFT_HOST_DEVICE inline void use(Value value) {
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__)
  __asm__ __volatile__("" : : "v"(value));
#else
  volatile Value copy = value;
  (void)copy;
#endif
}
template <class Value> HIPSHIFT_HOST_DEVICE inline void pin(Value &value) {
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__)
  __asm__ __volatile__("" : "+v"(value));
#else
  volatile Value copy = value;
  value = copy;
#endif
}

#ifdef __HIPCC__

// Untyped bits, as in a PTX register. Any integer, floating-point value or pointer goes in and comes out unchanged.
class Register {
  template <class Value>
  using is_whole = std::integral_constant<bool, std::is_integral<Value>::value || std::is_enum<Value>::value>;

public:
  __device__ Register() : bits(0) {}
  template <class Value> __device__ Register(Value value) : bits(extend(value, is_whole<Value>())) {}

  template <class Value, class = typename std::enable_if<std::is_scalar<Value>::value>::type>
  __device__ operator Value() const {
    return as<Value>();
  }
  template <class Value> __device__ Value as() const { return cut<Value>(is_whole<Value>()); }

private:
  template <class Value> __device__ static uint64_t extend(Value value, std::true_type) {
    return static_cast<uint64_t>(value);
  }
  template <class Value> __device__ static uint64_t extend(Value value, std::false_type) {
    static_assert(sizeof value <= sizeof(uint64_t), "an operand has at most 64 bits");
    uint64_t result = 0;
    __builtin_memcpy(&result, &value, sizeof value);
    return result;
  }
  template <class Value> __device__ Value cut(std::true_type) const { return static_cast<Value>(bits); }
  template <class Value> __device__ Value cut(std::false_type) const {
    Value value;
    __builtin_memcpy(&value, &bits, sizeof value);
    return value;
  }

  uint64_t bits;
};

template <class Value> __device__ inline Value as(Register source) { return source.as<Value>(); }

// Element `index` of a register that holds several.
template <class Element> __device__ inline Element part(Register source, unsigned index) {
  return as<Element>(as<uint64_t>(source) >> index * 8 * sizeof(Element));
}

// PTX's types that C++ lacks.
struct f16 {
  uint16_t bits;
};
struct bf16 {
  uint16_t bits;
};
struct tf32 {
  uint32_t bits;
};
struct e4m3 {
  uint8_t bits;
};
struct e5m2 {
  uint8_t bits;
};
template <class Half> struct pair {
  using half_type = Half;
  Half low, high;
};
using f16x2 = pair<f16>;
using bf16x2 = pair<bf16>;
using e4m3x2 = pair<e4m3>;
using e5m2x2 = pair<e5m2>;

enum Modifiers : unsigned {
  plain = 0,
  // Rounding towards zero, minus infinity or plus infinity, or to nearest with ties away from zero.
  rz = 1u << 0,
  rm = 1u << 1,
  rp = 1u << 2,
  rna = 1u << 3,
  // Rounding to an integer.
  rni = 1u << 4,
  rzi = 1u << 5,
  rmi = 1u << 6,
  rpi = 1u << 7,
  ftz = 1u << 8,
  sat = 1u << 9,
  satfinite = 1u << 10,
  relu = 1u << 11,
  keep_nan = 1u << 12,
  approx = 1u << 13,
  accumulate = 1u << 14,
  // Memory accesses. Their scope is the device, unless it is `cta` or `sys`.
  uncached = 1u << 15,
  relaxed = 1u << 16,
  acquire = 1u << 17,
  release = 1u << 18,
  acq_rel = acquire | release,
  cta = 1u << 19,
  sys = 1u << 20,
};

__device__ constexpr Modifiers operator|(Modifiers left, Modifiers right) {
  return static_cast<Modifiers>(static_cast<unsigned>(left) | right);
}

// Each is the set of outcomes for which it holds.
enum Comparison : unsigned {
  lt = 1,
  eq = 2,
  gt = 4,
  nan = 8,
  le = lt | eq,
  ge = gt | eq,
  ne = lt | gt,
  num = lt | eq | gt,
  equ = eq | nan,
  neu = ne | nan,
  ltu = lt | nan,
  leu = le | nan,
  gtu = gt | nan,
  geu = ge | nan,
  lo = lt,
  ls = le,
  hi = gt,
  hs = ge,
};

namespace detail {

template <bool condition> using enable = typename std::enable_if<condition, Register>::type;
template <class Value> using if_integer = enable<std::is_integral<Value>::value>;
template <class Value> using if_real = enable<std::is_floating_point<Value>::value>;
template <class Value> using if_narrow = enable<std::is_class<Value>::value>;

// With `ftz`, a subnormal number is a zero of the same sign.
template <class Value> __device__ inline Value flush(Value value, Modifiers) { return value; }
__device__ inline float flush(float value, Modifiers modifiers) {
  const uint32_t bits = as<uint32_t>(value);
  return modifiers & ftz && (bits & 0x7f800000) == 0 ? as<float>(bits & 0x80000000) : value;
}
template <class Value> __device__ inline Value read(Register source, Modifiers modifiers) {
  return flush(as<Value>(source), modifiers);
}

// The value of an integer type that is nearest to `value`.
template <class Integer> __device__ inline Integer saturate(int64_t value) {
  const int64_t highest = static_cast<int64_t>(~0ull >> (64 - 8 * sizeof(Integer) + std::is_signed<Integer>::value));
  const int64_t lowest = std::is_signed<Integer>::value ? -highest - 1 : 0;
  return static_cast<Integer>(value < lowest ? lowest : sizeof(Integer) < 8 && value > highest ? highest : value);
}

// Gives each of the outputs its element of `values`.
__device__ inline void assign(const Register *) {}
template <class First, class... Rest>
__device__ inline void assign(const Register *values, First &&first, Rest &&...rest) {
  first = *values;
  assign(values + 1, rest...);
}

__device__ inline unsigned thread_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

} // namespace detail

__device__ inline Register mov(Register source) { return source; }

// `mov d, {a, b}` and `mov {a, b}, d`. The first part is the least significant.
template <class Whole, class... Parts> __device__ inline Register pack(Parts... parts) {
  const Register values[] = {parts...};
  const unsigned width = 8 * sizeof(Whole) / sizeof...(Parts);
  uint64_t whole = 0;
#pragma unroll
  for (unsigned index = 0; index < sizeof...(Parts); ++index)
    whole |= (as<uint64_t>(values[index]) & ~0ull >> (64 - width)) << index * width;
  return whole;
}
template <class Whole, class... Parts> __device__ inline void unpack(Register whole, Parts &&...parts) {
  const unsigned width = 8 * sizeof(Whole) / sizeof...(Parts);
  Register values[sizeof...(Parts)];
#pragma unroll
  for (unsigned index = 0; index < sizeof...(Parts); ++index)
    values[index] = as<uint64_t>(whole) >> index * width & ~0ull >> (64 - width);
  detail::assign(values, parts...);
}

template <class Value>
__device__ inline bool setp(Register left, Comparison comparison, Register right, Modifiers modifiers = plain) {
  const Value first = detail::read<Value>(left, modifiers), second = detail::read<Value>(right, modifiers);
  return (comparison & (first < second ? lt : first == second ? eq : first > second ? gt : nan)) != 0;
}

// 1.0 or all ones, or else zero.
template <class Value> __device__ inline Register set(bool condition) {
  return static_cast<Value>(!condition ? 0 : std::is_integral<Value>::value ? -1 : 1);
}

__device__ inline Register selp(Register if_true, Register if_false, bool condition) {
  return as<uint64_t>(condition ? if_true : if_false);
}

using hipshift::trap;
__device__ inline void nanosleep(Register nanoseconds) { hipshift::nanosleep(as<unsigned>(nanoseconds)); }

// These let a kernel overlap the one before it in its stream, which in HIP has always finished.
__device__ inline void griddepcontrol_wait() {}
__device__ inline void griddepcontrol_launch_dependents() {}

#endif // __HIPCC__

} // namespace ptx
} // namespace hipshift
#endif // __cplusplus

#endif // HIPSHIFT_PTX_H
