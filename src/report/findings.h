#pragma once

#include "report/file_report.h"

#include <llvm/Support/raw_ostream.h>

namespace hipshift {

struct FindingStyle {
  bool asPerl = false; ///< The script has other words for a name with no twin, and CI scripts search for them.
  bool useRoc = false;
};

/// "error" or "warning".
const char *levelOf(const Finding &finding);

std::string messageOf(const Finding &finding, FindingStyle style = {});

/// As Clang prints a diagnostic, with the rule's ID and a remedy.
void printFindings(llvm::raw_ostream &out, const FileReport &file, FindingStyle style);

} // namespace hipshift
