#include "parse/parse_unit.h"

#include "core/files.h"
#include "core/sort_unique.h"
#include "parse/parse_pass.h"
#include "parse/workers.h"

#include <algorithm>
#include <unistd.h>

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

class Parser {
public:
  explicit Parser(Job job) : job(std::move(job)) {}

  std::expected<ParsedUnit, NotParsed> parseAlone(bool mayWait) {
    surveyUnit(job, origins, *files, survey);
    return parseSurveyed(mayWait);
  }

  std::expected<ParsedMember, NotParsed> parseEach(const Cohort &cohort, std::span<const Unit> units, bool mayWait) {
    const Cohort::Member *member = nullptr;
    auto becomeMember = [&] {
      size_t layers = wantedLayers(job, survey);
      member = &cohort.members[forkInTurn(cohort.members.size())];
      job.unit = units[member->index];
      surveyUnit(job, origins, *files, survey);
      bool isUnchanged = survey.files[resolvePath(job.unit.file)].facts.digest == member->digest;
      if (!isUnchanged || wantedLayers(job, survey) != layers) _exit(0);
      return member->resume;
    };
    SharedOpening shared{surveyOpening(cohort.opening, job, origins, *files, survey), becomeMember};
    opening = &shared;
    auto parsed = parseSurveyed(mayWait);
    if (!parsed || !member) return std::unexpected(parsed.error_or(NotParsed::Refused));
    return ParsedMember{member->index, std::move(*parsed)};
  }

private:
  std::expected<ParsedUnit, NotParsed> parseSurveyed(bool mayWait) {
    ParsedUnit parsed;
    std::vector<UnitFacts> passes;
    if (survey.mentionsCuda) {
      std::optional<LayerStack> stack = layersFor(job, survey, *files, mayWait);
      if (!stack) return std::unexpected(NotParsed::Postponed);
      parsed.layers = stack->layers;
      for (bool isDevice : {false, true}) {
        if (isDevice && !survey.mentionsArch) break;
        std::optional<UnitFacts> facts = parseSide(*stack, isDevice);
        if (!facts) return std::unexpected(NotParsed::Refused);
        weighErrors(job, passes.emplace_back(std::move(*facts)));
      }
    }
    parsed.facts = combine(survey, std::move(passes));
    for (const FileFacts &file : parsed.facts.files)
      files->dependOn({file.path, Dependency::Kind::Content, file.digest});
    parsed.dependencies = files->dependencies();
    return parsed;
  }

  /// The upper layers declare names that the unit may not have asked for and may use itself, so an error is believed
  /// only without them.
  std::optional<UnitFacts> parseSide(LayerStack &stack, bool isDevice) {
    for (;;) {
      size_t count = stack.outlines.size();
      Veil veil(stack.outlines);
      std::string precompiled = count ? job.environment.cache->pathOf(stack.layers[count - 1].precompiled) : "";
      std::optional<UnitFacts> facts =
          parsePass(job, survey, origins, *files, {precompiled, veil, isDevice, std::exchange(opening, nullptr)});
      size_t trusted = facts ? veil.unnoticedLayers() : 0;
      if (trusted == count && count > 1 && hasFact(*facts, FactKind::ParseError) && !errorsAreExplained(job, *facts))
        trusted = 1;
      if (trusted == count) return facts;
      stack.outlines.resize(trusted);
    }
  }

  Job job;
  llvm::IntrusiveRefCntPtr<WatchedFiles> files =
      llvm::makeIntrusiveRefCnt<WatchedFiles>(job.environment.cache ? job.environment.cache->folder() : "");
  Origins origins{job};
  Survey survey;
  const SharedOpening *opening = nullptr; ///< For the first pass alone.
};

} // namespace

std::expected<ParsedUnit, NotParsed> parseUnit(const Job &job, bool mayWait) { return Parser(job).parseAlone(mayWait); }

std::expected<ParsedMember, NotParsed> parseCohort(const Cohort &cohort, const Job &first, std::span<const Unit> units,
                                                   bool mayWait) {
  return Parser(first).parseEach(cohort, units, mayWait);
}

} // namespace hipshift
