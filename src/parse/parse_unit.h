#pragma once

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

} // namespace hipshift
