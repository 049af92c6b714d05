// CUDA's atomic functions that HIP lacks: the block scope, bitwise operations on long long, and vector sums.
#ifndef HIPSHIFT_ATOMIC_H
#define HIPSHIFT_ATOMIC_H

#include "intrinsic.h"

#ifdef HIPSHIFT_GPU_COMPILER
namespace hipshift {

// A template or macro may also be used with types for which the program has overloads of its own.
namespace numeric {
namespace own {

#define HIPSHIFT_OWN_OVERLOAD(name)                                                                                    \
  using ::name;                                                                                                        \
  template <class Value, class Operand>                                                                                \
  __device__ inline auto call_##name(Value *address, Operand value) -> decltype(name(address, value)) {                \
    return name(address, value);                                                                                       \
  }
#define HIPSHIFT_EACH_EXTENDED(Define)                                                                                 \
  Define(atomicAdd) Define(atomicAnd) Define(atomicOr) Define(atomicXor) Define(atomicAdd_system)                      \
      Define(atomicAnd_system) Define(atomicOr_system) Define(atomicXor_system)
HIPSHIFT_EACH_EXTENDED(HIPSHIFT_OWN_OVERLOAD)
#undef HIPSHIFT_OWN_OVERLOAD

} // namespace own
} // namespace numeric

#define HIPSHIFT_OTHER_TYPES(name)                                                                                     \
  template <class Value>                                                                                               \
  __device__ inline auto name(Value *address, numeric::converted<Value> value)                                         \
      -> decltype(numeric::own::call_##name(address, value)) {                                                         \
    return numeric::own::call_##name(address, value);                                                                  \
  }
HIPSHIFT_EACH_EXTENDED(HIPSHIFT_OTHER_TYPES)
#undef HIPSHIFT_OTHER_TYPES
#undef HIPSHIFT_EACH_EXTENDED

#ifdef __HIP_PLATFORM_NVIDIA__

using ::atomicAdd_block;
using ::atomicAnd_block;
using ::atomicCAS_block;
using ::atomicDec_block;
using ::atomicDec_system;
using ::atomicExch_block;
using ::atomicInc_block;
using ::atomicInc_system;
using ::atomicMax_block;
using ::atomicMin_block;
using ::atomicOr_block;
using ::atomicSub_block;
using ::atomicXor_block;

#else

// The attribute keeps the operation correct on managed and mapped memory, as in HIP's own atomics.
#define HIPSHIFT_BLOCK_ATOMIC(name, operation)                                                                         \
  template <class Value> __device__ inline Value name(Value *address, numeric::converted<Value> value) {               \
    [[clang::atomic(fine_grained_memory, remote_memory)]] {                                                            \
      return __hip_atomic_##operation(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);                 \
    }                                                                                                                  \
  }
HIPSHIFT_BLOCK_ATOMIC(atomicAdd_block, fetch_add)
HIPSHIFT_BLOCK_ATOMIC(atomicSub_block, fetch_sub)
HIPSHIFT_BLOCK_ATOMIC(atomicExch_block, exchange)
HIPSHIFT_BLOCK_ATOMIC(atomicMin_block, fetch_min)
HIPSHIFT_BLOCK_ATOMIC(atomicMax_block, fetch_max)
HIPSHIFT_BLOCK_ATOMIC(atomicAnd_block, fetch_and)
HIPSHIFT_BLOCK_ATOMIC(atomicOr_block, fetch_or)
HIPSHIFT_BLOCK_ATOMIC(atomicXor_block, fetch_xor)
#undef HIPSHIFT_BLOCK_ATOMIC

template <class Value>
__device__ inline Value atomicCAS_block(Value *address, numeric::converted<Value> expected,
                                        numeric::converted<Value> desired) {
  __hip_atomic_compare_exchange_strong(address, &expected, desired, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                       __HIP_MEMORY_SCOPE_WORKGROUP);
  return expected;
}

__device__ inline unsigned atomicInc_block(unsigned *address, unsigned limit) {
  return __builtin_amdgcn_atomic_inc32(address, limit, __ATOMIC_RELAXED, "workgroup");
}
__device__ inline unsigned atomicDec_block(unsigned *address, unsigned limit) {
  return __builtin_amdgcn_atomic_dec32(address, limit, __ATOMIC_RELAXED, "workgroup");
}

namespace numeric {

// Replaces a value with a function of it, and returns what it was.
template <int scope, class Bits, class Function> __device__ inline Bits update(Bits *address, Function function) {
  Bits old = __hip_atomic_load(address, __ATOMIC_RELAXED, scope);
  while (!__hip_atomic_compare_exchange_weak(address, &old, function(old), __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope)) {
  }
  return old;
}

} // namespace numeric

// The card's wrapping instructions are not atomic on the host's memory, as PCIe has no such operations.
__device__ inline unsigned atomicInc_system(unsigned *address, unsigned limit) {
  return numeric::update<__HIP_MEMORY_SCOPE_SYSTEM>(address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}
__device__ inline unsigned atomicDec_system(unsigned *address, unsigned limit) {
  return numeric::update<__HIP_MEMORY_SCOPE_SYSTEM>(
      address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
}

#define HIPSHIFT_SIGNED_ATOMIC(name)                                                                                   \
  __device__ inline long long name(long long *address, long long value) {                                              \
    return ::name(reinterpret_cast<unsigned long long *>(address), static_cast<unsigned long long>(value));            \
  }
HIPSHIFT_SIGNED_ATOMIC(atomicAnd)
HIPSHIFT_SIGNED_ATOMIC(atomicOr)
HIPSHIFT_SIGNED_ATOMIC(atomicXor)
HIPSHIFT_SIGNED_ATOMIC(atomicAnd_system)
HIPSHIFT_SIGNED_ATOMIC(atomicOr_system)
HIPSHIFT_SIGNED_ATOMIC(atomicXor_system)
#undef HIPSHIFT_SIGNED_ATOMIC

// As in CUDA, each element is added atomically, but not the vector as a whole.
#define HIPSHIFT_VECTOR_ATOMIC(name)                                                                                   \
  __device__ inline float2 name(float2 *address, float2 value) {                                                       \
    return make_float2(name(&address->x, value.x), name(&address->y, value.y));                                        \
  }                                                                                                                    \
  __device__ inline float4 name(float4 *address, float4 value) {                                                       \
    return make_float4(name(&address->x, value.x), name(&address->y, value.y), name(&address->z, value.z),             \
                       name(&address->w, value.w));                                                                    \
  }
HIPSHIFT_VECTOR_ATOMIC(atomicAdd)
HIPSHIFT_VECTOR_ATOMIC(atomicAdd_block)
HIPSHIFT_VECTOR_ATOMIC(atomicAdd_system)
#undef HIPSHIFT_VECTOR_ATOMIC

#endif
} // namespace hipshift
#endif // HIPSHIFT_GPU_COMPILER

#endif // HIPSHIFT_ATOMIC_H
