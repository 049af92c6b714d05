// Reads an asm statement from its tokens, as far as the file's own macros tell.
#pragma once

#include "lex/source.h"
#include "ptx/lower.h"

#include <map>

namespace hipshift {

/// A file's definitions, by name.
using Macros = std::multimap<std::string_view, const Directive *>;

struct MacroShape {
  bool takesArguments = false;
  std::vector<std::string_view> parameters;
  size_t body = 0;
};

MacroShape shapeOf(const Source &source, const Directive &macro);

/// The tokens of `asm`, and of the parentheses that follow it.
struct AsmTokens {
  size_t keyword = 0;
  size_t open = 0;
  size_t close = 0;
};

/// For a statement in a macro: what `#parameter` comes to in one of the macro's uses.
using Spellings = std::map<std::string_view, std::string>;

struct WrittenAsm : AsmTokens {
  ptx::AsmStatement value;
  /// The expressions of the outputs and inputs, in the order in which they are written.
  std::vector<Range> expressions;
  /// Why it cannot be read, if so.
  std::string obstacle;
};

WrittenAsm readAsm(const Source &source, const Macros &macros, AsmTokens tokens, const Spellings &spellings = {});

} // namespace hipshift
