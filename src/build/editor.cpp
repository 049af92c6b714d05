#include "build/editor.h"

#include "core/format.h"
#include "core/lines.h"

#include <algorithm>
#include <map>

namespace hipshift::build {

constexpr StringRef blanks = " \t";

std::vector<Range> Editor::removedWithin(Range range) const {
  std::vector<Range> words(removed.lower_bound({range.begin, 0}), removed.upper_bound({range.end, range.end}));
  std::erase_if(words, [&](Range word) { return !range.contains(word); });
  return words;
}

void Editor::replace(Range range, std::string replacement) {
  for (Range word : removedWithin(range)) removed.erase(word);
  edits.take(text, range);
  if (replacement != slice(text, range)) edits.add(Edit::replace(range, std::move(replacement)));
}

std::string Editor::take(Range range) {
  if (std::ranges::any_of(removedWithin(range), [&](Range word) { return range != word; })) settleRemovals();
  return edits.take(text, range);
}

uint32_t Editor::startOfLine(uint32_t offset) const {
  return std::max<uint32_t>(text.take_front(offset).rfind('\n') + 1, startOf(text));
}

StringRef Editor::indentAt(uint32_t offset) const {
  return text.substr(startOfLine(offset)).take_while([](char character) { return blanks.contains(character); });
}

StringRef Editor::lineEnd() const { return text.split('\n').first.ends_with("\r") ? "\r\n" : "\n"; }

std::string Editor::lineBreakAt(uint32_t offset) const { return lineEnd().str() + indentAt(offset).str(); }

void Editor::insertLines(uint32_t offset, const Strings &lines) {
  uint32_t start = startOfLine(offset);
  uint32_t comment = start;
  while (comment > startOf(text)) {
    StringRef above = text.slice(startOfLine(comment - 1), comment).ltrim();
    if (!above.starts_with("#") || above.contains("]]") || above.contains("=]")) break;
    comment = startOfLine(comment - 1);
  }
  // A comment that opens the file is about the file.
  if (comment > startOf(text)) start = comment;
  for (const std::string &line : lines)
    insertedLines.emplace_back(start, (line.empty() ? "" : indentAt(offset).str()) + line + lineEnd().str());
}

void Editor::removeStatement(Range range) {
  uint32_t start = startOfLine(range.begin);
  StringRef rest = text.substr(range.end).ltrim(" \t\r");
  if (text.slice(start, range.begin).trim().empty() && (rest.consume_front("\n") || rest.empty())) {
    range.begin = start;
    // It may have been a paragraph of its own.
    if (text.take_front(start).ends_with("\n" + lineEnd().str())) rest.consume_front(lineEnd());
  }
  replace({range.begin, rangeIn(text, rest).begin}, "");
}

Range Editor::withBlanks(Range word) const {
  StringRef before = text.take_front(word.begin);
  StringRef after = text.substr(word.end).ltrim(blanks);
  auto from = [&](StringRef kept) { return rangeOf(kept.size(), word.end); };
  if (before.consume_back(";")) return from(before);
  before = before.rtrim(blanks);
  if (before.consume_back("\n")) {
    // Alone on its line, it takes the line along, unless that would join what follows to a comment.
    bool isAlone = after.empty() || StringRef("\r\n)\\").contains(after.front());
    if (isAlone && !before.substr(before.rfind('\n') + 1).contains('#')) {
      before.consume_back("\r");
      return from(before.consume_back("\\") ? before.rtrim(blanks) : before);
    }
  } else if (before.size() < word.begin) {
    return from(before);
  }
  if (text.substr(word.end).starts_with(";")) after = after.drop_front();
  return {word.begin, rangeIn(text, after).begin};
}

void Editor::settleRemovals() {
  std::vector<Range> runs;
  for (Range word : std::exchange(removed, {})) {
    if (!runs.empty() && text.slice(runs.back().end, word.begin).trim(" \t\r\n\\;").empty())
      runs.back().end = std::max(runs.back().end, word.end);
    else
      runs.push_back(word);
  }
  for (Range run : runs) replace(withBlanks(run), "");
}

void Editor::report(uint32_t offset, Problem problem) {
  result.findings.push_back({.offset = offset,
                             .severity = isConditional ? Severity::Warning : problem.severity,
                             .rule = std::move(problem.rule),
                             .cause = std::move(problem.cause),
                             .remedy = std::move(problem.remedy)});
}

PortedBuild Editor::finish() && {
  settleRemovals();
  std::map<uint32_t, std::string> byOffset;
  for (const auto &[offset, line] : insertedLines) byOffset[offset] += line;
  for (auto &[offset, lines] : byOffset) edits.add(Edit::insert(offset, std::move(lines)));
  for (Range conflict : edits.dropConflicts())
    report(conflict.begin, {"build-script", "two translations of this text contradict each other", "port it by hand"});
  result.text = edits.apply(text);

  std::ranges::sort(result.findings);
  result.findings.erase(std::ranges::unique(result.findings).begin(), result.findings.end());
  Lines lines(text);
  for (Finding &finding : result.findings) lines.locate(finding);
  return std::move(result);
}

PortedBuild refuseNesting(StringRef text, Range statement) {
  Editor editor(text);
  editor.report(statement.begin,
                {"build-script",
                 formatted("this nests deeper than the limit of {}, so the file is left as it is", deepestNesting),
                 "flatten it and run again, or port the file by hand"});
  return std::move(editor).finish();
}

} // namespace hipshift::build
