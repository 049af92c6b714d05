#include "rules/engine/asm_variants.h"

#include "lex/brackets.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift {
namespace {

bool isWord(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char letter) { return llvm::isAlnum(letter) || letter == '_'; });
}

} // namespace

/// The parse has seen the uses that the build expands, in any file. The file's own text shows those of other branches.
void VariantFinder::findUses() {
  const Source &source = context.source;
  hasFoundUses = true;
  for (const auto &[name, macro] : macros)
    for (const Fact &fact : context.factsAt(source[macro->first + 2].range.begin))
      if (fact.kind == FactKind::MacroUsed && !fact.operands.empty())
        uses[name].emplace(std::from_range, fact.operands | std::views::transform(&Operand::value));
  for (auto [index, token] : llvm::enumerate(source.tokens())) {
    auto spans = token.directive == noIndex && macros.contains(token.text) ? argumentsOf(source, index) : std::nullopt;
    if (!spans) continue;
    Arguments arguments;
    for (auto [first, last] : *spans) arguments.emplace_back(first == last ? source[first].text : "");
    uses[token.text].insert(std::move(arguments));
  }
}

std::optional<AsmVariants> VariantFinder::find(AsmTokens tokens) {
  const Source &source = context.source;
  const Directive *macro = source.directiveOf(tokens.keyword);
  if (!macro || macro->name != "define") return std::nullopt;
  std::vector<std::string_view> parameters = shapeOf(source, *macro).parameters;
  std::set<size_t> spelled;
  std::set<size_t> passed;
  for (size_t index = tokens.open; index < tokens.close; ++index) {
    // A second macro would get these already expanded.
    if (source[index].isOneOf("##", "__VA_ARGS__")) return std::nullopt;
    if (auto found = std::ranges::find(parameters, source[index].text); found != parameters.end())
      (source[index - 1].is("#") ? spelled : passed).insert(found - parameters.begin());
  }

  AsmVariants variants;
  for (size_t position : spelled)
    variants.pastedSuffix += std::format("{}_##{}", variants.pastedSuffix.empty() ? "" : "##", parameters[position]);
  variants.parameters =
      llvm::join(llvm::map_range(passed, [&](size_t at) { return llvm::StringRef(parameters[at]); }), ", ");
  if (!hasFoundUses) findUses();
  for (const Arguments &arguments : uses[source[macro->first + 2].text]) {
    if (arguments.size() < parameters.size()) continue; // It is for another definition.
    std::string suffix;
    Spellings spellings;
    for (size_t position : spelled) {
      if (!isWord(arguments[position])) return std::nullopt;
      suffix += "_" + arguments[position];
      spellings[parameters[position]] = arguments[position];
    }
    if (variants.bySuffix.try_emplace(suffix, spellings).first->second != spellings) return std::nullopt;
  }
  if (spelled.empty() || variants.bySuffix.empty()) return std::nullopt;
  return variants;
}

} // namespace hipshift
