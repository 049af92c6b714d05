#include "driver/port.h"

#include "core/files.h"
#include "project/file_kind.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Parallel.h>

namespace hipshift {
namespace {

class Porter {
public:
  Porter(const KnownFiles &known, const Translator &translator, const Options &options)
      : known(known), translator(translator), options(options) {}

  /// A fragment cannot include anything, so its readers must know its needs before they are translated.
  void collectFragmentNeeds() {
    for (const auto &[path, file] : known) {
      Result<FileReport> report = file.knowledge.isFragment ? port({.path = path}) : failure("not a fragment");
      if (!report) continue;
      for (const std::string &reader : file.readers)
        inheritedNeeds[reader].insert_range(report->translation.unplacedNeeds);
    }
  }

  Result<FileReport> port(const Item &item) const {
    auto started = std::chrono::steady_clock::now();
    Result<std::string> text = readSource(item.path);
    if (!text) return std::unexpected(text.error());
    Request request{.text = std::move(*text)};
    uint64_t digest = digestOf(request.text);
    if (auto file = known.find(item.path); file != known.end()) {
      request.known = &file->second;
      if (file->second.digests != std::set{digest})
        return failure("'{}' changed while it was being translated", item.shown);
    }
    if (auto needs = inheritedNeeds.find(item.path); needs != inheritedNeeds.end())
      request.inheritedNeeds = needs->second;
    // Nobody knows where a stream ends up, or the file that is made of a template.
    if ((item.output.empty() ? !options.writesToStdout() : !item.isStream) && !isSourceTemplate(item.path))
      request.supportPath = std::filesystem::path(item.supportDir)
                                .lexically_relative(parentOf(item.output.empty() ? item.path : item.output));
    if (options.addsLineDirectives) request.originalPath = item.path;

    RuleOptions rules = translator.options;
    for (const Options::WarpSize &size : options.warpSizes)
      if (isWithin(item.path, size.path)) rules.nativeWarp = size.isNative;

    FileReport report{item.shown, translate({translator.maps, rules, translator.support}, std::move(request))};
    report.digest = digest;
    report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    return report;
  }

  /// A unit may include a file of any suffix; and our own headers, in an earlier output, are HIP already.
  bool isTranslated(const Item &item) const {
    bool isOurs = fileNameOf(parentOf(item.path)) == "hipshift" && translator.support.has(fileNameOf(item.path));
    return item.kind == TreeEntry::Kind::File && !isOurs && (item.isSource || known.contains(item.path));
  }

  std::optional<FileReport> reportOutsider(const std::string &path) const {
    Result<FileReport> report = port({.path = path, .shown = shownPath(path)});
    if (!report) return std::nullopt;
    std::optional<Finding> finding = report->translation.firstEdit;
    if (!finding || report->translation.conversions.empty()) return std::nullopt;
    finding->severity = known.at(path).knowledge.active.empty() ? Severity::Warning : Severity::Error;
    finding->rule = "outside-header";
    finding->cause = "this header uses CUDA, and lies outside the folder that is translated";
    finding->remedy = "translate a folder that holds it too, or give the HIP build a ported copy";
    return FileReport{.path = report->path, .translation{.findings = {*finding}}, .source = path};
  }

private:
  const KnownFiles &known;
  const Translator &translator;
  const Options &options;
  std::map<std::string, std::set<std::string>> inheritedNeeds;
};

} // namespace

Ported portFiles(const Plan &plan, const KnownFiles &known, const std::set<std::string> &unparsed,
                 const Translator &translator, const Options &options, Log &log) {
  Porter porter(known, translator, options);
  porter.collectFragmentNeeds();
  Ported ported{.outcomes = std::vector<Outcome>(plan.items.size())};
  std::vector<std::string> problems(plan.items.size());
  llvm::parallelFor(0, plan.items.size(), [&](size_t index) {
    const Item &item = plan.items[index];
    Outcome &outcome = ported.outcomes[index];
    outcome.hasFailed = unparsed.contains(item.path);
    if (outcome.hasFailed || !porter.isTranslated(item)) return;
    if (Result<FileReport> report = porter.port(item))
      outcome.report = std::move(*report);
    else
      problems[index] = report.error();
  });

  std::set<std::string_view> inTree;
  for (auto [item, outcome, problem] : llvm::zip(plan.items, ported.outcomes, problems)) {
    inTree.insert(item.path);
    if (problem.empty()) continue;
    // A tree may hold a data file with a header's suffix, which matters only if a unit reads it.
    outcome.hasFailed = !plan.isTree() || known.contains(item.path) || languageOfSuffix(item.path);
    outcome.hasFailed ? log.fail(problem) : Log::warn(problem + "; it is left as it is");
  }
  for (const auto &[path, file] : known) {
    if (!plan.isTree() || inTree.contains(path) || isExcluded(path, options)) continue;
    // The translated build makes such a header again, from its translated template.
    auto hasTemplate = [&](const char *suffix) {
      return !plan.files.endingIn(std::string(fileNameOf(path)) + suffix).empty();
    };
    if (auto report = hasTemplate(".in") || hasTemplate(".cmake") ? std::nullopt : porter.reportOutsider(path))
      ported.outsiders.push_back(std::move(*report));
  }
  return ported;
}

} // namespace hipshift
