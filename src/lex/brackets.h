// The little syntax that can be read from tokens alone: brackets, argument lists and the extent of an operand.
#pragma once

#include "lex/source.h"

#include <optional>
#include <vector>

namespace hipshift {

/// Tokens `first` to `last`, both included.
struct TokenSpan {
  size_t first = 0;
  size_t last = 0;
};

/// The bracket that pairs with the `(`, `[` or `{`, or the `)`, `]` or `}`, at `index`.
std::optional<size_t> partnerOf(const Source &source, size_t index);

/// The `>` that closes the `<` at `index`, if what lies between reads as template arguments.
std::optional<size_t> templateArgumentsEnd(const Source &source, size_t index);

/// The comma-separated items strictly between two tokens.
std::vector<TokenSpan> itemsBetween(const Source &source, size_t open, size_t close);

/// The arguments of the call whose callee's name is at `index`; nothing if it is not called.
std::optional<std::vector<TokenSpan>> argumentsOf(const Source &source, size_t index);

/// The first token of the postfix expression, such as `a::b<c>[0].d`, whose last token is at `last`.
size_t postfixExpressionStart(const Source &source, size_t last);

/// Whether the token is a name that qualifies what follows its `::`.
bool isScope(const Source &source, size_t index);

/// Whether the token is a keyword that an expression may follow, and so no type.
bool introducesExpression(const Token &token);

} // namespace hipshift
