// Hands units to the workers: in cohorts where they have one, and each alone that its cohort passed over.
#pragma once

#include "parse/job.h"
#include "parse/workers.h"

#include <span>

namespace hipshift {

struct PendingUnit {
  Job job;
  std::string key; ///< Under which the cache is to keep its facts.
};

/// The packed facts of each unit, or an empty string if Clang could not start on it. They stay packed since each fork
/// copies the page tables of all that we hold. `onParsed` gets each unit's index once.
std::vector<Result<std::string>> parseInWorkers(std::span<const PendingUnit> pending, WorkerLimits limits,
                                                llvm::function_ref<void(size_t)> onParsed);

} // namespace hipshift
