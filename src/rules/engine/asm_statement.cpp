#include "rules/engine/asm_statement.h"

#include "lex/brackets.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <format>
#include <ranges>

namespace hipshift {
namespace {

bool isColon(const Token &token) { return token.isOneOf(":", "::"); }

std::string decode(std::string_view literal) {
  size_t quote = literal.find('"');
  std::string_view rest = literal.substr(quote + 1, literal.size() - quote - 2);
  if (quote > 0 && literal[quote - 1] == 'R') {
    size_t delimiter = rest.find('(') + 1;
    return std::string(rest.substr(delimiter, rest.size() - 2 * delimiter));
  }
  std::string text;
  while (!rest.empty()) {
    size_t length = 1;
    if (rest[0] != '\\' || rest.size() == 1) {
      text += rest[0];
    } else if (bool isHex = rest[1] == 'x'; isHex || (rest[1] >= '0' && rest[1] <= '7')) {
      std::string_view digits = rest.substr(1 + isHex, 3 - isHex);
      unsigned value = 0;
      length = std::from_chars(digits.data(), digits.data() + digits.size(), value, isHex ? 16 : 8).ptr - rest.data();
      text += static_cast<char>(value);
    } else {
      text += std::string_view("nrtvf").contains(rest[1]) ? (rest[1] == 'n' ? '\n' : ' ') : rest[1];
      length = 2;
    }
    rest.remove_prefix(length);
  }
  return text;
}

/// What the `#parameter` that starts at the token comes to, if that is known.
const std::string *spellingAt(const Source &source, size_t index, const Spellings &spellings) {
  auto found = source[index].is("#") ? spellings.find(source[index + 1].text) : spellings.end();
  return found == spellings.end() ? nullptr : &found->second;
}

/// Finds the value of an asm string that is built from literals, `#` and the file's own macros.
class StringReader {
public:
  StringReader(const Source &source, const Macros &macros, const Directive *enclosing, const Spellings &spellings)
      : source(source), macros(macros), spellings(spellings) {
    if (enclosing) outerParameters = shapeOf(source, *enclosing).parameters;
  }

  void read(size_t first, size_t end) { read(first, end, {}, 0); }

  std::string text;
  /// Names that were turned into text where PTX takes a number. Each is read as a constant operand of that name.
  std::vector<std::string> constants;
  /// The first piece whose text cannot be known.
  std::string unknown;

private:
  /// For each parameter of the macro being expanded, its argument's tokens.
  using Arguments = std::map<std::string_view, TokenSpan>;
  static constexpr int maxDepth = 8;
  static constexpr size_t maxPieces = 100'000;

  void read(size_t first, size_t end, const Arguments &arguments, int depth) {
    for (size_t index = first; index < end; ++index) {
      const Token &token = source[index];
      if (depth > maxDepth || ++pieces > maxPieces) return giveUp(token);
      if (token.kind == TokenKind::String)
        text += decode(token.text);
      else if (const std::string *spelling = depth == 0 ? spellingAt(source, index, spellings) : nullptr)
        text += *spelling, ++index;
      else if (token.is("#") && index + 1 < end)
        stringise(resolve({index + 1, index + 1}, arguments), depth), ++index;
      else if (auto argument = arguments.find(token.text); argument != arguments.end())
        read(argument->second.first, argument->second.last + 1, {}, depth + 1);
      else
        index = expand(index, arguments, depth);
    }
  }

  TokenSpan resolve(TokenSpan span, const Arguments &arguments) const {
    auto found = span.first == span.last ? arguments.find(source[span.first].text) : arguments.end();
    return found == arguments.end() ? span : found->second;
  }

  void stringise(TokenSpan span, int depth) {
    auto tokens = source.tokens().subspan(span.first, span.last + 1 - span.first);
    auto isReplaced = [&](const Token &token) {
      return std::ranges::contains(outerParameters, token.text) || macros.contains(token.text);
    };
    // After two levels of macros, a name in capitals has been expanded, perhaps from a header or a flag.
    auto isConstant = [&](const Token &token) {
      return depth > 1 && token.isIdentifier() &&
             std::ranges::none_of(token.text, [](unsigned char c) { return std::islower(c); });
    };
    std::string spelling(source.text(source.rangeOf(span.first, span.last)));
    if (std::ranges::none_of(tokens, isReplaced) && std::ranges::none_of(tokens, isConstant)) {
      text += spelling;
      return;
    }
    size_t last = text.find_last_not_of(' ');
    bool isOperand =
        last != std::string::npos && (std::string_view(",+").contains(text[last]) ||
                                      (text.back() == ' ' && std::isalnum(static_cast<unsigned char>(text[last]))));
    if (tokens.size() > 1 || !isOperand || text.contains(".reg")) return giveUp(tokens.front());
    text += std::format("%[{}]", spelling);
    if (!std::ranges::contains(constants, spelling)) constants.push_back(spelling);
  }

  /// Returns the last token of the macro's use.
  size_t expand(size_t name, const Arguments &arguments, int depth) {
    std::string_view spelling = source[name].text;
    if (macros.count(spelling) != 1 || std::ranges::contains(outerParameters, spelling))
      return giveUp(source[name]), name;
    const Directive &macro = *macros.find(spelling)->second;
    MacroShape shape = shapeOf(source, macro);
    Arguments bound;
    size_t last = name;
    if (shape.takesArguments) {
      auto given = argumentsOf(source, name);
      if (!given || given->size() != shape.parameters.size()) return giveUp(source[name]), name;
      for (auto [parameter, span] : std::views::zip(shape.parameters, *given))
        bound[parameter] = resolve(span, arguments);
      last = partnerOf(source, name + 1).value_or(name);
    }
    read(shape.body, macro.last + 1, bound, depth + 1);
    return last;
  }

  void giveUp(const Token &token) {
    if (unknown.empty()) unknown = token.text;
    text += "b32"; // Enough for the rest to be recognised as PTX.
  }

  const Source &source;
  const Macros &macros;
  const Spellings &spellings;
  std::vector<std::string_view> outerParameters;
  size_t pieces = 0;
};

/// Code for both 32- and 64-bit hosts has a macro that is "r" or "l". One from another file is known by its name.
bool isPointerConstraint(const Source &source, const Macros &macros, const Token &token) {
  auto [first, end] = macros.equal_range(token.text);
  if (first == end) return token.isIdentifier() && token.text.contains("PTR");
  return std::all_of(first, end,
                     [&](const auto &macro) { return source[macro.second->last].isOneOf(R"("r")", R"("l")"); });
}

/// Reads `[name] "constraint" (expression)`, and returns the token after it.
std::optional<size_t> readOperand(const Source &source, const Macros &macros, const Spellings &spellings, size_t index,
                                  std::vector<ptx::AsmOperand> &operands, WrittenAsm &statement) {
  ptx::AsmOperand operand;
  if (source[index].is("[")) {
    operand.name = source[index + 1].text;
    index += 3;
  }
  for (;; ++index) {
    if (const std::string *spelling = spellingAt(source, index, spellings))
      operand.constraint += *spelling, ++index;
    else if (source[index].kind == TokenKind::String)
      operand.constraint += decode(source[index].text);
    else
      break;
  }
  if (operand.constraint.empty() && isPointerConstraint(source, macros, source[index])) {
    operand.constraint = "l";
    ++index;
  }
  std::optional<size_t> close = source[index].is("(") ? partnerOf(source, index) : std::nullopt;
  if (!close || *close == index + 1) return std::nullopt;
  statement.expressions.push_back(source.rangeOf(index + 1, *close - 1));
  operand.expression = source.text(statement.expressions.back());
  operands.push_back(std::move(operand));
  return *close + 1;
}

void readOperands(const Source &source, const Macros &macros, const Spellings &spellings, size_t index,
                  WrittenAsm &statement) {
  for (size_t section = 0; index < statement.close;) {
    const Token &token = source[index];
    if (isColon(token) || token.is(",") || section > 2) {
      section += isColon(token) ? token.text.size() : 0;
      statement.value.clobbersMemory |= token.is(R"("memory")");
      ++index;
    } else if (auto next = readOperand(source, macros, spellings, index,
                                       section == 1 ? statement.value.outputs : statement.value.inputs, statement)) {
      index = *next;
    } else {
      statement.obstacle = std::format("its operands depend on '{}'", token.text);
      return;
    }
  }
}

} // namespace

MacroShape shapeOf(const Source &source, const Directive &macro) {
  size_t open = macro.first + 3;
  MacroShape shape{.takesArguments = false, .parameters = {}, .body = open};
  if (open > macro.last || !source[open].is("(") || source[open].range.begin != source[open - 1].range.end)
    return shape;
  size_t close = partnerOf(source, open).value_or(macro.last);
  for (size_t index = open + 1; index < close; ++index)
    if (source[index].isIdentifier()) shape.parameters.push_back(source[index].text);
  shape.takesArguments = true;
  shape.body = close + 1;
  return shape;
}

WrittenAsm readAsm(const Source &source, const Macros &macros, AsmTokens tokens, const Spellings &spellings) {
  auto [keyword, open, close] = tokens;
  const Directive *enclosing = source.directiveOf(keyword);
  WrittenAsm statement{tokens, {}, {}, {}};
  size_t colon = open + 1;
  while (colon < close && !isColon(source[colon]))
    colon = (source[colon].is("(") ? partnerOf(source, colon).value_or(colon) : colon) + 1;

  StringReader reader(source, macros, enclosing, spellings);
  auto isOutside = [&](size_t index) { return source[index].directive != source[keyword].directive; };
  for (size_t first = open + 1, end = first; first < colon; first = ++end) {
    while (end < colon && !isOutside(end)) ++end;
    reader.read(first, end);
  }
  statement.value.text = reader.text;
  statement.value.inMacro = enclosing != nullptr;
  readOperands(source, macros, spellings, colon, statement);
  for (const std::string &name : reader.constants) statement.value.inputs.push_back({"n", name, name});
  if (!reader.unknown.empty()) statement.obstacle = std::format("its text depends on '{}'", reader.unknown);
  if (std::ranges::any_of(std::views::iota(open, close), isOutside))
    statement.obstacle = "it holds a preprocessor directive";
  return statement;
}

} // namespace hipshift
