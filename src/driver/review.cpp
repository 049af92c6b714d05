#include "driver/review.h"

#include "core/files.h"
#include "driver/writing.h"
#include "report/baseline.h"
#include "report/suppress.h"

namespace hipshift {
namespace {

void applySettings(FileReport &file, const Options &options) {
  std::erase_if(file.translation.findings, [&](const Finding &finding) {
    auto set = options.severities.find(finding.rule);
    return llvm::is_contained(options.whitelist, finding.unsupportedName) ||
           (set != options.severities.end() && !set->second);
  });
  for (Finding &finding : file.translation.findings)
    if (auto set = options.severities.find(finding.rule); set != options.severities.end())
      finding.severity = *set->second;
}

/// A baseline above the inputs serves runs on any of them, from any folder.
std::string baseOfBaseline(const Plan &plan, const Options &options) {
  std::string folder = parentOf(resolvePath(options.baseline));
  std::string here = resolvePath(".");
  std::string inputs = plan.isTree() ? plan.root : plan.items.empty() ? here : plan.items.front().path;
  return isWithin(inputs, folder) ? folder : plan.isTree() ? plan.root : here;
}

} // namespace

void keepOriginals(const Plan &plan, Ported &ported, const Options &options) {
  bool showsChanges = options.printsDiff || options.format == Options::Format::Html;
  auto keep = [&](FileReport &report) {
    if (!report.translation.findings.empty() || (showsChanges && report.translation.isChanged))
      report.original = readFile(report.source).value_or("");
  };
  for (auto [item, outcome] : llvm::zip(plan.items, ported.outcomes)) {
    if (!outcome.report) continue;
    outcome.report->source = item.path;
    keep(*outcome.report);
  }
  llvm::for_each(ported.outsiders, keep);
}

size_t reviewFindings(std::span<FileReport> reports, const Plan &plan, const Options &options, Log &log) {
  for (FileReport &file : reports) {
    dropSuppressed(file);
    applySettings(file, options);
  }
  if (options.baseline.empty()) return 0;
  std::string base = baseOfBaseline(plan, options);
  Result<> updated;
  if (options.updatesBaseline)
    updated = log.failures() ? failure("'{}' was not updated, since the run did not see every file", options.baseline)
                             : publishFile(options.baseline, baselineOf(reports, base));
  Result<size_t> accepted = updated.and_then([&] { return dropAccepted(reports, options.baseline, base); });
  if (!accepted) log.fail(accepted.error());
  return accepted.value_or(0);
}

} // namespace hipshift
