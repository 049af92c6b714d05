// What the files of the wave model share. wave_model.py links every .cpp file of this folder into each program.
//
// To teach the model the instruction llvm.amdgcn.rcp.f32, write
//
//     INTRINSIC(float, "rcp.f32", float x) { return 1 / x; }
//
// To teach it a HIP call, include <hip/hip_runtime_api.h> and define the function.
#ifndef HIPSHIFT_TESTS_RUN_MODEL_H
#define HIPSHIFT_TESTS_RUN_MODEL_H

#include <cstdint>

#define INTRINSIC(type, name, ...) INTRINSIC_NUMBERED(__LINE__, type, name, __VA_ARGS__)
#define INTRINSIC_NUMBERED(number, ...) INTRINSIC_NAMED(number, __VA_ARGS__)
#define INTRINSIC_NAMED(number, type, name, ...)                                                                       \
  static type intrinsic##number(__VA_ARGS__) asm("model." name);                                                       \
  asm(".globl amdgcn." name "\n.set amdgcn." name ", model." name);                                                    \
  [[gnu::used]] static type intrinsic##number(__VA_ARGS__)

namespace model {

using u32 = std::uint32_t;
using u64 = std::uint64_t;

constexpr int maxThreadsPerBlock = 1024;
constexpr int maxSharedBytes = 65536;

/// An i1 argument, of which only the lowest bit is defined.
struct Flag {
  unsigned char bits;
  explicit operator bool() const { return (bits & 1) != 0; }
};

u32 waveSize();

/// The position of the running lane in its wave.
u32 laneIndex();

/// Brings a value to a cross-lane instruction, and returns once every active lane has brought its own.
void meet(u64 offer);

/// The lanes that took part in the last meeting, as a mask.
u64 activeLanes();

/// The lanes that the running wave was launched with, as a mask.
u64 launchedLanes();

/// Ends the run with an error.
[[noreturn]] void fail(const char *message, const char *detail = "");

/// What a lane brought to the last meeting; 0 if it was not active.
u64 offerOf(int lane);

struct Extent {
  u32 x, y, z;
};

/// Runs a kernel to its end. The blocks of a cooperative launch take turns, so that they can wait for each other.
void launch(void (*kernel)(void **), void **arguments, Extent grid, Extent block, bool cooperative);

/// The address on the device of a kernel or a variable, given its address on the host.
void *deviceAddress(const void *host);

} // namespace model

#endif
