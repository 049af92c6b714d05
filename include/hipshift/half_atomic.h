// atomicAdd for half, bfloat16 and their pairs. HIP has only unsafeAtomicAdd, which also rewrites the neighbour of a
// single value.
#ifndef HIPSHIFT_HALF_ATOMIC_H
#define HIPSHIFT_HALF_ATOMIC_H

#include "atomic.h"

#ifdef HIPSHIFT_GPU_COMPILER
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#ifndef __HIP_PLATFORM_NVIDIA__
namespace hipshift {
namespace numeric {

template <class Single> __device__ inline Single add_by_exchange(Single *address, Single value) {
  using Bits = unsigned short;
  const auto add = [=](Bits old) { return bits_as<Bits>(__hadd(bits_as<Single>(old), value)); };
  return bits_as<Single>(numeric::update<__HIP_MEMORY_SCOPE_AGENT>(reinterpret_cast<Bits *>(address), add));
}

} // namespace numeric

__device__ inline __half atomicAdd(__half *address, __half value) { return numeric::add_by_exchange(address, value); }
__device__ inline __hip_bfloat16 atomicAdd(__hip_bfloat16 *address, __hip_bfloat16 value) {
  return numeric::add_by_exchange(address, value);
}

// For pairs, unsafeAtomicAdd is the card's packed instruction where it has one, and else a compare-exchange loop.
__device__ inline __half2 atomicAdd(__half2 *address, __half2 value) { return unsafeAtomicAdd(address, value); }
__device__ inline __hip_bfloat162 atomicAdd(__hip_bfloat162 *address, __hip_bfloat162 value) {
  return unsafeAtomicAdd(address, value);
}

} // namespace hipshift
#endif
#endif // HIPSHIFT_GPU_COMPILER

#endif // HIPSHIFT_HALF_ATOMIC_H
