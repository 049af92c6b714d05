// The HIP calls that a small program needs: registration, launches, memory and errors.
#include "model.h"

#include <hip/hip_runtime_api.h>

#include <cstdlib>
#include <cstring>
#include <map>
#include <utility>
#include <vector>

/// Name, address, name, address and so on, until a null pointer.
extern void *const deviceSymbols[] asm("model_symbols");

namespace {

struct LaunchConfiguration {
  dim3 grid, block;
  size_t sharedBytes;
  hipStream_t stream;
};

struct Runtime {
  std::map<const void *, void *> deviceAddresses;
  std::vector<LaunchConfiguration> pendingLaunches;
  hipError_t lastError = hipSuccess;
};

// Made on first use, since symbols are registered before main.
Runtime &runtime() {
  static Runtime instance;
  return instance;
}

void registerSymbol(const void *host, const char *name) {
  for (const auto *entry = deviceSymbols; *entry; entry += 2)
    if (std::strcmp(static_cast<char *>(*entry), name) == 0) runtime().deviceAddresses[host] = entry[1];
}

hipError_t launch(const void *function, dim3 grid, dim3 block, void **arguments, size_t sharedBytes, bool cooperative) {
  if (block.x * block.y * block.z - 1 >= model::maxThreadsPerBlock || sharedBytes > model::maxSharedBytes)
    return runtime().lastError = hipErrorInvalidConfiguration;
  model::launch(reinterpret_cast<void (*)(void **)>(model::deviceAddress(function)), arguments,
                {grid.x, grid.y, grid.z}, {block.x, block.y, block.z}, cooperative);
  return hipSuccess;
}

} // namespace

void *model::deviceAddress(const void *host) { return runtime().deviceAddresses.at(host); }

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the compiler chooses these names.
extern "C" {
char __hip_fatbin;

void **__hipRegisterFatBinary(const void *) {
  static void *handle;
  return &handle;
}

void __hipUnregisterFatBinary(void **) {}
void __hipRegisterFunction(void **, const void *host, char *, const char *name) { registerSymbol(host, name); }
void __hipRegisterVar(void **, void *host, char *, const char *name) { registerSymbol(host, name); }

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t sharedBytes, hipStream_t stream) {
  runtime().pendingLaunches.push_back({grid, block, sharedBytes, stream});
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *sharedBytes, hipStream_t *stream) {
  const LaunchConfiguration pending = runtime().pendingLaunches.back();
  runtime().pendingLaunches.pop_back();
  *grid = pending.grid;
  *block = pending.block;
  *sharedBytes = pending.sharedBytes;
  *stream = pending.stream;
  return hipSuccess;
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

hipError_t hipLaunchKernel(const void *function, dim3 grid, dim3 block, void **arguments, size_t sharedBytes,
                           hipStream_t) {
  return launch(function, grid, block, arguments, sharedBytes, false);
}

hipError_t hipLaunchCooperativeKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                                      unsigned sharedBytes, hipStream_t) {
  return launch(function, grid, block, arguments, sharedBytes, true);
}

hipError_t hipMalloc(void **pointer, size_t size) {
  *pointer = std::aligned_alloc(256, size / 256 * 256 + 256);
  return *pointer ? hipSuccess : hipErrorOutOfMemory;
}

hipError_t hipMallocManaged(void **pointer, size_t size, unsigned) { return hipMalloc(pointer, size); }

hipError_t hipFree(void *pointer) {
  std::free(pointer);
  return hipSuccess;
}

hipError_t hipHostMalloc(void **pointer, size_t size, unsigned) { return hipMalloc(pointer, size); }
hipError_t hipHostFree(void *pointer) { return hipFree(pointer); }

hipError_t hipMemset(void *to, int value, size_t size) {
  std::memset(to, value, size);
  return hipSuccess;
}

hipError_t hipMemsetAsync(void *to, int value, size_t size, hipStream_t) { return hipMemset(to, value, size); }

hipError_t hipMemcpy(void *to, const void *from, size_t size, hipMemcpyKind) {
  std::memcpy(to, from, size);
  return hipSuccess;
}

hipError_t hipMemcpyAsync(void *to, const void *from, size_t size, hipMemcpyKind kind, hipStream_t) {
  return hipMemcpy(to, from, size, kind);
}

hipError_t hipMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset, hipMemcpyKind kind) {
  return hipMemcpy(static_cast<char *>(model::deviceAddress(symbol)) + offset, from, size, kind);
}

hipError_t hipMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset, hipMemcpyKind kind) {
  return hipMemcpy(to, static_cast<char *>(model::deviceAddress(symbol)) + offset, size, kind);
}

hipError_t hipGetLastError() { return std::exchange(runtime().lastError, hipSuccess); }
hipError_t hipPeekAtLastError() { return runtime().lastError; }
const char *hipGetErrorString(hipError_t error) { return error == hipSuccess ? "no error" : "error"; }
const char *hipGetErrorName(hipError_t error) { return error == hipSuccess ? "hipSuccess" : "hipErrorUnknown"; }
