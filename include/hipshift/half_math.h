// Arithmetic and comparisons of half, bfloat16 and their pairs that HIP lacks, or computes differently for NaN, for
// the sign of zero or infinity, or in how the halves of a pair combine.
#ifndef HIPSHIFT_HALF_MATH_H
#define HIPSHIFT_HALF_MATH_H

#include "intrinsic.h"
#include "rounding.h"

#ifdef HIPSHIFT_GPU_COMPILER
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

HIPSHIFT_NON_FINITE_BEGIN
namespace hipshift {
#ifdef __HIP_PLATFORM_NVIDIA__

#define HIPSHIFT_UNARY(single, pair, ...)                                                                              \
  HIPSHIFT_FORWARD_TO(single, ::single)                                                                                \
  HIPSHIFT_FORWARD_TO(pair, ::pair)
#define HIPSHIFT_BINARY(single, pair, ...) HIPSHIFT_FORWARD(single) HIPSHIFT_FORWARD(pair)
#define HIPSHIFT_TERNARY(single, pair, ...) HIPSHIFT_FORWARD(single) HIPSHIFT_FORWARD(pair)
#define HIPSHIFT_COMPARISON(name, ...)                                                                                 \
  HIPSHIFT_FORWARD(h##name)                                                                                            \
  HIPSHIFT_FORWARD(h##name##2)                                                                                         \
  HIPSHIFT_FORWARD(h##name##2_mask)                                                                                    \
  HIPSHIFT_FORWARD(hb##name##2)
HIPSHIFT_FORWARD(hfma)
HIPSHIFT_FORWARD(hfma2)
HIPSHIFT_FORWARD(hcmadd)
HIPSHIFT_FORWARD(hisinf)
HIPSHIFT_FORWARD(hisnan2)

#else

namespace numeric {

__host__ __device__ inline float wide(__half value) { return __half2float(value); }
__host__ __device__ inline float wide(__hip_bfloat16 value) { return __bfloat162float(value); }

// The type in which the card compares values of the format.
__host__ __device__ inline _Float16 native(__half value) { return static_cast<__half_raw>(value).data; }
__host__ __device__ inline float native(__hip_bfloat16 value) { return wide(value); }

// These take the format from their first argument.
__host__ __device__ inline __half narrow_like(__half, float value) { return __float2half(value); }
__host__ __device__ inline __hip_bfloat16 narrow_like(__hip_bfloat16, float value) { return __float2bfloat16(value); }

// Clamps to [0, 1]. NaN gives zero.
template <class Single> __host__ __device__ inline Single saturated(Single value) {
  return wide(value) > 1 ? narrow_like(value, 1) : wide(value) > 0 ? value : narrow_like(value, 0);
}
// NaN stays.
template <class Single> __device__ inline Single rectified(Single value) {
  return wide(value) <= 0 ? narrow_like(value, 0) : value;
}

template <class Pair> __host__ __device__ inline Pair flags_like(Pair pair, bool low, bool high) {
  return Pair(narrow_like(pair.x, low), narrow_like(pair.y, high));
}

} // namespace numeric

__device__ inline __half hfma(__half left, __half right, __half addend) { return __hfma(left, right, addend); }
__device__ inline __half2 hfma2(__half2 left, __half2 right, __half2 addend) { return __hfma2(left, right, addend); }

// HIP's rounds twice. That matters only where the float lies halfway between two results.
template <int = 0>
__device__ inline __hip_bfloat16 hfma(__hip_bfloat16 left, __hip_bfloat16 right, __hip_bfloat16 addend) {
  const float first = left, second = right, third = addend;
  float nearest = numeric::fused(first, second, third);
  if (__builtin_expect((__float_as_uint(nearest) & 0xffff) == 0x8000, false)) {
    const float error = numeric::fused_error(first, second, third, nearest);
    nearest = numeric::directed(nearest, error, error > 0 ? round_pos_inf : round_min_inf);
  }
  return __float2bfloat16(nearest);
}
__device__ inline __hip_bfloat162 hfma2(__hip_bfloat162 left, __hip_bfloat162 right, __hip_bfloat162 addend) {
  return __hip_bfloat162(hfma(left.x, right.x, addend.x), hfma(left.y, right.y, addend.y));
}

// Defines for both formats. Those for bfloat16 are templates, so that arguments which fit either one choose half.
#define HIPSHIFT_BOTH_FORMATS(Define, ...)                                                                             \
  Define(, __half, __half2, __VA_ARGS__) Define(template <int = 0>, __hip_bfloat16, __hip_bfloat162, __VA_ARGS__)

// Each defines a function by an expression in its operands, and its twin for pairs.
#define HIPSHIFT_UNARY_IN(Head, Single, Pair, single, pair, ...)                                                       \
  Head __device__ inline Single single(Single value) {                                                                 \
    using namespace numeric;                                                                                           \
    return __VA_ARGS__;                                                                                                \
  }                                                                                                                    \
  Head __device__ inline Pair pair(Pair value) { return Pair(single(value.x), single(value.y)); }
#define HIPSHIFT_BINARY_IN(Head, Single, Pair, single, pair, ...)                                                      \
  Head __host__ __device__ inline Single single(Single left, Single right) {                                           \
    using namespace numeric;                                                                                           \
    return __VA_ARGS__;                                                                                                \
  }                                                                                                                    \
  Head __host__ __device__ inline Pair pair(Pair left, Pair right) {                                                   \
    return Pair(single(left.x, right.x), single(left.y, right.y));                                                     \
  }
#define HIPSHIFT_TERNARY_IN(Head, Single, Pair, single, pair, ...)                                                     \
  Head __device__ inline Single single(Single left, Single right, Single addend) {                                     \
    using namespace numeric;                                                                                           \
    return __VA_ARGS__;                                                                                                \
  }                                                                                                                    \
  Head __device__ inline Pair pair(Pair left, Pair right, Pair addend) {                                               \
    return Pair(single(left.x, right.x, addend.x), single(left.y, right.y, addend.y));                                 \
  }
// A comparison of pairs gives a pair of flags, a mask, or whether it holds for both halves.
#define HIPSHIFT_COMPARISON_IN(Head, Single, Pair, name, ...)                                                          \
  Head __host__ __device__ inline bool h##name(Single first, Single second) {                                          \
    const float left = numeric::wide(first), right = numeric::wide(second);                                            \
    return __VA_ARGS__;                                                                                                \
  }                                                                                                                    \
  Head __host__ __device__ inline Pair h##name##2(Pair left, Pair right) {                                             \
    return numeric::flags_like(left, h##name(left.x, right.x), h##name(left.y, right.y));                              \
  }                                                                                                                    \
  Head __host__ __device__ inline unsigned h##name##2_mask(Pair left, Pair right) {                                    \
    return (h##name(left.x, right.x) ? 0xffffu : 0) | (h##name(left.y, right.y) ? 0xffff0000u : 0);                    \
  }                                                                                                                    \
  Head __host__ __device__ inline bool hb##name##2(Pair left, Pair right) {                                            \
    return h##name(left.x, right.x) && h##name(left.y, right.y);                                                       \
  }
#define HIPSHIFT_OTHERS_IN(Head, Single, Pair, ...)                                                                    \
  Head __host__ __device__ inline int hisinf(Single value) { return __builtin_isinf_sign(numeric::wide(value)); }      \
  Head __host__ __device__ inline Pair hisnan2(Pair value) {                                                           \
    return numeric::flags_like(value, __hisnan(value.x), __hisnan(value.y));                                           \
  }                                                                                                                    \
  Head __device__ inline Pair hcmadd(Pair left, Pair right, Pair addend) {                                             \
    return Pair(hfma(__hneg(left.y), right.y, hfma(left.x, right.x, addend.x)),                                        \
                hfma(left.y, right.x, hfma(left.x, right.y, addend.y)));                                               \
  }

#define HIPSHIFT_UNARY(...) HIPSHIFT_BOTH_FORMATS(HIPSHIFT_UNARY_IN, __VA_ARGS__)
#define HIPSHIFT_BINARY(...) HIPSHIFT_BOTH_FORMATS(HIPSHIFT_BINARY_IN, __VA_ARGS__)
#define HIPSHIFT_TERNARY(...) HIPSHIFT_BOTH_FORMATS(HIPSHIFT_TERNARY_IN, __VA_ARGS__)
#define HIPSHIFT_COMPARISON(...) HIPSHIFT_BOTH_FORMATS(HIPSHIFT_COMPARISON_IN, __VA_ARGS__)
HIPSHIFT_BOTH_FORMATS(HIPSHIFT_OTHERS_IN, )

#endif

HIPSHIFT_UNARY(htanh, h2tanh, narrow_like(value, ::tanhf(wide(value))))
HIPSHIFT_UNARY(htanh_approx, h2tanh_approx, htanh(value))

HIPSHIFT_BINARY(hadd_sat, hadd2_sat, saturated(__hadd(left, right)))
HIPSHIFT_BINARY(hsub_sat, hsub2_sat, saturated(__hsub(left, right)))
HIPSHIFT_BINARY(hmul_sat, hmul2_sat, saturated(__hmul(left, right)))
HIPSHIFT_TERNARY(hfma_sat, hfma2_sat, saturated(hfma(left, right, addend)))
HIPSHIFT_TERNARY(hfma_relu, hfma2_relu, rectified(hfma(left, right, addend)))

// Negative zero is less than positive zero. A NaN loses to a number, except in the _nan forms.
HIPSHIFT_BINARY(hmax, hmax2, narrow_like(left, __builtin_elementwise_maximumnum(native(left), native(right))))
HIPSHIFT_BINARY(hmin, hmin2, narrow_like(left, __builtin_elementwise_minimumnum(native(left), native(right))))
HIPSHIFT_BINARY(hmax_nan, hmax2_nan, narrow_like(left, __builtin_elementwise_maximum(wide(left), wide(right))))
HIPSHIFT_BINARY(hmin_nan, hmin2_nan, narrow_like(left, __builtin_elementwise_minimum(wide(left), wide(right))))

// With a NaN, only the unordered comparisons hold, whose names end in u.
HIPSHIFT_COMPARISON(eq, left == right)
HIPSHIFT_COMPARISON(ne, (left < right || left > right))
HIPSHIFT_COMPARISON(lt, left < right)
HIPSHIFT_COMPARISON(le, left <= right)
HIPSHIFT_COMPARISON(gt, left > right)
HIPSHIFT_COMPARISON(ge, left >= right)
HIPSHIFT_COMPARISON(equ, !(left < right || left > right))
HIPSHIFT_COMPARISON(neu, left != right)
HIPSHIFT_COMPARISON(ltu, !(left >= right))
HIPSHIFT_COMPARISON(leu, !(left > right))
HIPSHIFT_COMPARISON(gtu, !(left <= right))
HIPSHIFT_COMPARISON(geu, !(left < right))

#undef HIPSHIFT_UNARY
#undef HIPSHIFT_BINARY
#undef HIPSHIFT_TERNARY
#undef HIPSHIFT_COMPARISON
#undef HIPSHIFT_UNARY_IN
#undef HIPSHIFT_BINARY_IN
#undef HIPSHIFT_TERNARY_IN
#undef HIPSHIFT_COMPARISON_IN
#undef HIPSHIFT_OTHERS_IN
#undef HIPSHIFT_BOTH_FORMATS

} // namespace hipshift
HIPSHIFT_NON_FINITE_END
#endif // HIPSHIFT_GPU_COMPILER

#endif // HIPSHIFT_HALF_MATH_H
