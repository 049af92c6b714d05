// libcu++'s cuda::atomic and cuda::atomic_ref, which name the threads that an operation is atomic for.
#ifndef HIPSHIFT_SCOPED_ATOMIC_H
#define HIPSHIFT_SCOPED_ATOMIC_H

#include "intrinsic.h"

#ifdef __cplusplus
#ifdef __HIP_PLATFORM_NVIDIA__
#include <cuda/atomic>

namespace hipshift {
using cuda::atomic;
using cuda::atomic_ref;
using cuda::atomic_thread_fence;
using cuda::memory_order;
using cuda::memory_order_acq_rel;
using cuda::memory_order_acquire;
using cuda::memory_order_consume;
using cuda::memory_order_relaxed;
using cuda::memory_order_release;
using cuda::memory_order_seq_cst;
using cuda::thread_scope;
using cuda::thread_scope_block;
using cuda::thread_scope_device;
using cuda::thread_scope_system;
using cuda::thread_scope_thread;
} // namespace hipshift

#else
#include <cstddef>
#include <type_traits>

// Calls one of Clang's atomic built-ins for the `scope` at hand. On the host every scope is the system's.
#ifdef __HIP_DEVICE_COMPILE__
#define HIPSHIFT_ATOMIC(operation, ...)                                                                                \
  __scoped_atomic_##operation(__VA_ARGS__, scope == thread_scope_system   ? __MEMORY_SCOPE_SYSTEM                      \
                                           : scope == thread_scope_device ? __MEMORY_SCOPE_DEVICE                      \
                                           : scope == thread_scope_block  ? __MEMORY_SCOPE_WRKGRP                      \
                                                                          : __MEMORY_SCOPE_SINGLE)
#else
#define HIPSHIFT_ATOMIC(operation, ...) __atomic_##operation(__VA_ARGS__)
#endif

namespace hipshift {

enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread = 10 };

enum memory_order {
  memory_order_relaxed = __ATOMIC_RELAXED,
  memory_order_consume = __ATOMIC_CONSUME,
  memory_order_acquire = __ATOMIC_ACQUIRE,
  memory_order_release = __ATOMIC_RELEASE,
  memory_order_acq_rel = __ATOMIC_ACQ_REL,
  memory_order_seq_cst = __ATOMIC_SEQ_CST,
};

HIPSHIFT_HOST_DEVICE inline void atomic_thread_fence(memory_order order, thread_scope scope = thread_scope_system) {
  static_cast<void>(scope);
  HIPSHIFT_ATOMIC(thread_fence, order);
}

namespace numeric {

// The operations of both classes, on the value at `Owner::address()`. They are const because a reference's are.
template <class Owner, class Value, thread_scope scope> class atomic_operations {
  static_assert(sizeof(Value) <= 8, "AMD GPUs have no atomics of more than 64 bits");

public:
  using value_type = Value;
  using difference_type = typename std::conditional<std::is_pointer<Value>::value, std::ptrdiff_t, Value>::type;
  static constexpr bool is_always_lock_free = true;

  HIPSHIFT_HOST_DEVICE bool is_lock_free() const { return true; }

  HIPSHIFT_HOST_DEVICE Value load(memory_order order = memory_order_seq_cst) const {
    Value value;
    HIPSHIFT_ATOMIC(load, target(), &value, order);
    return value;
  }
  HIPSHIFT_HOST_DEVICE void store(Value value, memory_order order = memory_order_seq_cst) const {
    HIPSHIFT_ATOMIC(store, target(), &value, order);
  }
  HIPSHIFT_HOST_DEVICE Value exchange(Value value, memory_order order = memory_order_seq_cst) const {
    Value old;
    HIPSHIFT_ATOMIC(exchange, target(), &value, &old, order);
    return old;
  }
  HIPSHIFT_HOST_DEVICE operator Value() const { return load(); }

#define HIPSHIFT_COMPARE_EXCHANGE(name, weak)                                                                          \
  HIPSHIFT_HOST_DEVICE bool name(Value &expected, Value desired, memory_order success, memory_order failure) const {   \
    return HIPSHIFT_ATOMIC(compare_exchange, target(), &expected, &desired, weak, success, failure);                   \
  }                                                                                                                    \
  HIPSHIFT_HOST_DEVICE bool name(Value &expected, Value desired, memory_order order = memory_order_seq_cst) const {    \
    return name(expected, desired, order, without_release(order));                                                     \
  }
  HIPSHIFT_COMPARE_EXCHANGE(compare_exchange_weak, true)
  HIPSHIFT_COMPARE_EXCHANGE(compare_exchange_strong, false)
#undef HIPSHIFT_COMPARE_EXCHANGE

  // GCC has no built-ins for floats or extremes, so the host repeats a compare-exchange.
#ifdef __HIP_DEVICE_COMPILE__
#define HIPSHIFT_FETCH(name, Operand, ...)                                                                             \
  HIPSHIFT_HOST_DEVICE Value name(Operand operand, memory_order order = memory_order_seq_cst) const {                  \
    [[clang::atomic(fine_grained_memory, remote_memory)]] {                                                            \
      return HIPSHIFT_ATOMIC(name, target(), operand * unit(Value()), order);                                          \
    }                                                                                                                  \
  }
#else
#define HIPSHIFT_FETCH(name, Operand, ...)                                                                             \
  HIPSHIFT_HOST_DEVICE Value name(Operand operand, memory_order order = memory_order_seq_cst) const {                  \
    Value old = load(memory_order_relaxed);                                                                            \
    while (!compare_exchange_weak(old, static_cast<Value>(__VA_ARGS__), order)) {                                      \
    }                                                                                                                  \
    return old;                                                                                                        \
  }
#endif
  HIPSHIFT_FETCH(fetch_add, difference_type, old + operand)
  HIPSHIFT_FETCH(fetch_sub, difference_type, old - operand)
  HIPSHIFT_FETCH(fetch_and, Value, (old & operand))
  HIPSHIFT_FETCH(fetch_or, Value, old | operand)
  HIPSHIFT_FETCH(fetch_xor, Value, old ^ operand)
  HIPSHIFT_FETCH(fetch_min, Value, operand < old ? operand : old)
  HIPSHIFT_FETCH(fetch_max, Value, operand > old ? operand : old)
#undef HIPSHIFT_FETCH

  HIPSHIFT_HOST_DEVICE Value operator+=(difference_type operand) const { return fetch_add(operand) + operand; }
  HIPSHIFT_HOST_DEVICE Value operator-=(difference_type operand) const { return fetch_sub(operand) - operand; }
  HIPSHIFT_HOST_DEVICE Value operator&=(Value operand) const { return fetch_and(operand) & operand; }
  HIPSHIFT_HOST_DEVICE Value operator|=(Value operand) const { return fetch_or(operand) | operand; }
  HIPSHIFT_HOST_DEVICE Value operator^=(Value operand) const { return fetch_xor(operand) ^ operand; }
  HIPSHIFT_HOST_DEVICE Value operator++() const { return *this += 1; }
  HIPSHIFT_HOST_DEVICE Value operator--() const { return *this -= 1; }
  HIPSHIFT_HOST_DEVICE Value operator++(int) const { return fetch_add(1); }
  HIPSHIFT_HOST_DEVICE Value operator--(int) const { return fetch_sub(1); }

private:
  HIPSHIFT_HOST_DEVICE Value *target() const { return static_cast<const Owner *>(this)->address(); }

  HIPSHIFT_HOST_DEVICE static memory_order without_release(memory_order order) {
    return order == memory_order_acq_rel   ? memory_order_acquire
           : order == memory_order_release ? memory_order_relaxed
                                           : order;
  }

  // The built-ins count a pointer's steps in bytes.
  template <class Other> HIPSHIFT_HOST_DEVICE static int unit(Other) { return 1; }
  template <class Pointee> HIPSHIFT_HOST_DEVICE static int unit(Pointee *) { return sizeof(Pointee); }
};

} // namespace numeric

template <class Value, thread_scope scope = thread_scope_system>
class atomic : public numeric::atomic_operations<atomic<Value, scope>, Value, scope> {
public:
  atomic() = default;
  HIPSHIFT_HOST_DEVICE constexpr atomic(Value initial) : value(initial) {}
  atomic(const atomic &) = delete;
  atomic &operator=(const atomic &) = delete;

  HIPSHIFT_HOST_DEVICE Value operator=(Value desired) {
    this->store(desired);
    return desired;
  }

private:
  friend class numeric::atomic_operations<atomic, Value, scope>;
  HIPSHIFT_HOST_DEVICE Value *address() const { return const_cast<Value *>(&value); }

  alignas(sizeof(Value)) Value value;
};

template <class Value, thread_scope scope = thread_scope_system>
class atomic_ref : public numeric::atomic_operations<atomic_ref<Value, scope>, Value, scope> {
public:
  static constexpr std::size_t required_alignment = sizeof(Value);

  HIPSHIFT_HOST_DEVICE explicit constexpr atomic_ref(Value &value) : pointer(&value) {}
  atomic_ref(const atomic_ref &) = default;
  atomic_ref &operator=(const atomic_ref &) = delete;

  HIPSHIFT_HOST_DEVICE Value operator=(Value desired) const {
    this->store(desired);
    return desired;
  }

private:
  friend class numeric::atomic_operations<atomic_ref, Value, scope>;
  HIPSHIFT_HOST_DEVICE Value *address() const { return pointer; }

  Value *pointer;
};

} // namespace hipshift

#undef HIPSHIFT_ATOMIC
#endif
#endif // __cplusplus

#endif // HIPSHIFT_SCOPED_ATOMIC_H
