#pragma once

#include "fuzz.h"

#include "build/build_file.h"
#include "core/format.h"

#include <sys/mman.h>
#include <unistd.h>

inline void port(hipshift::build::Format format, llvm::StringRef text) {
  using namespace hipshift::build;
  BuildFile file{"/project/file", format, text.str(), {{"roctx64", "rocblas"}, true, true}, "hipshift"};
  PortedBuild ported = portBuildFiles({&file, 1}, {.targets = {"gfx942"}, .cudaVersion = 13000}).at(0);
  for (const hipshift::Finding &finding : ported.findings)
    require(finding.offset <= text.size() && !finding.cause.empty(), "a finding has a place and a cause");
}

/// The path of a file in memory that holds the text.
inline std::string fileWith(llvm::StringRef text) {
  static const int file = memfd_create("input", 0);
  require(ftruncate(file, 0) == 0 && std::cmp_equal(pwrite(file, text.data(), text.size(), 0), text.size()),
          "the input is saved");
  return hipshift::formatted("/proc/self/fd/{}", file);
}
