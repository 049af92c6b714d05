// PTX's atom and red. Each function returns the value that it found.
#ifndef HIPSHIFT_PTX_ATOMIC_H
#define HIPSHIFT_PTX_ATOMIC_H

#include "atomic.h"
#include "ptx_half.h"
#include "ptx_memory.h"

#ifdef __HIPCC__
namespace hipshift {
namespace ptx {

namespace detail {

// The type for which HIP's atomic functions are overloaded.
template <class Value> struct atomic {
  using type = Value;
};
template <> struct atomic<long> {
  using type = long long;
};
template <> struct atomic<unsigned long> {
  using type = unsigned long long;
};

// Makes a relaxed operation a release, an acquire, or both.
template <class Operation> __device__ inline Register ordered(Modifiers modifiers, Operation operation) {
  fence_if(release, modifiers);
  const Register found = operation();
  fence_if(acquire, modifiers);
  return found;
}

// Replaces a value with a function of it, within the aligned word that holds it.
template <class Value, class Function>
__device__ inline Register update(void *address, Modifiers modifiers, Function function) {
  static_assert(sizeof(Value) <= sizeof(unsigned), "the value must fit in a word");
  const unsigned offset = sizeof(Value) == sizeof(unsigned) ? 0 : as<unsigned>(address) & 2;
  const unsigned mask = ~0u >> (32 - 8 * sizeof(Value)) << 8 * offset;
  unsigned *const word = reinterpret_cast<unsigned *>(static_cast<char *>(address) - offset);
  return ordered(modifiers, [=]() -> Register {
    unsigned found = *static_cast<volatile unsigned *>(word), expected;
    do {
      expected = found;
      const unsigned desired =
          (expected & ~mask) | (as<unsigned>(function(as<Value>(expected >> 8 * offset))) << 8 * offset & mask);
      found = modifiers & sys ? ::atomicCAS_system(word, expected, desired) : ::atomicCAS(word, expected, desired);
    } while (found != expected);
    return as<Value>(found >> 8 * offset);
  });
}

} // namespace detail

#define HIPSHIFT_ATOMIC(name, function)                                                                                \
  template <class Value>                                                                                               \
  __device__ inline Register name(void *address, Register operand, Modifiers modifiers = plain) {                      \
    using Word = typename detail::atomic<Value>::type;                                                                 \
    Word *const word = static_cast<Word *>(address);                                                                   \
    return detail::ordered(modifiers, [=] {                                                                            \
      return modifiers & sys ? ::function##_system(word, as<Word>(operand)) : ::function(word, as<Word>(operand));     \
    });                                                                                                                \
  }
HIPSHIFT_ATOMIC(atom_add, atomicAdd)
HIPSHIFT_ATOMIC(atom_min, atomicMin)
HIPSHIFT_ATOMIC(atom_max, atomicMax)
HIPSHIFT_ATOMIC(atom_and, atomicAnd)
HIPSHIFT_ATOMIC(atom_or, atomicOr)
HIPSHIFT_ATOMIC(atom_xor, atomicXor)
HIPSHIFT_ATOMIC(atom_exch, atomicExch)
#undef HIPSHIFT_ATOMIC

template <class Value>
__device__ inline detail::enable<sizeof(Value) != 2> atom_cas(void *address, Register expected, Register desired,
                                                              Modifiers modifiers = plain) {
  using Word = typename detail::atomic<Value>::type;
  Word *const word = static_cast<Word *>(address);
  const Word from = as<Word>(expected), to = as<Word>(desired);
  return detail::ordered(
      modifiers, [=] { return modifiers & sys ? ::atomicCAS_system(word, from, to) : ::atomicCAS(word, from, to); });
}
template <class Value>
__device__ inline detail::enable<sizeof(Value) == 2> atom_cas(void *address, Register expected, Register desired,
                                                              Modifiers modifiers = plain) {
  return detail::update<Value>(address, modifiers,
                               [=](Value found) { return selp(desired, found, found == as<Value>(expected)); });
}

template <class Narrow>
__device__ inline Register atom_add_noftz(void *address, Register operand, Modifiers modifiers = plain) {
  return detail::update<Narrow>(address, modifiers, [=](Narrow found) { return add<Narrow>(found, operand); });
}

// These count up to `limit` or down from it, and wrap around.
__device__ inline Register atom_inc(void *address, Register limit, Modifiers modifiers = plain) {
  unsigned *const word = static_cast<unsigned *>(address);
  const unsigned last = as<unsigned>(limit);
  return detail::ordered(
      modifiers, [=] { return modifiers & sys ? hipshift::atomicInc_system(word, last) : ::atomicInc(word, last); });
}
__device__ inline Register atom_dec(void *address, Register limit, Modifiers modifiers = plain) {
  unsigned *const word = static_cast<unsigned *>(address);
  const unsigned last = as<unsigned>(limit);
  return detail::ordered(
      modifiers, [=] { return modifiers & sys ? hipshift::atomicDec_system(word, last) : ::atomicDec(word, last); });
}

} // namespace ptx
} // namespace hipshift
#endif // __HIPCC__

#endif // HIPSHIFT_PTX_ATOMIC_H
