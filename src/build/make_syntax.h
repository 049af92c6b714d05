// A Makefile as statements and words. All are ranges of its text, so what no edit touches is kept byte for byte.
#pragma once

#include "build/words.h"

#include <optional>

namespace hipshift::build {

struct MakeStatement {
  enum class Kind : uint8_t { Assignment, Rule, Recipe, Comparison, DefinedTest, Else, End, Include, Other };

  Kind kind = Kind::Other;
  Range range;         ///< With its continued lines, and without its comment.
  Range name;          ///< What is assigned, or the variable whose definition holds this line.
  Range assigner;      ///< `=`, `:=` and so on.
  Range value;         ///< What follows the assigner, the keyword or a rule's colon; all of a recipe.
  Range prerequisites; ///< Those of a recipe's rule.
  bool isConditional = false;
  bool isLocal = false;     ///< Within a `define`, or an assignment for one target.
  bool isNegated = false;   ///< `ifneq` or `ifndef`.
  bool followsElse = false; ///< A condition that opens no conditional of its own.
};

std::vector<MakeStatement> parseMakefile(StringRef text);

/// References and quotes hold a word together, and `;` is a word of its own.
std::vector<Range> makeWordsOf(StringRef text, Range range);
std::vector<StringRef> makeWordsOf(StringRef text);

/// The words of each command in a line of shell.
std::vector<std::vector<Range>> shellCommandsOf(StringRef text, Range range);

struct MakeCall {
  Range range;
  StringRef function;
  std::vector<Range> arguments;
};

/// The outermost calls of functions, such as `$(shell ...)`.
std::vector<MakeCall> makeCallsIn(StringRef text, Range range);

/// The arguments of `ifeq`, in either of its forms.
std::vector<Range> comparedIn(StringRef text, Range range);

/// The variables that the text reads, at any depth.
std::vector<StringRef> variablesIn(StringRef text);

/// The variable, if the word is one reference to it and no more.
StringRef variableOf(StringRef word);

} // namespace hipshift::build
