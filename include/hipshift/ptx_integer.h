// PTX's integer arithmetic, carry chains and bit manipulation.
#ifndef HIPSHIFT_PTX_INTEGER_H
#define HIPSHIFT_PTX_INTEGER_H

#include "integer.h"
#include "ptx.h"

#ifdef __HIPCC__
namespace hipshift {
namespace ptx {

namespace detail {

template <class Integer> using unsigned_of = typename std::make_unsigned<Integer>::type;

// Widened by the type's own sign, to where arithmetic wraps.
template <class Integer> __device__ inline uint64_t wide(Register source) {
  return static_cast<uint64_t>(as<Integer>(source));
}

__device__ inline uint64_t low_bits(unsigned count) { return count < 64 ? (1ull << count) - 1 : ~0ull; }

__device__ inline uint32_t choose(uint32_t mask, uint32_t where_set, uint32_t where_clear) {
  return where_clear ^ (mask & (where_set ^ where_clear));
}

// Any function of two bits, from the four low bits of `rows`. It has no loop, since a hash inlines it thousands of
// times.
__device__ inline uint32_t look_up(uint32_t high, uint32_t low, uint32_t rows) {
  return choose(high, choose(low, rows & 8 ? ~0u : 0, rows & 4 ? ~0u : 0),
                choose(low, rows & 2 ? ~0u : 0, rows & 1 ? ~0u : 0));
}

// Fills each byte whose lowest bit is set, and clears the others.
__device__ inline uint32_t spread(uint32_t bytes) { return (bytes & 0x01010101) * 0xff; }

// A thread's carry flag. It is in shared memory so that a chain can run through separate statements and functions.
// Where the optimiser sees a whole chain, it keeps the flag in a register. The array then disappears, unless other
// units' device code could read it.
#if !defined(__CLANG_RDC__) && !defined(__CUDACC_RDC__)
static
#endif
    __device__ __forceinline__ bool &carry() {
  __shared__ bool flags[1024];
  return flags[thread_in_block()];
}

template <class Integer>
__device__ __forceinline__ Register add_with_carry(Register left, Register right, bool carry_in) {
  using Bits = unsigned_of<Integer>;
  const Bits partial = as<Bits>(left) + as<Bits>(right), total = partial + carry_in;
  carry() = (partial < as<Bits>(left)) | (total < partial);
  return total;
}

} // namespace detail

#define HIPSHIFT_INTEGER template <class Integer> __device__ inline detail::if_integer<Integer>

HIPSHIFT_INTEGER add(Register left, Register right) { return as<Integer>(as<uint64_t>(left) + as<uint64_t>(right)); }
HIPSHIFT_INTEGER sub(Register left, Register right) { return as<Integer>(as<uint64_t>(left) - as<uint64_t>(right)); }
HIPSHIFT_INTEGER neg(Register value) { return sub<Integer>(0, value); }
HIPSHIFT_INTEGER absolute(Register value) { return as<Integer>(value) < 0 ? neg<Integer>(value) : value; }
HIPSHIFT_INTEGER minimum(Register left, Register right) { return selp(left, right, setp<Integer>(left, lt, right)); }
HIPSHIFT_INTEGER maximum(Register left, Register right) { return selp(left, right, setp<Integer>(left, gt, right)); }
HIPSHIFT_INTEGER sad(Register left, Register right, Register addend) {
  return add<Integer>(sub<Integer>(maximum<Integer>(left, right), minimum<Integer>(left, right)), addend);
}

__device__ inline Register add_sat(Register left, Register right) {
  return detail::saturate<int32_t>(static_cast<int64_t>(as<int32_t>(left)) + as<int32_t>(right));
}
__device__ inline Register sub_sat(Register left, Register right) {
  return detail::saturate<int32_t>(static_cast<int64_t>(as<int32_t>(left)) - as<int32_t>(right));
}

// PTX leaves division by zero unspecified, but it does not stop the program.
HIPSHIFT_INTEGER div(Register left, Register right) {
  if (as<Integer>(right) == 0) return -1;
  if (std::is_signed<Integer>::value && as<Integer>(right) == static_cast<Integer>(-1)) return neg<Integer>(left);
  return static_cast<Integer>(as<Integer>(left) / as<Integer>(right));
}
HIPSHIFT_INTEGER rem(Register left, Register right) {
  if (as<Integer>(right) == 0) return -1;
  if (std::is_signed<Integer>::value && as<Integer>(right) == static_cast<Integer>(-1)) return 0;
  return static_cast<Integer>(as<Integer>(left) % as<Integer>(right));
}

HIPSHIFT_INTEGER mul_wide(Register left, Register right) {
  return detail::wide<Integer>(left) * detail::wide<Integer>(right);
}
HIPSHIFT_INTEGER mul_lo(Register left, Register right) { return as<Integer>(mul_wide<Integer>(left, right)); }
HIPSHIFT_INTEGER mul_hi(Register left, Register right) {
  if (sizeof(Integer) < 8) return part<Integer>(mul_wide<Integer>(left, right), 1);
  if (std::is_signed<Integer>::value) return __mul64hi(as<long long>(left), as<long long>(right));
  return __umul64hi(as<unsigned long long>(left), as<unsigned long long>(right));
}
HIPSHIFT_INTEGER mad_wide(Register left, Register right, Register addend) {
  return add<uint64_t>(mul_wide<Integer>(left, right), addend);
}
HIPSHIFT_INTEGER mad_lo(Register left, Register right, Register addend) {
  return add<Integer>(mul_lo<Integer>(left, right), addend);
}
HIPSHIFT_INTEGER mad_hi(Register left, Register right, Register addend) {
  return add<Integer>(mul_hi<Integer>(left, right), addend);
}

// As in NVIDIA's hardware, a subtraction adds the complement, so the flag is set where there is no borrow.
HIPSHIFT_INTEGER add_cc(Register left, Register right) { return detail::add_with_carry<Integer>(left, right, false); }
HIPSHIFT_INTEGER addc_cc(Register left, Register right) {
  return detail::add_with_carry<Integer>(left, right, detail::carry());
}
HIPSHIFT_INTEGER addc(Register left, Register right) {
  return add<Integer>(add<Integer>(left, right), detail::carry());
}
HIPSHIFT_INTEGER sub_cc(Register left, Register right) {
  return detail::add_with_carry<Integer>(left, ~as<uint64_t>(right), true);
}
HIPSHIFT_INTEGER subc_cc(Register left, Register right) { return addc_cc<Integer>(left, ~as<uint64_t>(right)); }
HIPSHIFT_INTEGER subc(Register left, Register right) { return addc<Integer>(left, ~as<uint64_t>(right)); }

__device__ inline Register bit_and(Register left, Register right) { return as<uint64_t>(left) & as<uint64_t>(right); }
__device__ inline Register bit_or(Register left, Register right) { return as<uint64_t>(left) | as<uint64_t>(right); }
__device__ inline Register bit_xor(Register left, Register right) { return as<uint64_t>(left) ^ as<uint64_t>(right); }
__device__ inline Register bit_not(Register value) { return ~as<uint64_t>(value); }
HIPSHIFT_INTEGER cnot(Register value) { return as<Integer>(value) == 0; }

// Any function of three bits: `table` is its value for the inputs 0xf0, 0xcc and 0xaa.
__device__ inline Register lop3(Register first, Register second, Register third, Register table) {
  const uint32_t b = as<uint32_t>(second), c = as<uint32_t>(third), rows = as<uint32_t>(table);
  return detail::choose(as<uint32_t>(first), detail::look_up(b, c, rows >> 4), detail::look_up(b, c, rows));
}

// A shift by the width or more moves every bit out.
HIPSHIFT_INTEGER shl(Register value, Register distance) {
  const unsigned count = as<unsigned>(distance);
  return as<Integer>(count < 8 * sizeof(Integer) ? as<detail::unsigned_of<Integer>>(value) << count : 0);
}
HIPSHIFT_INTEGER shr(Register value, Register distance) {
  const unsigned last = 8 * sizeof(Integer) - 1, count = as<unsigned>(distance);
  if (count > last && !std::is_signed<Integer>::value) return 0;
  return static_cast<Integer>(as<Integer>(value) >> (count > last ? last : count));
}

__device__ inline Register shf_l_clamp(Register low, Register high, Register distance) {
  return part<uint32_t>(shl<uint64_t>(pack<uint64_t>(low, high), minimum<uint32_t>(distance, 32)), 1);
}
__device__ inline Register shf_r_clamp(Register low, Register high, Register distance) {
  return part<uint32_t>(shr<uint64_t>(pack<uint64_t>(low, high), minimum<uint32_t>(distance, 32)), 0);
}
__device__ inline Register shf_l_wrap(Register low, Register high, Register distance) {
  return shf_l_clamp(low, high, bit_and(distance, 31));
}
__device__ inline Register shf_r_wrap(Register low, Register high, Register distance) {
  return shf_r_clamp(low, high, bit_and(distance, 31));
}

HIPSHIFT_INTEGER popc(Register value) { return __popcll(detail::wide<Integer>(value)); }
HIPSHIFT_INTEGER clz(Register value) {
  return sizeof(Integer) == 8 ? __clzll(as<long long>(value)) : __clz(as<int>(value));
}
HIPSHIFT_INTEGER brev(Register value) {
  return sizeof(Integer) == 8 ? __brevll(as<unsigned long long>(value)) : __brev(as<unsigned>(value));
}
__device__ inline Register fns(Register mask, Register base, Register offset) {
  return hipshift::fns(as<unsigned>(mask), as<unsigned>(base), as<int>(offset));
}

// The place of the highest bit that is not a sign bit, or -1.
HIPSHIFT_INTEGER bfind(Register value) {
  const Register magnitude = setp<Integer>(value, lt, 0) ? bit_not(value) : value;
  return sub<int32_t>(8 * sizeof(Integer) - 1, clz<Integer>(magnitude));
}
HIPSHIFT_INTEGER bfind_shiftamt(Register value) {
  const int place = as<int>(bfind<Integer>(value));
  return place < 0 ? -1 : static_cast<int>(8 * sizeof(Integer)) - 1 - place;
}

// A field may be empty or pass the top bit. A signed one is extended by its last bit.
HIPSHIFT_INTEGER bfe(Register value, Register start, Register length) {
  const unsigned width = 8 * sizeof(Integer), count = as<uint8_t>(length), spare = count < width ? width - count : 0;
  return count == 0 ? Register(0) : shr<Integer>(shl<Integer>(shr<Integer>(value, as<uint8_t>(start)), spare), spare);
}
HIPSHIFT_INTEGER bfi(Register field, Register base, Register start, Register length) {
  const Integer mask = as<Integer>(shl<Integer>(detail::low_bits(as<uint8_t>(length)), as<uint8_t>(start)));
  return (as<Integer>(base) & ~mask) | (as<Integer>(shl<Integer>(field, as<uint8_t>(start))) & mask);
}

__device__ inline Register bmsk_clamp(Register start, Register length) {
  return shl<uint32_t>(detail::low_bits(as<unsigned>(length)), start);
}
__device__ inline Register bmsk_wrap(Register start, Register length) {
  return bmsk_clamp(bit_and(start, 31), bit_and(length, 31));
}
HIPSHIFT_INTEGER szext_clamp(Register value, Register length) {
  return bfe<Integer>(value, 0, minimum<uint32_t>(length, 32));
}
HIPSHIFT_INTEGER szext_wrap(Register value, Register length) { return bfe<Integer>(value, 0, bit_and(length, 31)); }

// Products of the low 24 bits.
HIPSHIFT_INTEGER mul24_lo(Register left, Register right) {
  return mul_lo<Integer>(bfe<Integer>(left, 0, 24), bfe<Integer>(right, 0, 24));
}
HIPSHIFT_INTEGER mul24_hi(Register left, Register right) {
  return as<Integer>(shr<uint64_t>(mul_wide<Integer>(bfe<Integer>(left, 0, 24), bfe<Integer>(right, 0, 24)), 16));
}

#undef HIPSHIFT_INTEGER

// Each digit of `selector` picks one of the eight bytes, or with its top bit set that byte's sign.
__device__ inline Register prmt(Register low, Register high, Register selector) {
  const uint32_t pairs = (as<uint16_t>(selector) * 0x100u | as<uint8_t>(selector)) & 0x00ff00ff,
                 digits = pairs << 4 | pairs;
#ifdef __HIP_PLATFORM_NVIDIA__
  const uint32_t bytes = __byte_perm(as<uint32_t>(low), as<uint32_t>(high), as<uint32_t>(selector) & 0x7777);
#else
  const uint32_t bytes = __builtin_amdgcn_perm(as<uint32_t>(high), as<uint32_t>(low), digits & 0x07070707);
#endif
  return detail::choose(detail::spread(digits >> 3), detail::spread(bytes >> 7), bytes);
}

// The selectors that prmt's modes stand for.
__device__ inline Register f4e(Register mode) { return part<uint16_t>(0x6543543243213210, as<unsigned>(mode) & 3); }
__device__ inline Register b4e(Register mode) { return part<uint16_t>(0x0123701267015670, as<unsigned>(mode) & 3); }
__device__ inline Register rc8(Register mode) { return part<uint16_t>(0x3333222211110000, as<unsigned>(mode) & 3); }
__device__ inline Register ecl(Register mode) { return part<uint16_t>(0x3333322232113210, as<unsigned>(mode) & 3); }
__device__ inline Register ecr(Register mode) { return part<uint16_t>(0x3210221011100000, as<unsigned>(mode) & 3); }
__device__ inline Register rc16(Register mode) { return part<uint16_t>(0x3232101032321010, as<unsigned>(mode) & 3); }

} // namespace ptx
} // namespace hipshift
#endif // __HIPCC__

#endif // HIPSHIFT_PTX_INTEGER_H
