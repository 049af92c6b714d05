// The edits to one build file. Words leave with the blanks that set them apart, and new lines end as the old ones do.
#pragma once

#include "build/build_file.h"
#include "build/words.h"
#include "core/edit.h"

namespace hipshift::build {

/// What is left as written, and why.
struct Problem {
  std::string rule;
  std::string cause;
  std::string remedy;
  Severity severity = Severity::Error;
};

class Editor {
public:
  /// The text must outlive it.
  explicit Editor(StringRef text) : text(text) {}

  StringRef operator[](Range range) const { return slice(text, range); }

  /// Takes the place of any earlier edits within the range.
  void replace(Range range, std::string replacement);
  void append(Range range, std::string suffix) { edits.add(Edit::close(range, std::move(suffix))); }
  void removeWord(Range range) { removed.insert(range); }

  /// Removes the edits within the range, and returns its text with them applied.
  std::string take(Range range);

  /// Puts whole lines, indented alike, before the one that holds `offset` and the comment above it.
  void insertLines(uint32_t offset, const Strings &lines);

  /// Removes a statement, with its line if nothing else is on it.
  void removeStatement(Range range);

  /// A new line, indented as the one that holds `offset`.
  std::string lineBreakAt(uint32_t offset) const;

  /// In code that a condition guards, an error is only a warning.
  void report(uint32_t offset, Problem problem);
  bool isConditional = false;

  PortedBuild result;
  PortedBuild finish() &&;

  const StringRef text;

private:
  uint32_t startOfLine(uint32_t offset) const;
  StringRef indentAt(uint32_t offset) const;
  StringRef lineEnd() const;
  Range withBlanks(Range word) const;
  std::vector<Range> removedWithin(Range range) const;
  void settleRemovals();

  EditSet edits;
  std::set<Range> removed;
  std::vector<std::pair<uint32_t, std::string>> insertedLines;
};

/// The file as it is, with an error at the statement that nests too deeply.
PortedBuild refuseNesting(StringRef text, Range statement);

} // namespace hipshift::build
