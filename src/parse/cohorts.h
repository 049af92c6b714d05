// The units of a large project mostly open with the same includes, and those headers are most of what each parses.
// Such units form a cohort: Clang reads the opening once, and its process is then forked for each of them.
#pragma once

#include "core/unit.h"

#include <span>

namespace hipshift {

struct LeadingInclude {
  std::string name;
  bool isAngled = false;
};

struct Cohort {
  struct Member {
    size_t index = 0;    ///< Among the units given.
    uint32_t resume = 0; ///< The offset in its file at which the opening ends.
    uint64_t digest = 0; ///< Of its file, as it was when that was found.
  };
  std::vector<LeadingInclude> opening;
  std::vector<Member> members; ///< They have the same flags, and each include finds the same file for all.
};

/// Cohorts small enough to keep that many workers busy. A unit with few of its like is in none.
std::vector<Cohort> findCohorts(std::span<const Unit> units, unsigned workers);

} // namespace hipshift
