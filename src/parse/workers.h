// Work in forked children, so that a crash or a hang in Clang costs one unit, and its memory is never freed by hand.
#pragma once

#include "core/result.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <chrono>

namespace hipshift {

struct WorkerLimits {
  unsigned atOnce = 1;
  std::chrono::seconds patience{};
};

/// Runs `work` for each index below `count`, and gives its answer to `done` in this process, in the order of arrival.
/// The caller must have no other threads.
void runInWorkers(size_t count, WorkerLimits limits, llvm::function_ref<std::string(size_t)> work,
                  llvm::function_ref<void(size_t, Result<std::string>)> done);

/// Forks `count` children, each when the last has ended, and returns its number in each. This process then ends.
size_t forkInTurn(size_t count);

/// Runs `work` in a child and waits for it.
void runInChild(llvm::function_ref<void()> work);

} // namespace hipshift
