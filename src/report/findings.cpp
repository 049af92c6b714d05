#include "report/findings.h"

#include <llvm/Support/WithColor.h>

namespace hipshift {
namespace {

using llvm::HighlightColor;
using llvm::WithColor;

void printSourceLine(llvm::raw_ostream &out, const Finding &finding) {
  std::string line = finding.sourceLine;
  std::string indent;
  for (auto [index, character] : llvm::enumerate(line)) {
    auto byte = static_cast<unsigned char>(character);
    if (byte < ' ' && character != '\t') character = ' '; // Source text must not steer the terminal.
    bool continuesCharacter = (byte & 0xC0) == 0x80;
    if (index + 1 < finding.column && !continuesCharacter) indent += character == '\t' ? '\t' : ' ';
  }
  out << formatted("{:5} | {}\n      | {}", finding.line, line, indent);
  WithColor(out, llvm::raw_ostream::GREEN, /*Bold=*/true) << "^\n";
}

} // namespace

const char *levelOf(const Finding &finding) { return finding.severity == Severity::Error ? "error" : "warning"; }

std::string messageOf(const Finding &finding, FindingStyle style) {
  if (finding.unsupportedName.empty()) return finding.cause;
  std::string_view target = style.useRoc ? "ROC" : "HIP";
  std::string words = style.asPerl ? formatted("unsupported {} identifier: {}", target, finding.unsupportedName)
                                   : formatted("'{}' is unsupported in '{}'.", finding.unsupportedName, target);
  return finding.cause.empty() ? words : formatted("{} ({})", words, finding.cause);
}

void printFindings(llvm::raw_ostream &out, const FileReport &file, FindingStyle style) {
  for (const Finding &finding : file.translation.findings) {
    bool isError = finding.severity == Severity::Error;
    out << formatted("{}:{}:{}: ", file.path, finding.line, finding.column);
    WithColor(out, isError ? HighlightColor::Error : HighlightColor::Warning) << levelOf(finding) << ": ";
    out << formatted("{} [{}]\n", messageOf(finding, style), finding.rule);
    printSourceLine(out, finding);
    if (!finding.remedy.empty()) out << "      = remedy: " << finding.remedy << '\n';
  }
}

} // namespace hipshift
