// What the steps that translate one CMake command share.
#pragma once

#include "build/cmake_file.h"
#include "build/flags.h"
#include "build/libraries.h"
#include "core/standard.h"

namespace hipshift::build {

/// What must come before a translated command.
struct CMakeRequirements {
  std::vector<StringRef> packages;
  bool module = false;         ///< hipshift/rocm.cmake.
  bool findCudaModule = false; ///< hipshift/add_targets.cmake.
  bool cudaVersion = false;
};

struct CMakeContext {
  const BuildFile &file;
  const CMakeProject &project;
  const BuildOptions &options;
  Editor editor;
  CMakeRequirements required;            ///< By the current command.
  std::set<StringRef> architectureLoops; ///< The variables that run through the architectures.

  /// Like `raisedStandard`, and notes that the build now sets the result.
  StringRef raiseStandard(StringRef year) {
    StringRef raised = raisedStandard(year, file.needs.cxx17);
    if (!raised.empty()) editor.result.writtenFlags.insert("-std=c++" + raised.str());
    return raised;
  }

  /// The targets that stand for one of NVIDIA's libraries, whose packages become required. None if the name is not
  /// NVIDIA's, or has no twin, which is reported.
  Strings targetsFor(StringRef library, uint32_t offset, bool mayLackRuntime = false);
};

inline bool isCondition(const CMakeCommand &command) { return command.is("if elseif while else endif endwhile"); }

/// Variables, properties, imported targets and the name of the language.
void portNames(CMakeContext &context, const CMakeCommand &command);

/// Flags, libraries and paths. It follows `portNames`.
void portFlags(CMakeContext &context, const CMakeCommand &command);

} // namespace hipshift::build
