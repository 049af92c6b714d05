#pragma once

#include "merge/translate.h"

namespace hipshift {

/// What every view of a run is made from.
struct FileReport {
  std::string path; ///< As the user would write it.
  Translation translation;
  double seconds = 0;
  std::string source;   ///< The absolute path.
  std::string original; ///< The text that was translated, where it has findings or a view shows it.
  uint64_t digest = 0;  ///< Of that text.
  bool isBuildFile = false;
};

} // namespace hipshift
