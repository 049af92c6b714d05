// Replaces the inputs with their translations. A tree that is half CUDA and half HIP cannot be parsed, so the new texts
// go to a journal first, from which the next run finishes what a killed one began.
#pragma once

#include "driver/plan.h"

namespace hipshift {

struct Replacement {
  std::string path;
  uint64_t oldDigest = 0;
  std::string text;

  auto fields(this auto &self) { return std::tie(self.path, self.oldDigest, self.text); }
};

void replaceInPlace(const std::vector<Replacement> &replacements, const Plan &plan, const Options &options, Log &log);

/// Does nothing unless an earlier run on these inputs has left its journal.
void finishInterruptedRun(const Plan &plan, const Options &options, Log &log);

bool isJournal(std::string_view path);

} // namespace hipshift
