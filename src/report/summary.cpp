#include "report/summary.h"

#include "report/totals.h"

namespace hipshift {
namespace {

void printCauses(llvm::raw_ostream &out, std::vector<Cause> causes) {
  constexpr size_t mostShown = 10;
  std::erase_if(causes, [](const Cause &cause) { return cause.example->severity != Severity::Error; });
  for (const Cause &cause : causes | std::views::take(mostShown))
    out << formatted("  {:5}  {} [{}]\n", cause.count, cause.text, cause.example->rule);
  if (causes.size() > mostShown)
    out << formatted("         and {}\n", counted(causes.size() - mostShown, "more cause"));
}

std::string nextStep(const Totals &totals, const RunFacts &run) {
  if (run.failures)
    return formatted("see to the {} above and run again; the other files are done", counted(run.failures, "failure"));
  if (totals.errors && run.destination.empty())
    return "apply each error's remedy, or accept it with a `// hipshift-ignore: RULE` comment or a --baseline";
  if (totals.errors)
    return "apply each error's remedy, to the CUDA and run again or to the output, then build with hipcc";
  if (run.destination.empty()) return "no source was written; pass --o-dir or --inplace to port";
  return formatted("build {} with hipcc or with CMake's HIP language", run.destination);
}

} // namespace

std::string counted(size_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void printSummary(llvm::raw_ostream &out, std::span<const FileReport> files, const RunFacts &run) {
  Totals totals = totalsOf(files);
  out << formatted("hipshift: {} read, {} changed", counted(totals.files - totals.buildFiles, "source file"),
                   totals.changed - totals.changedBuildFiles);
  if (totals.changedBuildFiles) out << formatted(", {} changed", counted(totals.changedBuildFiles, "build file"));
  if (run.copied) out << formatted(", {} copied", counted(run.copied, "other file"));
  out << formatted("; {} converted in {:.1f} s\n", counted(totals.converted, "reference"), run.seconds);
  if (run.accepted) out << formatted("hipshift: the baseline holds {}, not shown\n", counted(run.accepted, "finding"));
  if (totals.errors || totals.warnings)
    out << formatted("hipshift: what remains is {} and {}\n", counted(totals.errors, "error"),
                     counted(totals.warnings, "warning"));
  printCauses(out, causesOf(files));
  out << "next: " << nextStep(totals, run) << '\n';
}

} // namespace hipshift
