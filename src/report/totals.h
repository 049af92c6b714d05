#pragma once

#include "report/file_report.h"

namespace hipshift {

struct Totals {
  size_t files = 0, changed = 0, withErrors = 0;
  size_t buildFiles = 0, changedBuildFiles = 0; ///< Among those above.
  size_t converted = 0, errors = 0, warnings = 0;
};

Totals totalsOf(std::span<const FileReport> files);

/// Findings that one remedy would settle.
struct Cause {
  std::string text;
  const Finding *example = nullptr;
  size_t count = 0;
};

/// The errors first, and the commonest first among them.
std::vector<Cause> causesOf(std::span<const FileReport> files);

} // namespace hipshift
