#include "ptx/translate.h"

#include "ptx/forms.h"
#include "ptx/refusals.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <format>
#include <map>
#include <ranges>
#include <utility>

namespace hipshift::ptx {
namespace {

template <class Number> std::optional<Number> parseNumber(std::string_view text, auto... base) {
  Number value{};
  auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

bool hasPrefix(std::string_view number, char letter) {
  return number.size() > 2 && number[0] == '0' && std::tolower(static_cast<unsigned char>(number[1])) == letter;
}

std::optional<uint64_t> parseInteger(std::string_view text) {
  if (text.ends_with('U')) text.remove_suffix(1);
  if (hasPrefix(text, 'x')) return parseNumber<uint64_t>(text.substr(2), 16);
  if (hasPrefix(text, 'b')) return parseNumber<uint64_t>(text.substr(2), 2);
  return parseNumber<uint64_t>(text, text.starts_with('0') ? 8 : 10);
}

std::optional<double> parseReal(std::string_view text) {
  if (hasPrefix(text, 'f'))
    return parseNumber<uint32_t>(text.substr(2), 16).transform([](auto b) -> double {
      return std::bit_cast<float>(b);
    });
  if (hasPrefix(text, 'd'))
    return parseNumber<uint64_t>(text.substr(2), 16).transform([](auto b) { return std::bit_cast<double>(b); });
  return parseNumber<double>(text);
}

/// Infinities and NaNs have no literal, so they are given as their bits.
template <class Bits, class Real> std::string spellReal(Real value, std::string_view suffix) {
  if (!std::isfinite(value)) return std::format("{:#x}u", std::bit_cast<Bits>(value));
  std::string digits = std::format("{}", value);
  return std::format("{}{}{}", digits, digits.find_first_of(".e") == std::string::npos ? ".0" : "", suffix);
}

bool isSink(const Expression &expression) { return expression.size() == 1 && expression[0].text == "_"; }

class Translator {
public:
  Translator(const AsmStatement &statement, LocalNames &names) : statement(statement), names(names) {}

  std::expected<Translation, std::vector<Refusal>> run(std::span<const Item> items) {
    declareLabels(items);
    open = {0};
    size_t opened = 0;
    for (const Item &item : items) {
      if (std::holds_alternative<OpenScope>(item)) open.push_back(++opened);
      if (std::holds_alternative<CloseScope>(item)) open.pop_back();
      if (const auto *declaration = std::get_if<Declaration>(&item))
        scopes[open.back()].declarations.emplace(declaration->name, declaration);
      if (const auto *label = std::get_if<Label>(&item))
        result.steps.push_back({{scopes[open.back()].labels[label->name] + ":"}});
      if (const auto *instruction = std::get_if<Instruction>(&item)) add(*instruction);
    }
    if (!refusals.empty()) return std::unexpected(std::move(refusals));
    return std::move(result);
  }

private:
  struct Local {
    std::string name;
    bool isPredicate = false;
  };

  struct Scope {
    std::multimap<std::string_view, const Declaration *> declarations;
    /// Registers become locals when they are first used, since `r<100>` declares many that are not.
    std::map<std::string, Local> locals;
    std::map<std::string, std::string> labels;
  };

  /// A branch can name a label that comes later.
  void declareLabels(std::span<const Item> items) {
    scopes.emplace_back();
    open = {0};
    for (const Item &item : items) {
      if (std::holds_alternative<OpenScope>(item)) {
        open.push_back(scopes.size());
        scopes.emplace_back();
      }
      if (std::holds_alternative<CloseScope>(item)) open.pop_back();
      if (const auto *label = std::get_if<Label>(&item))
        result.labels.push_back(scopes[open.back()].labels[label->name] = names.fresh(label->name));
    }
  }

  /// `r12` is declared by that name, or by a range such as `r<20>` or `r1<3>`.
  static const Declaration *findDeclaration(const Scope &scope, std::string_view name) {
    for (size_t length = name.size(); length > 0; --length) {
      std::optional<unsigned> number = parseNumber<unsigned>(name.substr(length));
      if (!number && length < name.size()) break;
      for (auto [each, end] = scope.declarations.equal_range(name.substr(0, length)); each != end; ++each)
        if (number ? number < each->second->count : !each->second->count) return each->second;
    }
    return nullptr;
  }

  const Local *findLocal(const std::string &name) {
    for (size_t index : open | std::views::reverse) {
      Scope &scope = scopes[index];
      if (auto known = scope.locals.find(name); known != scope.locals.end()) return &known->second;
      if (const Declaration *declaration = findDeclaration(scope, name)) {
        const Local &local = scope.locals[name] = {names.fresh(name), declaration->isPredicate};
        (local.isPredicate ? result.predicates : result.registers).push_back(local.name);
        return &local;
      }
    }
    return nullptr;
  }

  std::optional<size_t> findOperand(const std::string &reference) const {
    size_t outputs = statement.outputs.size();
    for (size_t i = 0; i < outputs + statement.inputs.size(); ++i)
      if (reference == std::to_string(i) ||
          (!reference.empty() &&
           reference == (i < outputs ? statement.outputs[i] : statement.inputs[i - outputs]).name))
        return i;
    return std::nullopt;
  }

  void add(Instruction instruction) {
    std::string spelling = instruction.spelling();
    // The cache policy is an extra, last argument.
    if (std::erase(instruction.modifiers, "L2::cache_hint") > 0 && !instruction.arguments.empty())
      instruction.arguments.pop_back();
    problem.reset();
    if (instruction.opcode != "exit" || statement.inKernelBody)
      for (const Match &match : findForms(instruction))
        if (tryForm(instruction, match)) return;
    Refusal refusal = problem.value_or(refuse(spelling, hasForms(instruction.opcode)
                                                            ? "it has no translation with these modifiers and operands"
                                                            : "the instruction has no translation"));
    if (refusal.instruction.empty()) refusal.instruction = spelling;
    if (refused.insert(refusal).second) refusals.push_back(std::move(refusal));
  }

  bool tryForm(const Instruction &instruction, const Match &match) {
    std::vector<Step> steps;
    std::set<size_t> used;
    for (auto line : match.form->code | std::views::split('\n')) {
      code.clear();
      if (instruction.guard && !(emit("if (") && predicate(*instruction.guard, false) && emit(") "))) return false;
      if (!expand(std::string_view(line), instruction, match, used)) return false;
      steps.push_back({code, instruction.guard.has_value(),
                       listContains("st atom red cp stmatrix bar barrier membar fence ld", instruction.opcode)});
    }
    if (used.size() != instruction.arguments.size()) return false;
    // The second statement would test a guard that the first may have changed.
    auto isGuard = [&](const Expression &part) { return part[0].text == instruction.guard->back().text; };
    if (steps.size() > 1 && instruction.guard && std::ranges::any_of(instruction.arguments[0].parts, isGuard))
      return false;
    result.steps.append_range(steps);
    result.headers.emplace(match.header);
    if (instruction.opcode == "mma") result.emulated.insert(instruction.spelling());
    return true;
  }

  bool emit(std::string_view text) {
    code.emplace_back(std::string(text));
    return true;
  }

  bool fail(std::string cause, std::string remedy) {
    problem = Refusal{"", std::move(cause), std::move(remedy)};
    return false;
  }

  bool expand(std::string_view pattern, const Instruction &instruction, const Match &match, std::set<size_t> &used) {
    for (size_t start = pattern.find('{'); start != std::string_view::npos; start = pattern.find('{')) {
      size_t end = pattern.find('}', start);
      std::string_view placeholder = pattern.substr(start + 1, end - start - 1);
      emit(pattern.substr(0, start));
      pattern.remove_prefix(end + 1);
      char last = placeholder.back();
      if (last == 'M') {
        modifiers(match);
      } else if (last >= 'T' && last <= 'W') {
        emit(cppType(match.types[last - 'T']));
      } else if (last >= 'a') {
        emit(match.choices[last - 'a']);
      } else {
        size_t index = last - '0';
        used.insert(index);
        placeholder.remove_suffix(1);
        if (index >= instruction.arguments.size() || !argument(placeholder, instruction, index, match)) return false;
      }
    }
    return emit(pattern);
  }

  void modifiers(const Match &match) {
    std::string_view separator = ", ";
    for (const std::string &option : match.options)
      if (std::string_view name = cppModifier(option); !name.empty())
        emit(std::format("{}ptx::{}", std::exchange(separator, " | "), name));
  }

  bool argument(std::string_view role, const Instruction &instruction, size_t index, const Match &match) {
    const Argument &given = instruction.arguments[index];
    const Expression &first = given.parts.front();
    if (role == "@" || role == "#") return address(given, instruction, role == "#");
    if (role == "*" || role == "*>") return given.kind == Argument::Vector && elements(given, role == "*>", match);
    if (role == "<" || role == "|") {
      if (given.kind != Argument::Pair) return false;
      if (role == "|") return predicate(given.parts[1], true);
      return instruction.opcode == "setp" ? predicate(first, true) : destination(first);
    }
    // A scalar may be written as a vector of one.
    if (given.kind == Argument::Address || given.parts.size() != 1) return false;
    if (role == ">") return destination(first);
    if (role == "?" || role == "?>") return predicate(first, role == "?>");
    if (role == "/") return selected(first, match.types[match.types.size() + index - 3], match);
    if (role == ":") return label(first);
    if (role == "%") return first.size() == 1 && special(first[0]);
    return role == "-" || value(first, match);
  }

  bool elements(const Argument &vector, bool isWrite, const Match &match) {
    for (const std::string &choice : match.choices)
      if (listContains("v2 v4 v8 x1 x2 x4", choice) && vector.parts.size() != size_t(choice[1] - '0')) return false;
    std::string_view separator;
    return std::ranges::all_of(vector.parts, [&](const Expression &part) {
      emit(std::exchange(separator, ", "));
      return isWrite ? destination(part) : value(part, match);
    });
  }

  bool address(const Argument &given, const Instruction &instruction, bool inLastSpace) {
    if (given.parts.size() != 1 || (given.kind == Argument::Address) == (instruction.opcode == "cvta")) return false;
    std::string space;
    for (const std::string &word : instruction.modifiers)
      if (listContains("global shared shared::cta local const", word) && (space.empty() || inLastSpace))
        space = word == "const" ? "constant" : word.substr(0, word.find("::"));
    emit(std::format("ptx::{}(", space.empty() ? "generic" : space));

    const Expression &sum = given.parts.front();
    if (sum.size() == 1 || sum[0].kind == Token::Punctuation) return integer(sum) && emit(")");
    if (!sum[1].is("+") && !sum[1].is("-")) return false;
    return integer({sum[0]}) && emit(", ") && integer({sum.begin() + (sum[1].is("+") ? 2 : 1), sum.end()}) && emit(")");
  }

  bool selected(Expression expression, const std::string &type, const Match &match) {
    if (expression.size() != 1 || expression[0].suffixes.size() > 1) return false;
    std::vector<std::string> selector = std::exchange(expression[0].suffixes, {});
    if (selector.empty())
      return emit(std::format("ptx::as<{}>(", cppType(type))) && value(expression, match) && emit(")");
    if (!listContains("b0 b1 b2 b3 h0 h1", selector[0])) return false;
    emit(std::format("ptx::part<{}>(", cppType(type.front() + std::string(selector[0][0] == 'b' ? "8" : "16"))));
    return value(expression, match) && emit(std::format(", {})", selector[0][1]));
  }

  bool label(const Expression &expression) {
    for (size_t index : open | std::views::reverse)
      if (auto found = scopes[index].labels.find(expression[0].text); found != scopes[index].labels.end())
        return emit(found->second);
    return undeclared(expression[0]);
  }

  bool predicate(const Expression &expression, bool isWrite) {
    if (isWrite && isSink(expression)) return emit(sinkPredicate());
    bool isNegated = !isWrite && expression.size() == 2 && expression[0].is("!");
    if (expression.size() != 1u + isNegated) return false;
    const Token &token = expression.back();
    if (isNegated) emit("!");
    if (token.kind == Token::Number && !isWrite) return emit(parseInteger(token.text) == 0u ? "false" : "true");
    if (token.kind != Token::Name) return false;
    const Local *local = findLocal(token.text);
    return local ? local->isPredicate && emit(local->name) : undeclared(token);
  }

  const std::string &sinkPredicate() { return result.predicates.emplace_back(names.fresh("ignored")); }

  bool destination(const Expression &expression) {
    if (isSink(expression)) return emit("ptx::Register()");
    return expression.size() == 1 && variable(expression[0], {.isWrite = true});
  }

  bool special(const Token &token) {
    std::string name = token.text + (token.suffixes.empty() ? "" : "." + token.suffixes.front());
    const SpecialRegister *found = token.kind == Token::Name ? findSpecialRegister(name) : nullptr;
    if (!found) return false;
    if (!found->header.empty()) result.headers.emplace(found->header);
    return emit(found->code);
  }

  bool undeclared(const Token &token) {
    problem = findKnownRefusal(token.text.starts_with('%') ? token.text : "");
    if (problem) return false;
    return fail(std::format("it uses '{}', which this asm statement does not declare", token.text),
                "join the statements that share it into one, or pass it as an operand");
  }

  bool variable(const Token &token, Mark mark) {
    if (token.kind == Token::Name) {
      if (const Local *local = findLocal(token.text))
        return !local->isPredicate && token.suffixes.empty() && emit(local->name);
      return (!mark.isWrite && special(token)) || undeclared(token);
    }
    if (token.kind != Token::Operand || !token.suffixes.empty()) return false;
    std::optional<size_t> index = findOperand(token.text);
    if (!index) return fail(std::format("the statement has no operand %{}", token.text), "correct the operand list");
    mark.operand = *index;
    code.emplace_back(mark);
    return true;
  }

  bool value(const Expression &expression, const Match &match) {
    bool isNegated = expression.size() == 2 && expression[0].is("-");
    const Token &last = expression.back();
    if (last.kind != Token::Number || expression.size() != 1u + isNegated) return integer(expression);

    // A constant takes the type of the instruction.
    auto isReal = [](const std::string &type) { return type == "f32" || type == "f64"; };
    bool wantsReal = !match.types.empty() && std::ranges::all_of(match.types, isReal);
    std::optional<uint64_t> whole = parseInteger(last.text);
    if (whole && !wantsReal) return integer(expression);
    std::optional<double> real = whole ? std::optional<double>(*whole) : parseReal(last.text);
    if (!real || match.types.empty()) return false;
    if (isNegated) real = -*real;
    if (match.types.back().ends_with("64")) return emit(spellReal<uint64_t>(*real, ""));
    if (std::isnan(*real) && hasPrefix(last.text, 'f')) return emit(std::format("0x{}u", last.text.substr(2)));
    return match.types.back().ends_with("32") && emit(spellReal<uint32_t>(static_cast<float>(*real), "f"));
  }

  /// PTX computes constants in 64 bits.
  bool integer(const Expression &expression) {
    bool canOverflow = std::ranges::any_of(expression, [](const Token &token) { return token.is("<<"); });
    bool afterTerm = false;
    for (const Token &token : expression) {
      if (token.kind == Token::Punctuation) {
        bool isBinary = afterTerm && !token.is(")");
        emit(isBinary ? " " + token.text + " " : token.text);
      } else if (token.kind == Token::Number) {
        std::optional<uint64_t> whole = parseInteger(token.text);
        if (!whole) return false;
        bool isWide = canOverflow || (expression.size() > 1 && *whole > INT32_MAX);
        emit(hasPrefix(token.text, 'x') || hasPrefix(token.text, 'b') ? std::format("{:#x}", *whole)
                                                                      : std::to_string(*whole));
        emit(*whole > INT64_MAX ? "ULL" : isWide ? "LL" : "");
      } else if (!variable(token, {.isTerm = expression.size() > 1})) {
        return false;
      }
      afterTerm = token.kind != Token::Punctuation || token.is(")");
    }
    return true;
  }

  const AsmStatement &statement;
  LocalNames &names;
  std::vector<Scope> scopes;
  std::vector<size_t> open;
  std::vector<Piece> code;
  /// Why the present instruction fails, where that is more than the lack of a form.
  std::optional<Refusal> problem;
  Translation result;
  std::vector<Refusal> refusals;
  std::set<Refusal> refused;
};

} // namespace

LocalNames::LocalNames(const AsmStatement &statement) {
  for (const auto *operands : {&statement.outputs, &statement.inputs})
    for (const AsmOperand &operand : *operands)
      for (const Token &token : tokenize(operand.expression)) taken.insert(token.text);
}

std::string LocalNames::fresh(std::string_view hint) {
  std::string stem = "ptx_";
  for (char c : hint)
    if (std::isalnum(static_cast<unsigned char>(c)))
      stem += c;
    else if (!stem.ends_with('_'))
      stem += '_';
  if (stem.ends_with('_')) stem.pop_back();
  if (stem == "ptx") stem += "_value";
  std::string name = stem;
  int &number = lastNumbers.try_emplace(stem, 1).first->second;
  while (!taken.insert(name).second) name = std::format("{}_{}", stem, ++number);
  return name;
}

std::expected<Translation, std::vector<Refusal>> translate(std::span<const Item> items, const AsmStatement &statement,
                                                           LocalNames &names) {
  return Translator(statement, names).run(items);
}

} // namespace hipshift::ptx
