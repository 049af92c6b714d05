#pragma once

#include "parse/survey.h"
#include "parse/veil.h"

namespace hipshift {

/// For a pass that begins with a cohort's includes, in place of a unit's file.
struct SharedOpening {
  std::string text;
  /// Called once those are read. It makes the job and the survey a member's, and says where that one's file goes on.
  std::function<uint32_t()> becomeMember;
};

struct Pass {
  std::string precompiled; ///< The path of the topmost layer, or empty.
  Veil &veil;
  bool isDevice = false;
  const SharedOpening *opening = nullptr;
};

/// One run of Clang over the unit. Nothing if it could not start, as with a precompiled header that has vanished.
std::optional<UnitFacts> parsePass(const Job &job, const Survey &survey, Origins &origins, WatchedFiles &files,
                                   const Pass &pass);

} // namespace hipshift
