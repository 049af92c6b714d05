#include "report/totals.h"

#include <algorithm>

namespace hipshift {

Totals totalsOf(std::span<const FileReport> files) {
  Totals totals{.files = files.size()};
  for (const FileReport &file : files) {
    const Translation &translation = file.translation;
    size_t errors = std::ranges::count(translation.findings, Severity::Error, &Finding::severity);
    totals.changed += translation.isChanged;
    totals.buildFiles += file.isBuildFile;
    totals.changedBuildFiles += file.isBuildFile && translation.isChanged;
    totals.withErrors += errors > 0;
    totals.converted +=
        std::ranges::count_if(translation.conversions, [](const Conversion &each) { return !each.hip.empty(); });
    totals.errors += errors;
    totals.warnings += translation.findings.size() - errors;
  }
  return totals;
}

std::vector<Cause> causesOf(std::span<const FileReport> files) {
  std::map<std::tuple<Severity, std::string_view, std::string_view>, Cause> causes;
  for (const FileReport &file : files) {
    for (const Finding &finding : file.translation.findings) {
      std::string_view text = finding.rule == "parse-error" ? "Clang rejects the code"
                              : finding.rule == "verify"    ? "the translation does not compile"
                                                            : std::string_view(finding.cause);
      ++causes.try_emplace({finding.severity, finding.rule, text}, std::string(text), &finding).first->second.count;
    }
  }
  auto ranked = causes | std::views::values | std::ranges::to<std::vector>();
  std::ranges::stable_sort(ranked, std::greater(),
                           [](const Cause &cause) { return std::pair(cause.example->severity, cause.count); });
  return ranked;
}

} // namespace hipshift
