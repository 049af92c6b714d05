#pragma once

#include "parse/cohorts.h"
#include "parse/layers.h"

namespace hipshift {

struct ParsedUnit {
  UnitFacts facts;
  std::vector<Dependency> dependencies;
  std::vector<Layer> layers;

  auto fields(this auto &self) { return std::tie(self.facts, self.dependencies, self.layers); }
};

enum class NotParsed : uint8_t {
  Refused,   ///< Clang could not start.
  Postponed, ///< It would have had to wait for a layer.
};

/// Surveys the unit and parses it for the host and, if that differs, the device. To be called in a worker: it leaks.
std::expected<ParsedUnit, NotParsed> parseUnit(const Job &job, bool mayWait);

struct ParsedMember {
  size_t index = 0;
  ParsedUnit parsed;
};

/// Does the same for a cohort, and like `fork` returns several times: once for each member, in a process of its own.
/// It passes over any that it cannot parse just as `parseUnit` would. `first` is the job of a member.
std::expected<ParsedMember, NotParsed> parseCohort(const Cohort &cohort, const Job &first, std::span<const Unit> units,
                                                   bool mayWait);

} // namespace hipshift
