#include "parse/cohorts.h"

#include "cache/archive.h"
#include "core/files.h"
#include "lex/source.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/MapVector.h>

#include <algorithm>
#include <ranges>

namespace hipshift {
namespace {

constexpr size_t smallestCohort = 3;
constexpr size_t largestCohort = 64;

/// The includes before a file's first other token, and each place at which it could join a cohort.
struct Opening {
  struct Stop {
    uint64_t key = 0; ///< Of the flags and the includes so far.
    uint32_t offset = 0;
  };
  std::vector<LeadingInclude> includes;
  std::vector<Stop> stops; ///< Before the first include, and after each.
  uint64_t digest = 0;
};

Opening openingOf(Unit unit) {
  std::string file = std::exchange(unit.file, {});
  Result<std::string> text = readFile(file);
  if (!text) return {};
  Opening opening{.stops{{digestOf(pack(unit))}}, .digest = digestOf(*text)};
  Source source(std::move(*text));
  for (size_t at = 0; const Directive *directive = source.directiveOf(at); at = directive->last + 1) {
    auto include = directive->name == "include" ? source.includeOf(*directive) : std::nullopt;
    if (!include) break;
    std::string folder = include->isAngled ? "" : parentOf(file);
    opening.stops.push_back(
        {digestOf(pack(opening.stops.back().key, std::string(include->name), folder)), directive->lines.end});
    opening.includes.push_back({std::string(include->name), include->isAngled});
  }
  return opening;
}

} // namespace

std::vector<Cohort> findCohorts(std::span<const Unit> units, unsigned workers) {
  if (units.size() < smallestCohort) return {};
  std::vector<Opening> openings(std::from_range, units | std::views::transform(openingOf));
  llvm::DenseMap<uint64_t, size_t> sharers;
  for (const Opening &opening : openings)
    for (const Opening::Stop &stop : opening.stops) ++sharers[stop.key];

  llvm::MapVector<uint64_t, Cohort> byOpening;
  for (auto [index, opening] : std::views::enumerate(openings)) {
    size_t length = std::ranges::count_if(
        opening.stops, [&](const Opening::Stop &stop) { return sharers[stop.key] >= smallestCohort; });
    if (length-- == 0) continue;
    Cohort &cohort = byOpening[opening.stops[length].key];
    cohort.opening.assign_range(opening.includes | std::views::take(length));
    cohort.members.push_back({static_cast<size_t>(index), opening.stops[length].offset, opening.digest});
  }

  constexpr size_t turnsForEachWorker = 4;
  size_t most = std::clamp(units.size() / (workers * turnsForEachWorker), smallestCohort, largestCohort);
  std::vector<Cohort> cohorts;
  for (const auto &[key, whole] : byOpening)
    for (auto members : whole.members | std::views::chunk(most))
      if (members.size() > 1) cohorts.push_back({whole.opening, {members.begin(), members.end()}});
  return cohorts;
}

} // namespace hipshift
