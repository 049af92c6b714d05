#pragma once

#include "parse/survey.h"
#include "parse/veil.h"

namespace hipshift {

struct Pass {
  std::string precompiled; ///< The path of the topmost layer, or empty.
  Veil &veil;
  bool isDevice = false;
};

/// One run of Clang over the unit. Nothing if it could not start, as with a precompiled header that has vanished.
std::optional<UnitFacts> parsePass(const Job &job, const Survey &survey, Origins &origins, WatchedFiles &files,
                                   const Pass &pass);

} // namespace hipshift
