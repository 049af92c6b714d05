#include "lex/brackets.h"

namespace hipshift {
namespace {

/// Template argument lists are short, and the limit keeps a file full of comparisons linear.
constexpr size_t longestTemplateArguments = 256;

int nesting(const Token &token) {
  if (token.kind != TokenKind::Punctuation) return 0;
  return token.isOneOf("(", "[", "{") - token.isOneOf(")", "]", "}");
}

int angleNesting(const Token &token) {
  if (token.isOneOf(">", ">>", ">>>")) return -static_cast<int>(token.text.size());
  return token.is("<");
}

/// Whether a scan that started at `origin` reads the token: directives in the middle of code are passed over.
bool sharesContext(const Token &origin, const Token &token) { return token.directive == origin.directive; }

/// The other end of the template arguments that start or, with a step of -1, end at `index`.
std::optional<size_t> otherAngle(const Source &source, size_t index, int step) {
  int depth = 0;
  for (size_t at = index, seen = 0; seen < longestTemplateArguments; at += step, ++seen) {
    const Token &token = source[at];
    if (token.kind == TokenKind::End || !sharesContext(source[index], token)) break;
    if (token.isOneOf(";", "||", "<<<") || nesting(token) * step < 0) break;
    if (nesting(token)) {
      auto partner = partnerOf(source, at);
      if (!partner) break;
      at = *partner;
    }
    depth += angleNesting(token) * step;
    if (depth <= 0) return at;
  }
  return std::nullopt;
}

} // namespace

std::optional<size_t> partnerOf(const Source &source, size_t index) {
  const Token &origin = source[index];
  int step = nesting(origin);
  int depth = 0;
  for (size_t at = index; step && source[at].kind != TokenKind::End; at += step) {
    if (!sharesContext(origin, source[at])) {
      if (origin.directive != noIndex) break;
      continue;
    }
    depth += nesting(source[at]);
    if (depth == 0) return at;
  }
  return std::nullopt;
}

std::optional<size_t> templateArgumentsEnd(const Source &source, size_t index) {
  if (!source[index].is("<") || !source.neighbour(index, -1).isIdentifier()) return std::nullopt;
  auto end = otherAngle(source, index, 1);
  // After a comparison comes an operand; after template arguments, one of these.
  if (end && source[*end + 1].isOneOf("(", "::", ",", ")", "{", "<<<", ">>>", ";")) return end;
  return std::nullopt;
}

std::vector<TokenSpan> itemsBetween(const Source &source, size_t open, size_t close) {
  std::vector<TokenSpan> items;
  size_t first = open + 1;
  for (size_t at = first; at < close; ++at) {
    if (!sharesContext(source[open], source[at])) continue;
    if (source[at].is(",")) {
      items.push_back({first, at - 1});
      first = at + 1;
    } else if (auto end = nesting(source[at]) > 0 ? partnerOf(source, at) : templateArgumentsEnd(source, at)) {
      if (*end < close) at = *end;
    }
  }
  if (first < close) items.push_back({first, close - 1});
  return items;
}

std::optional<std::vector<TokenSpan>> argumentsOf(const Source &source, size_t index) {
  size_t last = templateArgumentsEnd(source, index + 1).value_or(index);
  if (!source.neighbour(last, 1).is("(")) return std::nullopt;
  return partnerOf(source, last + 1).transform([&](size_t close) { return itemsBetween(source, last + 1, close); });
}

bool introducesExpression(const Token &token) {
  return token.isOneOf("return", "else", "do", "case", "throw", "new", "delete", "sizeof", "goto", "and", "or", "not",
                       "co_return", "co_yield", "if", "while", "for", "switch", "constexpr");
}

bool isScope(const Source &source, size_t index) {
  const Token &name = source[index];
  const Token &colons = source.neighbour(index, 1);
  // In `EXPORT ::cub::Type`, only the spacing tells that the first word is a macro.
  bool standsApart = name.range.end < colons.range.begin && colons.range.end == source[index + 2].range.begin;
  return name.isIdentifier() && colons.is("::") && !standsApart && !introducesExpression(name) &&
         !source.isDefinedName(index) &&
         !name.isOneOf("const", "volatile", "static", "extern", "inline", "typedef", "typename", "using", "namespace",
                       "struct", "class", "public", "friend", "template");
}

size_t postfixExpressionStart(const Source &source, size_t last) {
  auto isName = [&](size_t index) {
    return source[index].isIdentifier() && sharesContext(source[last], source[index]) &&
           !introducesExpression(source[index]) && !source.isDefinedName(index);
  };
  // The `)` of `if (x)` or of a macro's parameters ends no operand.
  auto endsOperand = [&](size_t index) {
    if (!source[index].is(")")) return source[index].isOneOf("]", ">") || isName(index);
    auto open = partnerOf(source, index);
    return open && isName(*open - 1);
  };
  for (size_t at = last;;) {
    const Token &token = source[at];
    if (token.isOneOf(")", "]") || angleNesting(token) < 0) {
      auto open = nesting(token) ? partnerOf(source, at) : otherAngle(source, at, -1);
      if (!open) return at;
      if (!endsOperand(*open - 1) && !(token.is("]") && source[*open - 1].is(")"))) return *open;
      at = *open - 1;
    } else if (source.neighbour(at, -1).isOneOf(".", "->", "##")) {
      if (source.neighbour(at, -2).kind == TokenKind::End) return at - 1;
      at -= 2;
    } else if (source.neighbour(at, -1).is("::")) {
      if (!isScope(source, at - 2) && angleNesting(source[at - 2]) >= 0) return at - 1;
      at -= 2;
    } else {
      return at;
    }
  }
}

} // namespace hipshift
