#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/ErrorHandling.h>

/// Each target defines it.
void fuzz(llvm::StringRef text);

inline void require(bool holds, const char *property) {
  if (!holds) llvm::reportFatalInternalError(property);
}

// NOLINTNEXTLINE(misc-definitions-in-headers): each executable has one source.
extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
  llvm::StringRef text(bytes, size);
  // Binary files are refused before any parser sees them.
  if (text.contains('\0')) return -1;
  fuzz(text);
  return 0;
}
