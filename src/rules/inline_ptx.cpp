// PTX does not assemble for AMD. Each asm statement that holds some becomes C++, or is reported by instruction.
#include "rules/engine/asm_variants.h"
#include "rules/rule.h"

#include <algorithm>
#include <cctype>

namespace hipshift::rules {
namespace {

bool isKeyword(const Token &token) { return token.isOneOf("asm", "__asm", "__asm__"); }
bool isQualifier(const Token &token) { return token.isOneOf("volatile", "__volatile", "__volatile__", "inline"); }

bool standsForKeywords(const Source &source, const Directive &macro) {
  size_t body = macro.first + 3;
  return body <= macro.last && isKeyword(source[body]) &&
         std::ranges::all_of(source.tokens().subspan(body + 1, macro.last - body), isQualifier);
}

/// The `(` of the asm statement that starts at the token. A macro may stand for the keywords: a string and a colon
/// between parentheses can be nothing else.
std::optional<size_t> openingOf(const Source &source, const Macros &macros, size_t index) {
  if (!source[index].isIdentifier() || source.isDefinedName(index)) return std::nullopt;
  size_t open = index + 1;
  while (isQualifier(source[open])) ++open;
  if (!source[open].is("(")) return std::nullopt;
  if (isKeyword(source[index])) return open;
  if (isQualifier(source[index]) || source[index].is("goto")) return std::nullopt;
  if (auto macro = macros.find(source[index].text); macro != macros.end() && standsForKeywords(source, *macro->second))
    return open;
  size_t after = open + 1;
  while (source[after].kind == TokenKind::String) ++after;
  return after > open + 1 && source[after].isOneOf(":", "::") ? std::optional(open) : std::nullopt;
}

enum class Place : uint8_t { Host, MaybeDevice, Kernel };

/// Reads the heads of the blocks around the token, from the inside out.
Place placeOf(const Source &source, size_t index) {
  if (source.directiveOf(index)) return Place::MaybeDevice;
  bool inLambda = false, inHead = false;
  while (index-- > 0) {
    const Token &token = source[index];
    if (token.directive != noIndex) continue;
    if (token.isOneOf(")", "}")) {
      inHead &= token.is(")");
      index = partnerOf(source, index).value_or(index);
    } else if (token.isOneOf("{", ";")) {
      inHead = token.is("{");
    } else if (inHead && token.isOneOf("]", "struct", "class")) {
      inLambda = true;
    } else if (inHead && token.is("__global__")) {
      return inLambda ? Place::MaybeDevice : Place::Kernel;
    } else if (inHead && token.isIdentifier() && token.text.size() > 1 &&
               (token.is("__device__") ||
                std::ranges::none_of(token.text, [](unsigned char c) { return std::islower(c); }))) {
      return Place::MaybeDevice; // Perhaps through a macro.
    }
  }
  return Place::Host;
}

/// The comments between the statement's tokens, which would be lost with them.
std::vector<std::string> commentsOf(const Source &source, const WrittenAsm &statement) {
  std::vector<std::string> comments;
  for (size_t index = statement.keyword; index < statement.close; ++index) {
    Range gap{source[index].range.end, source[index + 1].range.begin};
    if (std::ranges::any_of(statement.expressions, [&](Range range) { return range.contains(gap); })) continue;
    std::string_view text = source.text(gap);
    if (size_t start = text.find('/'); start != std::string_view::npos)
      comments.emplace_back(text.substr(start, text.find_last_not_of(" \t\r\n\\") + 1 - start));
  }
  return comments;
}

/// What starts a line below the token's, at the same depth.
std::string newlineAt(const Source &source, size_t token) {
  uint32_t offset = source[token].range.begin;
  std::string_view line = source.text({source.lineStart(offset), offset});
  return std::format("{}{}{}", source.directiveOf(token) ? " \\" : "", source.lineEnding(),
                     line.substr(0, line.find_first_not_of(" \t")));
}

/// `replacesSemicolon` asks for braces alone. Otherwise a semicolon can follow the text.
std::string textOf(const ptx::Lowering &lowering, std::string_view newline, bool replacesSemicolon) {
  if (!lowering.needsBlock) return llvm::StringRef(lowering.statements.front()).drop_back().str();
  std::string text = replacesSemicolon ? "{" : "do {";
  for (const std::string &inner : lowering.statements)
    text += std::format("{}{}{}", newline, newline.contains('\t') ? "\t" : "  ", inner);
  return std::format("{}{}{}", text, newline, replacesSemicolon ? "}" : "} while (0)");
}

void replace(Context &context, const WrittenAsm &statement, std::string_view code, bool replacesSemicolon) {
  const Source &source = context.source;
  Range range = source.rangeOf(statement.keyword, statement.close + replacesSemicolon);
  std::string text;
  for (const std::string &comment : commentsOf(source, statement))
    text += comment + newlineAt(source, statement.keyword);
  context.takeTranslated(range);
  context.replace(range, text.append(code));
}

bool isLeftAlone(const Context &context, const WrittenAsm &statement) {
  ptx::Dialect dialect = ptx::classify(statement.value);
  if (dialect != ptx::Dialect::Pinning) return dialect != ptx::Dialect::Ptx;
  bool isHostFile = context.knowledge.isReadAsC || (context.knowledge.isParsed && !context.knowledge.isReadAsCuda);
  return isHostFile || placeOf(context.source, statement.keyword) == Place::Host;
}

/// Reports why not, if so.
bool canBeLowered(Context &context, const WrittenAsm &statement) {
  uint32_t offset = context.source[statement.keyword].range.begin;
  if (!statement.obstacle.empty()) {
    context.error(offset, std::format("inline PTX cannot be translated: {}", statement.obstacle),
                  "write one asm statement for each variant, with its text and operands spelled out");
    return false;
  }
  auto trial = ptx::lower(statement.value);
  for (const auto &[instruction, cause, remedy] : trial.error_or(std::vector<ptx::Refusal>()))
    context.error(offset, std::format("the inline PTX '{}' cannot be translated: {}", instruction, cause), remedy);
  return trial.has_value();
}

std::vector<std::string> takeOperands(Context &context, const WrittenAsm &statement) {
  return {std::from_range,
          statement.expressions | std::views::transform([&](Range range) { return context.takeTranslated(range); })};
}

ptx::Lowering lower(Context &context, WrittenAsm statement, std::span<const std::string> operands) {
  uint32_t offset = context.source[statement.keyword].range.begin;
  for (auto [operand, text] :
       llvm::zip(llvm::concat<ptx::AsmOperand>(statement.value.outputs, statement.value.inputs), operands))
    operand.expression = text;
  ptx::Lowering lowering = *ptx::lower(statement.value);
  for (const std::string &header : lowering.headers) context.need(header, offset);
  context.need(runtimeHeader, offset);
  for (const std::string &instruction : lowering.emulated)
    context.warn(offset, std::format("'{}' is emulated with shuffles, which is right but slow", instruction),
                 "where speed matters, use rocWMMA or hipBLASLt");
  return lowering;
}

void translate(Context &context, WrittenAsm statement) {
  const Source &source = context.source;
  statement.value.inKernelBody =
      statement.value.text.contains("exit") && placeOf(source, statement.keyword) == Place::Kernel;
  if (isLeftAlone(context, statement) || !canBeLowered(context, statement)) return;
  ptx::Lowering lowering = lower(context, statement, takeOperands(context, statement));
  bool replacesSemicolon = lowering.needsBlock && source.neighbour(statement.close, 1).is(";") &&
                           source[statement.close + 1].range.begin == source[statement.close].range.end;
  replace(context, statement, textOf(lowering, newlineAt(source, statement.keyword), replacesSemicolon),
          replacesSemicolon);
}

/// The variants are defined before the statement's own macro, with names that start with `stem`.
void translateEach(Context &context, const Macros &macros, AsmTokens tokens, const AsmVariants &variants,
                   std::string_view stem) {
  const Source &source = context.source;
  std::vector<WrittenAsm> statements;
  statements.reserve(variants.bySuffix.size());
  for (const auto &[suffix, spellings] : variants.bySuffix)
    statements.push_back(readAsm(source, macros, tokens, spellings));
  if (std::ranges::all_of(statements, [&](const WrittenAsm &each) { return isLeftAlone(context, each); }) ||
      !std::ranges::all_of(statements, [&](const WrittenAsm &each) { return canBeLowered(context, each); }))
    return;
  std::vector<std::string> operands = takeOperands(context, statements.front());
  std::string newline = std::format(" \\{}  ", source.lineEnding());
  std::string definitions;
  for (auto [variant, statement] : llvm::zip(variants.bySuffix, statements))
    definitions += std::format("#define {}{}({}){}{}{}", stem, variant.first, variants.parameters, newline,
                               textOf(lower(context, statement, operands), newline, false), source.lineEnding());
  context.insert(source.directiveOf(tokens.keyword)->lines.begin, definitions);
  replace(context, statements.front(), std::format("{}{}({})", stem, variants.pastedSuffix, variants.parameters),
          false);
}

void run(Context &context) {
  const Source &source = context.source;
  Macros macros;
  for (const Directive &directive : source.directives())
    if (directive.name == "define") macros.emplace(source[directive.first + 2].text, &directive);
  VariantFinder finder(context, macros);
  std::map<std::string_view, unsigned> statementsInMacro;
  for (size_t index = 0; index < source.tokens().size(); ++index) {
    std::optional<size_t> open = openingOf(source, macros, index);
    std::optional<size_t> close = open ? partnerOf(source, *open) : std::nullopt;
    if (!close || !context.isTranslated(source[index].range.begin)) continue;
    AsmTokens tokens{index, *open, *close};
    WrittenAsm statement = readAsm(source, macros, tokens);
    if (auto variants = statement.obstacle.empty() ? std::nullopt : finder.find(tokens)) {
      std::string_view macro = source[source.directiveOf(index)->first + 2].text;
      unsigned number = ++statementsInMacro[macro];
      translateEach(context, macros, tokens, *variants,
                    std::format("{}_PTX{}", macro, number > 1 ? std::to_string(number) : ""));
    } else {
      translate(context, std::move(statement));
    }
    index = *close;
  }
}

} // namespace

Rule inline_ptx() { return {.id = "inline-ptx", .stage = Stage::Statements, .run = run}; }

} // namespace hipshift::rules
