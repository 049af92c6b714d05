#include "lex/source.h"

#include <clang/Basic/LangOptions.h>
#include <clang/Lex/Lexer.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace hipshift {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

clang::LangOptions cudaDialect() {
  clang::LangOptions options;
  options.CPlusPlus = options.CPlusPlus11 = options.CPlusPlus14 = options.CPlusPlus17 = true;
  options.CUDA = options.LineComment = options.RawStringLiterals = options.DollarIdents = true;
  return options;
}

TokenKind kindOf(clang::tok::TokenKind kind) {
  if (kind == clang::tok::raw_identifier) return TokenKind::Identifier;
  if (kind == clang::tok::numeric_constant) return TokenKind::Number;
  if (kind == clang::tok::header_name) return TokenKind::HeaderName;
  if (clang::tok::isStringLiteral(kind)) return TokenKind::String;
  return clang::tok::isLiteral(kind) ? TokenKind::Character : TokenKind::Punctuation;
}

/// The length of the backslash and line end that `text` starts with, or 0.
size_t spliceLength(std::string_view text) {
  if (!text.starts_with('\\')) return 0;
  size_t end = text.find_first_not_of(" \t\r", 1);
  return end != std::string_view::npos && text[end] == '\n' ? end + 1 : 0;
}

std::string withoutSplices(std::string_view text) {
  std::string joined;
  while (!text.empty()) {
    size_t splice = spliceLength(text);
    if (!splice) joined += text.front();
    text.remove_prefix(std::max<size_t>(splice, 1));
  }
  return joined;
}

/// 1 for a token that opens a brace, and -1 for one that closes it. A macro such as BEGIN_MY_NAMESPACE is defined
/// elsewhere, and is known by its name.
int bracesOf(const Token &token) {
  if (!token.isIdentifier()) return token.is("{") - token.is("}");
  if (!llvm::isUpper(token.text.back())) return 0;
  auto hasWord = [&](std::initializer_list<llvm::StringRef> words) {
    return llvm::any_of(llvm::split(token.text, '_'),
                        [&](llvm::StringRef word) { return llvm::is_contained(words, word); });
  };
  if (!hasWord({"NAMESPACE", "NS", "DECLS", "EXTERN"})) return 0;
  return hasWord({"BEGIN", "OPEN", "PREFIX", "START"}) - hasWord({"END", "CLOSE", "POSTFIX", "SUFFIX"});
}

} // namespace

Source::Source(std::string text) : bytes(std::move(text)) {
  auto size = static_cast<uint32_t>(bytes.size());
  endToken.range = {size, size};
  lex();
  findArms();
}

void Source::lex() {
  const clang::LangOptions dialect = cudaDialect();
  const char *start = bytes.data();
  clang::Lexer lexer(clang::SourceLocation(), dialect, start, start, start + bytes.size());
  tokenList.reserve(bytes.size() / 6);
  uint32_t directive = noIndex;
  bool expectsHeaderName = false;
  for (clang::Token raw;;) {
    if (std::exchange(expectsHeaderName, false))
      lexer.LexIncludeFilename(raw);
    else
      lexer.LexFromRawLexer(raw);
    if (raw.is(clang::tok::eof)) break;

    auto end = static_cast<uint32_t>(lexer.getBufferLocation() - start);
    if (raw.is(clang::tok::eod)) {
      directiveList.back().lines.end = end + (end < bytes.size() && bytes[end - 1] == '\r' && bytes[end] == '\n');
      directive = noIndex;
      continue;
    }
    Range range{end - raw.getLength(), end};
    // The lexer counts a splice before a token as part of it, and an edit must leave that splice alone.
    while (size_t splice = spliceLength(text(range))) range.begin += splice;
    std::string_view spelling = text(range);
    if (raw.needsCleaning() && spelling.contains('\n'))
      spelling = splicedSpellings.emplace_back(withoutSplices(spelling));

    auto index = static_cast<uint32_t>(tokenList.size());
    if (directive == noIndex && raw.is(clang::tok::hash) && raw.isAtStartOfLine()) {
      directive = directiveList.size();
      directiveList.push_back({.first = index, .lines = {lineStart(range.begin), endToken.range.end}});
      lexer.setParsingPreprocessorDirective(true);
    }
    if (directive != noIndex) {
      Directive &current = directiveList.back();
      current.last = index;
      if (index == current.first + 1) current.name = spelling;
      expectsHeaderName = (index == current.first + 1 && spelling.starts_with("include")) ||
                          (spelling == "(" && tokenList.back().is("__has_include"));
    }
    tokenList.push_back({spelling, range, directive, kindOf(raw.getKind())});
  }
}

void Source::findArms() {
  uint32_t arm = noIndex;
  int32_t depth = 0;
  uint32_t counted = 0;
  std::vector<int32_t> depthsAtIf; // Each arm may open the same brace, so each starts from the depth at its `#if`.
  for (uint32_t index = 0; index < directiveList.size(); ++index) {
    Directive &directive = directiveList[index];
    for (; counted < directive.first; ++counted) depth += bracesOf(tokenList[counted]);
    counted = directive.last + 1;

    bool continues = arm != noIndex && directive.name.starts_with("el");
    uint32_t previous = continues ? arm : noIndex;
    if (continues || (arm != noIndex && directive.name == "endif")) {
      armList[arm].body.end = directive.lines.begin;
      arm = armList[arm].parent;
      if (continues) depth = depthsAtIf.back();
      depthsAtIf.pop_back();
    }
    directive.arm = arm;
    directive.braceDepth = depth;
    if (continues || directive.name.starts_with("if")) {
      if (continues) armList[previous].next = armList.size();
      armList.push_back({index, arm, previous, noIndex, {directive.lines.end, endToken.range.end}});
      arm = armList.size() - 1;
      depthsAtIf.push_back(depth);
    }
  }
}

const Token &Source::neighbour(size_t index, int distance) const {
  const Token &other = (*this)[index + distance];
  return other.directive == (*this)[index].directive ? other : endToken;
}

size_t Source::indexAt(uint32_t offset) const {
  auto found = std::ranges::lower_bound(tokenList, offset, {}, [](const Token &token) { return token.range.begin; });
  return found - tokenList.begin();
}

const Directive *Source::directiveOf(size_t index) const {
  uint32_t directive = (*this)[index].directive;
  return directive == noIndex ? nullptr : &directiveList[directive];
}

uint32_t Source::armAt(uint32_t offset) const {
  auto next = std::ranges::upper_bound(armList, offset, {}, [](const Arm &arm) { return arm.body.begin; });
  uint32_t arm = next - armList.begin() - 1;
  while (arm != noIndex && !armList[arm].body.contains(offset)) arm = armList[arm].parent;
  return arm;
}

std::optional<Include> Source::includeOf(const Directive &directive) const {
  const Token &name = neighbour(directive.first, 2);
  bool isNamed = name.kind == TokenKind::HeaderName || (name.kind == TokenKind::String && name.text.starts_with('"'));
  if (!directive.name.starts_with("include") || !isNamed) return std::nullopt;
  return Include{
      name.text.substr(1, name.text.size() - 2), {name.range.begin + 1, name.range.end - 1}, name.text[0] == '<'};
}

bool Source::isDefinedName(size_t index) const {
  const Directive *directive = directiveOf(index);
  return directive && directive->name == "define" && index == directive->first + 2;
}

std::string_view Source::lineEnding() const {
  size_t end = bytes.find('\n');
  if (end == std::string::npos) return bytes.contains('\r') ? "\r" : "\n";
  return end > 0 && bytes[end - 1] == '\r' ? "\r\n" : "\n";
}

uint32_t Source::lineStart(uint32_t offset) const {
  size_t end = text().substr(0, offset).find_last_of("\r\n");
  if (end != std::string_view::npos) return end + 1;
  return bytes.starts_with(byteOrderMark) && offset > 0 ? byteOrderMark.size() : 0;
}

} // namespace hipshift
