// States for hipRAND's device functions that give cuRAND's streams. hipRAND's own give other numbers for the same seed.
#ifndef HIPSHIFT_RAND_KERNEL_H
#define HIPSHIFT_RAND_KERNEL_H

#include <stdio.h> // rocRAND calls printf without it.

#include <hiprand/hiprand_kernel.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#define hipshiftRandStateXORWOW hiprandStateXORWOW
#define hipshiftRandStatePhilox hiprandStatePhilox4_32_10
#define hipshiftRandStateMRG32k3a hiprandStateMRG32k3a
#define hipshiftRandPhilox4x32_10 curand_Philox4x32_10

// hipRAND's template skips sequences instead, which for this generator are longer.
QUALIFIERS void skipahead_subsequence(unsigned long long count, hipshiftRandStateMRG32k3a *state) {
  skipahead_subsequence(count, static_cast<curandStateMRG32k3a *>(state));
}

#else
#include "rand_distributions.h"

namespace hipshift {
namespace detail {

enum class rand_spare_kind : unsigned { none, normal, log_normal };

/// The second number of a pair, which waits for the next call of the function that drew the first.
template <class Real> struct rand_spare {
  Real value;
  rand_spare_kind kind;

  __host__ __device__ __forceinline__ Real normal(hipshiftRandSource source) {
    if (!take(rand_spare_kind::normal)) return draw(source, rand_spare_kind::normal);
    return value;
  }

  __host__ __device__ __forceinline__ Real log_normal(hipshiftRandSource source, Real mean, Real deviation) {
    if (take(rand_spare_kind::log_normal)) return value;
    const Real first = draw(source, rand_spare_kind::log_normal);
    value = std::exp(mean + deviation * value);
    return std::exp(mean + deviation * first);
  }

private:
  __host__ __device__ bool take(rand_spare_kind wanted) {
    const bool found = kind == wanted;
    kind = rand_spare_kind::none;
    return found;
  }

  __host__ __device__ __forceinline__ Real draw(hipshiftRandSource source, rand_spare_kind wanted) {
    Real first;
    draw_pair(source, &first, &value);
    kind = wanted;
    return first;
  }

  HIPSHIFT_RAND_INLINE void draw_pair(hipshiftRandSource source, float *first, float *second) {
    hipshiftRandNormalPair(source, first, second);
  }
  HIPSHIFT_RAND_INLINE void draw_pair(hipshiftRandSource source, double *first, double *second) {
    hipshiftRandNormalPairDouble(source, first, second);
  }
};

/// Has no constructor, so that it can lie in shared memory, and is no larger than cuRAND's state.
template <hipshiftRandKind kind, class Engine> struct rand_state {
  Engine engine;
  rand_spare<float> spare_float;
  rand_spare<double> spare_double;

  __host__ __device__ __forceinline__ hipshiftRandSource source() { return {kind, &engine}; }

  __host__ __device__ __forceinline__ void init(uint64_t seed, uint64_t subsequence, uint64_t offset) {
    rand_state fresh = {};
    hipshiftRandSeed(fresh.source(), seed);
    hipshiftRandSkip(fresh.source(), subsequence, offset);
    *this = fresh;
  }

  __host__ __device__ __forceinline__ double uniform_double() {
    // Only here does Philox spend a single number on a double.
    if (kind == hipshiftRandPhilox) return (hipshiftRandBits(source()) + 1.0) / 4294967296.0;
    return hipshiftRandUniformDouble(source());
  }

  __host__ __device__ __forceinline__ float2 normal2() {
    float2 pair;
    hipshiftRandNormalPair(source(), &pair.x, &pair.y);
    return pair;
  }

  __host__ __device__ __forceinline__ double2 normal2_double() {
    double2 pair;
    hipshiftRandNormalPairDouble(source(), &pair.x, &pair.y);
    return pair;
  }

  __host__ __device__ __forceinline__ unsigned poisson(double mean) {
    if (mean <= double(hipshiftRandLargeMean)) return hipshiftRandPoisson(source(), mean);
    return hipshiftRandPoissonFromNormal(spare_double.normal(source()), mean);
  }

  /// By Walker's alias method, on the table that hipRAND made.
  __host__ __device__ __forceinline__ unsigned discrete(hiprandDiscreteDistribution_t table) {
    const uint64_t scaled = uint64_t(hipshiftRandBits(source())) * table->size;
    const unsigned column = unsigned(scaled >> 32);
    const bool stays = unsigned(scaled) / 4294967296.0 < table->probability[column];
    return table->offset + (stays ? column : table->alias[column]);
  }
};

template <class Pair, class Real> HIPSHIFT_RAND_INLINE Pair rand_log_normal(Pair normal, Real mean, Real deviation) {
  return {std::exp(mean + deviation * normal.x), std::exp(mean + deviation * normal.y)};
}

template <class Four, class Pair> HIPSHIFT_RAND_INLINE Four rand_join(const Pair (&pairs)[2]) {
  return {pairs[0].x, pairs[0].y, pairs[1].x, pairs[1].y};
}

} // namespace detail
} // namespace hipshift

struct hipshiftRandStateXORWOW : hipshift::detail::rand_state<hipshiftRandXorwow, hipshiftXorwow> {};
struct hipshiftRandStatePhilox : hipshift::detail::rand_state<hipshiftRandPhilox, hipshiftPhilox> {};
struct hipshiftRandStateMRG32k3a : hipshift::detail::rand_state<hipshiftRandMrg, hipshiftMrg> {};

// hipRAND's templates take any pointer, so only an overload for the very type is preferred to them.
#define HIPSHIFT_RAND_OVERLOADS(State)                                                                                 \
  HIPSHIFT_RAND_INLINE void hiprand_init(unsigned long long seed, unsigned long long subsequence,                      \
                                         unsigned long long offset, State *state) {                                    \
    state->init(seed, subsequence, offset);                                                                            \
  }                                                                                                                    \
  HIPSHIFT_RAND_INLINE void skipahead(unsigned long long count, State *state) {                                        \
    hipshiftRandSkip(state->source(), 0, count);                                                                       \
  }                                                                                                                    \
  HIPSHIFT_RAND_INLINE unsigned hiprand(State *state) { return hipshiftRandBits(state->source()); }                    \
  HIPSHIFT_RAND_INLINE float hiprand_uniform(State *state) { return hipshiftRandUniform(state->source()); }            \
  HIPSHIFT_RAND_INLINE double hiprand_uniform_double(State *state) { return state->uniform_double(); }                 \
  HIPSHIFT_RAND_INLINE float hiprand_normal(State *state) { return state->spare_float.normal(state->source()); }       \
  HIPSHIFT_RAND_INLINE float2 hiprand_normal2(State *state) { return state->normal2(); }                               \
  HIPSHIFT_RAND_INLINE double hiprand_normal_double(State *state) {                                                    \
    return state->spare_double.normal(state->source());                                                                \
  }                                                                                                                    \
  HIPSHIFT_RAND_INLINE double2 hiprand_normal2_double(State *state) { return state->normal2_double(); }                \
  HIPSHIFT_RAND_INLINE float hiprand_log_normal(State *state, float mean, float deviation) {                           \
    return state->spare_float.log_normal(state->source(), mean, deviation);                                            \
  }                                                                                                                    \
  HIPSHIFT_RAND_INLINE float2 hiprand_log_normal2(State *state, float mean, float deviation) {                         \
    return hipshift::detail::rand_log_normal(state->normal2(), mean, deviation);                                       \
  }                                                                                                                    \
  HIPSHIFT_RAND_INLINE double hiprand_log_normal_double(State *state, double mean, double deviation) {                 \
    return state->spare_double.log_normal(state->source(), mean, deviation);                                           \
  }                                                                                                                    \
  HIPSHIFT_RAND_INLINE double2 hiprand_log_normal2_double(State *state, double mean, double deviation) {               \
    return hipshift::detail::rand_log_normal(state->normal2_double(), mean, deviation);                                \
  }                                                                                                                    \
  HIPSHIFT_RAND_INLINE unsigned hiprand_poisson(State *state, double mean) { return state->poisson(mean); }            \
  HIPSHIFT_RAND_INLINE unsigned hiprand_discrete(State *state, hiprandDiscreteDistribution_t table) {                  \
    return state->discrete(table);                                                                                     \
  }
HIPSHIFT_RAND_OVERLOADS(hipshiftRandStateXORWOW)
HIPSHIFT_RAND_OVERLOADS(hipshiftRandStatePhilox)
HIPSHIFT_RAND_OVERLOADS(hipshiftRandStateMRG32k3a)
#undef HIPSHIFT_RAND_OVERLOADS

HIPSHIFT_RAND_INLINE void skipahead_sequence(unsigned long long count, hipshiftRandStateXORWOW *state) {
  hipshiftRandSkip(state->source(), count, 0);
}
HIPSHIFT_RAND_INLINE void skipahead_sequence(unsigned long long count, hipshiftRandStatePhilox *state) {
  hipshiftRandSkip(state->source(), count, 0);
}
HIPSHIFT_RAND_INLINE void skipahead_sequence(unsigned long long count, hipshiftRandStateMRG32k3a *state) {
  hipshiftMrgSkip(&state->engine, count, hipshiftMrgSequences);
}
HIPSHIFT_RAND_INLINE void skipahead_subsequence(unsigned long long count, hipshiftRandStateMRG32k3a *state) {
  hipshiftRandSkip(state->source(), count, 0);
}

// Philox also gives four numbers at once. Braces evaluate from left to right.

HIPSHIFT_RAND_INLINE uint4 hiprand4(hipshiftRandStatePhilox *state) {
  return {hiprand(state), hiprand(state), hiprand(state), hiprand(state)};
}
HIPSHIFT_RAND_INLINE float4 hiprand_uniform4(hipshiftRandStatePhilox *state) {
  return {hiprand_uniform(state), hiprand_uniform(state), hiprand_uniform(state), hiprand_uniform(state)};
}
HIPSHIFT_RAND_INLINE double2 hiprand_uniform2_double(hipshiftRandStatePhilox *state) {
  return {hipshiftRandUniformDouble(state->source()), hipshiftRandUniformDouble(state->source())};
}
HIPSHIFT_RAND_INLINE double4 hiprand_uniform4_double(hipshiftRandStatePhilox *state) {
  return hipshift::detail::rand_join<double4>({hiprand_uniform2_double(state), hiprand_uniform2_double(state)});
}
HIPSHIFT_RAND_INLINE float4 hiprand_normal4(hipshiftRandStatePhilox *state) {
  return hipshift::detail::rand_join<float4>({state->normal2(), state->normal2()});
}
HIPSHIFT_RAND_INLINE double4 hiprand_normal4_double(hipshiftRandStatePhilox *state) {
  return hipshift::detail::rand_join<double4>({state->normal2_double(), state->normal2_double()});
}
HIPSHIFT_RAND_INLINE float4 hiprand_log_normal4(hipshiftRandStatePhilox *state, float mean, float deviation) {
  return hipshift::detail::rand_join<float4>(
      {hiprand_log_normal2(state, mean, deviation), hiprand_log_normal2(state, mean, deviation)});
}
HIPSHIFT_RAND_INLINE double4 hiprand_log_normal4_double(hipshiftRandStatePhilox *state, double mean, double deviation) {
  return hipshift::detail::rand_join<double4>(
      {hiprand_log_normal2_double(state, mean, deviation), hiprand_log_normal2_double(state, mean, deviation)});
}
HIPSHIFT_RAND_INLINE uint4 hiprand_poisson4(hipshiftRandStatePhilox *state, double mean) {
  if (mean <= double(hipshiftRandLargeMean))
    return {state->poisson(mean), state->poisson(mean), state->poisson(mean), state->poisson(mean)};
  const double4 normal = hiprand_normal4_double(state);
  return {hipshiftRandPoissonFromNormal(normal.x, mean), hipshiftRandPoissonFromNormal(normal.y, mean),
          hipshiftRandPoissonFromNormal(normal.z, mean), hipshiftRandPoissonFromNormal(normal.w, mean)};
}
HIPSHIFT_RAND_INLINE uint4 hiprand_discrete4(hipshiftRandStatePhilox *state, hiprandDiscreteDistribution_t table) {
  return {state->discrete(table), state->discrete(table), state->discrete(table), state->discrete(table)};
}

HIPSHIFT_RAND_INLINE uint4 hipshiftRandPhilox4x32_10(uint4 counter, uint2 key) {
  unsigned words[] = {counter.x, counter.y, counter.z, counter.w};
  hipshiftPhiloxEncrypt(words, uint64_t(key.y) << 32 | key.x);
  return {words[0], words[1], words[2], words[3]};
}

#endif

typedef struct hipshiftRandStateXORWOW hipshiftRandState;

#endif // HIPSHIFT_RAND_KERNEL_H
