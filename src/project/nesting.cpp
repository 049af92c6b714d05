#include "project/nesting.h"

#include "lex/source.h"

#include <llvm/ADT/StringRef.h>

#include <algorithm>
#include <utility>

namespace hipshift {
namespace {

int afterBracket(int depth, char character) {
  if (character == '(' || character == '[' || character == '{') return depth + 1;
  return character == ')' || character == ']' || character == '}' ? std::max(depth - 1, 0) : depth;
}

int afterDirective(int depth, llvm::StringRef name) {
  return std::max(depth + name.starts_with("if") - name.starts_with("endif"), 0);
}

/// Takes comments and strings for code, and so spares nearly every file the lexer.
bool mayNestTooDeeply(llvm::StringRef text) {
  int brackets = 0;
  int conditionals = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    brackets = afterBracket(brackets, text[at]);
    if (text[at] == '#') conditionals = afterDirective(conditionals, text.substr(at + 1).ltrim(" \t"));
    if (brackets > deepestSourceNesting || conditionals > deepestSourceNesting) return true;
  }
  return false;
}

} // namespace

std::optional<uint32_t> findExcessNesting(std::string_view text) {
  if (!mayNestTooDeeply(text)) return std::nullopt;
  Source source{std::string(text)};
  int conditionals = 0;
  for (const Directive &directive : source.directives()) {
    conditionals = afterDirective(conditionals, directive.name);
    if (conditionals > deepestSourceNesting) return directive.lines.begin;
  }
  int brackets = 0;
  uint32_t directive = noIndex;
  for (const Token &token : source.tokens()) {
    // Macros and conditional arms need not close what they open.
    if (std::exchange(directive, token.directive) != token.directive) brackets = 0;
    if (token.kind == TokenKind::Punctuation && !token.text.empty()) brackets = afterBracket(brackets, token.text[0]);
    if (brackets > deepestSourceNesting) return token.range.begin;
  }
  return std::nullopt;
}

} // namespace hipshift
