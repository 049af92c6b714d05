#include "parse/parse_unit.h"

#include "parse/parse_pass.h"

#include <algorithm>

namespace hipshift {
namespace {

bool hasFact(const UnitFacts &unit, FactKind kind) {
  return std::ranges::any_of(
      unit.files, [&](const FileFacts &file) { return std::ranges::contains(file.facts, kind, &Fact::kind); });
}

/// Where a header is missing, or the code is HIP already, Clang's errors say nothing of the code.
bool errorsAreExplained(const Job &job, const UnitFacts &unit) {
  return !job.environment.toolkit || hasFact(unit, FactKind::MissingHeader) ||
         std::ranges::any_of(unit.externalIncludes, isHipHeader);
}

/// The upper layers declare names that the unit may not have asked for and may use itself, so an error is believed
/// only without them.
std::optional<UnitFacts> parseSide(const Job &job, const Survey &survey, Origins &origins, WatchedFiles &files,
                                   LayerStack &stack, bool isDevice) {
  for (;;) {
    size_t count = stack.outlines.size();
    Veil veil(stack.outlines);
    std::string precompiled = count ? job.environment.cache->pathOf(stack.layers[count - 1].precompiled) : "";
    std::optional<UnitFacts> facts = parsePass(job, survey, origins, files, {precompiled, veil, isDevice});
    size_t trusted = facts ? veil.unnoticedLayers() : 0;
    if (trusted == count && count > 1 && hasFact(*facts, FactKind::ParseError) && !errorsAreExplained(job, *facts))
      trusted = 1;
    if (trusted == count) return facts;
    stack.outlines.resize(trusted);
  }
}

void weighErrors(const Job &job, UnitFacts &unit) {
  bool areExplained = errorsAreExplained(job, unit);
  bool isLexical = !job.environment.toolkit;
  for (FileFacts &file : unit.files) {
    std::erase_if(file.facts, [&](const Fact &fact) {
      return (fact.kind == FactKind::ParseError && areExplained) || (fact.kind == FactKind::MissingHeader && isLexical);
    });
    // Only HIP's compiler is Clang, and only a real command proves anything.
    for (Fact &fact : file.facts) {
      if (fact.kind == FactKind::ParseError && (job.unit.isGuessed || job.unit.language != Language::Cuda))
        fact.name = unproven;
      if (fact.kind == FactKind::MissingHeader && job.unit.isGuessed) fact.detail = unproven;
    }
  }
}

template <class T> void sortUnique(std::vector<T> &values) {
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
}

UnitFacts combine(Survey &survey, std::vector<UnitFacts> passes) {
  UnitFacts unit{.mentionsCuda = survey.mentionsCuda};
  for (UnitFacts &pass : passes) {
    unit.declarations.append_range(pass.declarations);
    unit.externalIncludes.append_range(pass.externalIncludes);
    for (FileFacts &file : pass.files) {
      FileFacts &whole = survey.files[file.path].facts;
      whole.path = file.path;
      whole.digest = file.digest;
      whole.active.append_range(file.active);
      whole.facts.append_range(std::views::as_rvalue(file.facts));
    }
  }
  sortUnique(unit.declarations);
  sortUnique(unit.externalIncludes);
  for (auto &[path, file] : survey.files) {
    sortUnique(file.facts.facts);
    file.facts.active = unite(std::move(file.facts.active));
    unit.files.push_back(std::move(file.facts));
  }
  return unit;
}

} // namespace

std::expected<ParsedUnit, NotParsed> parseUnit(const Job &job, bool mayWait) {
  const Cache *cache = job.environment.cache;
  auto files = llvm::makeIntrusiveRefCnt<WatchedFiles>(cache ? cache->folder() : "");
  Origins origins(job);
  Survey survey = surveyUnit(job, origins, *files);

  ParsedUnit parsed;
  std::vector<UnitFacts> passes;
  if (survey.mentionsCuda) {
    std::optional<LayerStack> stack = layersFor(job, survey, *files, mayWait);
    if (!stack) return std::unexpected(NotParsed::Postponed);
    parsed.layers = stack->layers;
    for (bool isDevice : {false, true}) {
      if (isDevice && !survey.mentionsArch) break;
      std::optional<UnitFacts> facts = parseSide(job, survey, origins, *files, *stack, isDevice);
      if (!facts) return std::unexpected(NotParsed::Refused);
      weighErrors(job, passes.emplace_back(std::move(*facts)));
    }
  }
  parsed.facts = combine(survey, std::move(passes));
  for (const FileFacts &file : parsed.facts.files) files->dependOn({file.path, Dependency::Kind::Content, file.digest});
  parsed.dependencies = files->dependencies();
  return parsed;
}

} // namespace hipshift
