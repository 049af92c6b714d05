#include "ptx/parse.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <format>

namespace hipshift::ptx {
namespace {

/// A name is looked up in each scope around it.
constexpr size_t deepestScope = 256;

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isNameCharacter(char c) { return std::isalnum(static_cast<unsigned char>(c)) || c == '_' || c == '$'; }

class Lexer {
public:
  explicit Lexer(std::string_view text) : rest(text) {}

  Token next() {
    skipBlanks();
    if (rest.empty()) return {};
    if (isDigit(at(0)) || (at(0) == '.' && isDigit(at(1)))) return {Token::Number, number()};
    if (at(0) == '.' && isNameCharacter(at(1))) return {Token::Name, "", suffixes()};
    if (isNameCharacter(at(0))) return {Token::Name, name(), suffixes()};
    if (at(0) == '"') return {Token::String, take(std::min(rest.find('"', 1), rest.size() - 1) + 1)};
    if (at(0) == '%') return afterPercent();
    constexpr std::array pairs{"<<", ">>", "<=", ">=", "==", "!=", "&&", "||"};
    return {Token::Punctuation, take(std::ranges::contains(pairs, rest.substr(0, 2)) ? 2 : 1)};
  }

private:
  char at(size_t index) const { return index < rest.size() ? rest[index] : '\0'; }

  std::string take(size_t length) {
    std::string taken(rest.substr(0, length));
    rest.remove_prefix(taken.size());
    return taken;
  }

  void skipPast(std::string_view end) {
    size_t found = rest.find(end, 2);
    rest.remove_prefix(found == std::string_view::npos ? rest.size() : found + end.size());
  }

  void skipBlanks() {
    while (!rest.empty()) {
      if (rest.starts_with("//"))
        skipPast("\n");
      else if (rest.starts_with("/*"))
        skipPast("*/");
      else if (std::isspace(static_cast<unsigned char>(at(0))))
        rest.remove_prefix(1);
      else
        break;
    }
  }

  std::string name() {
    std::string text;
    // `%=` makes a label unique, as its scope does too.
    while (isNameCharacter(at(0)) || rest.starts_with("%="))
      if (at(0) == '%')
        take(2);
      else
        text += take(1);
    return text;
  }

  std::string number() {
    bool isDecimal = at(0) != '0' || !std::string_view("xXfFdD").contains(at(1));
    std::string text;
    auto isExponentSign = [&] { return isDecimal && (at(0) == '-' || at(0) == '+') && (text.back() | 32) == 'e'; };
    while (isNameCharacter(at(0)) || at(0) == '.' || isExponentSign()) text += take(1);
    return text;
  }

  std::vector<std::string> suffixes() {
    std::vector<std::string> words;
    while (at(0) == '.' && isNameCharacter(at(1))) {
      take(1);
      words.push_back(name());
      while (rest.starts_with("::")) {
        words.back() += take(2);
        words.back() += name();
      }
    }
    return words;
  }

  /// nvcc takes both `%laneid` and `%%laneid`.
  Token afterPercent() {
    take(1);
    if (isDigit(at(0))) return {Token::Operand, take(rest.find_first_not_of("0123456789")), suffixes()};
    if (size_t end = at(0) == '[' ? rest.find(']') : std::string_view::npos; end != std::string_view::npos)
      return {Token::Operand, take(end + 1).substr(1, end - 1), suffixes()};
    if (at(0) == '{' || at(0) == '}' || at(0) == '|') return {Token::Punctuation, take(1)};
    if (at(0) == '%') take(1);
    if (isNameCharacter(at(0))) return {Token::Name, "%" + name(), suffixes()};
    return {Token::Punctuation, "%"};
  }

  std::string_view rest;
};

std::string dotted(const std::vector<std::string> &words) {
  std::string text;
  for (const std::string &word : words) text += "." + word;
  return text;
}

class Parser {
public:
  explicit Parser(std::string_view text) : tokens(tokenize(text)) {}

  std::expected<std::vector<Item>, SyntaxError> run() {
    size_t depth = 0;
    while (peek().kind != Token::End) {
      current.clear();
      if (accept(";")) continue;
      if (accept("{")) {
        if (++depth > deepestScope)
          return std::unexpected(
              SyntaxError{"", std::format("its scopes nest deeper than the limit of {}", deepestScope)});
        items.emplace_back(OpenScope{});
      } else if (accept("}")) {
        if (depth-- == 0) return std::unexpected(SyntaxError{"}", "it closes a scope that another statement opened"});
        items.emplace_back(CloseScope{});
      } else if (!statement()) {
        return std::unexpected(SyntaxError{current, problem.empty() ? unexpectedToken() : problem});
      }
    }
    if (depth > 0) return std::unexpected(SyntaxError{"{", "it opens a scope that another statement closes"});
    return std::move(items);
  }

private:
  const Token &peek(size_t ahead = 0) const { return tokens[std::min(position + ahead, tokens.size() - 1)]; }
  const Token &next() { return tokens[std::min(position++, tokens.size() - 1)]; }
  bool accept(std::string_view punctuation) { return peek().is(punctuation) && (next(), true); }
  bool atDirective() const { return peek().kind == Token::Name && peek().text.empty(); }

  bool atOneOf(std::initializer_list<std::string_view> operators) const {
    return peek().kind == Token::Punctuation && std::ranges::contains(operators, peek().text);
  }

  std::string unexpectedToken() const {
    if (peek().kind == Token::End) return "the string ends inside an instruction";
    return std::format("'{}{}' is not expected there", peek().text, dotted(peek().suffixes));
  }

  bool statement() {
    if (atDirective()) return directive();
    if (peek().kind == Token::Name && peek(1).is(":")) {
      items.emplace_back(Label{next().text});
      return accept(":");
    }
    return instruction();
  }

  std::vector<std::string> dottedWords() {
    std::vector<std::string> words;
    while (atDirective()) words.append_range(next().suffixes);
    return words;
  }

  bool directive() {
    std::vector<std::string> words = dottedWords();
    current = "." + words.front();
    if (words.front() == "pragma") {
      while (peek().kind == Token::String || peek().is(",")) next();
      return accept(";");
    }
    if (words.front() != "reg" || words.size() != 2) {
      problem = "only scalar registers can be declared";
      return false;
    }
    do {
      if (peek().kind != Token::Name || atDirective()) return false;
      Declaration declaration{next().text, words[1] == "pred", std::nullopt};
      if (accept("<")) {
        const std::string &digits = peek().text;
        if (std::from_chars(digits.data(), digits.data() + digits.size(), declaration.count.emplace()).ec !=
            std::errc())
          return false;
        next();
        if (!accept(">")) return false;
      }
      items.emplace_back(std::move(declaration));
    } while (accept(","));
    return accept(";");
  }

  bool instruction() {
    Instruction result;
    if (accept("@")) {
      result.guard.emplace();
      if (peek().is("!")) result.guard->push_back(next());
      if (peek().kind != Token::Name) return false;
      result.guard->push_back(next());
    }
    if (peek().kind != Token::Name || atDirective()) return false;
    result.opcode = peek().text;
    result.modifiers = next().suffixes;
    result.modifiers.append_range(dottedWords());
    current = result.spelling();
    if (!peek().is(";")) {
      do {
        bool isFirst = result.arguments.empty();
        if (!argument(result.arguments.emplace_back(), isFirst)) return false;
      } while (accept(","));
    }
    items.emplace_back(std::move(result));
    return accept(";");
  }

  bool argument(Argument &result, bool isFirst) {
    if (accept("[")) return list(result, Argument::Address, "]");
    if (accept("{")) return list(result, Argument::Vector, "}");
    if (isFirst && peek(1).is("|")) {
      result.kind = Argument::Pair;
      return primary(result.parts.emplace_back()) && accept("|") && primary(result.parts.emplace_back());
    }
    return expression(result.parts.emplace_back());
  }

  bool list(Argument &result, Argument::Kind kind, std::string_view close) {
    result.kind = kind;
    do {
      if (!expression(result.parts.emplace_back())) return false;
    } while (accept(","));
    return accept(close);
  }

  bool primary(Expression &result) {
    bool isPrimary = peek().kind == Token::Name || peek().kind == Token::Operand || peek().kind == Token::Number;
    if (!isPrimary || atDirective()) return false;
    result.push_back(next());
    return true;
  }

  /// Precedence is left to the C++ compiler, so a count of open parentheses does what recursion would.
  bool expression(Expression &result) {
    size_t open = 0;
    while (true) {
      while (atOneOf({"(", "-", "+", "!", "~"})) {
        open += peek().is("(");
        result.push_back(next());
      }
      if (!primary(result)) return false;
      for (; open > 0 && peek().is(")"); --open) result.push_back(next());
      if (!atOneOf({"+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^", "<", ">", "<=", ">=", "==", "!=", "&&", "||"}))
        return open == 0;
      result.push_back(next());
    }
  }

  std::vector<Token> tokens;
  size_t position = 0;
  std::vector<Item> items;
  std::string current;
  std::string problem;
};

} // namespace

std::string Instruction::spelling() const { return opcode + dotted(modifiers); }

std::vector<Token> tokenize(std::string_view text) {
  Lexer lexer(text);
  std::vector<Token> tokens;
  do tokens.push_back(lexer.next());
  while (tokens.back().kind != Token::End);
  return tokens;
}

std::expected<std::vector<Item>, SyntaxError> parse(std::string_view text) { return Parser(text).run(); }

} // namespace hipshift::ptx
