// A look through the user's files before Clang runs, following the includes of every arm. It decides whether the unit
// is worth a parse, and which precompiled headers it can use.
#pragma once

#include "core/fact.h"
#include "parse/cohorts.h"
#include "parse/origins.h"
#include "parse/watched_files.h"

#include <llvm/ADT/StringSet.h>

#include <map>
#include <set>

namespace hipshift {

struct SurveyedFile {
  FileFacts facts;
  /// What Clang parses in place of the file, if anything: the same offsets, but launches that it accepts, and nvcc's
  /// macros under names that NVIDIA's headers do not test.
  std::optional<std::string> patchedText;
};

struct Survey {
  std::map<std::string, SurveyedFile> files; ///< By resolved path.
  std::set<std::string> externalIncludes;
  llvm::StringSet<> testedMacros;
  bool mentionsCuda = false;
  bool mentionsHandles = false; ///< Integers that are pointers in HIP.
  bool mentionsArch = false;    ///< Then the device pass may see code that the host pass does not.
};

/// Adds the unit's files to the survey.
void surveyUnit(const Job &job, Origins &origins, WatchedFiles &files, Survey &survey);

/// Adds only what the unit's first includes reach, and returns them as text that may stand anywhere.
std::string surveyOpening(std::span<const LeadingInclude> opening, const Job &job, Origins &origins,
                          WatchedFiles &files, Survey &survey);

/// The name under which the patched text tests one of nvcc's own macros.
std::string maskedName(std::string_view macro);

} // namespace hipshift
