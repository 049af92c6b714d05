#include "rules/engine/references.h"

#include "rules/engine/own_names.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/VersionTuple.h>

#include <algorithm>

namespace hipshift {
namespace {

uint32_t versionNumber(llvm::StringRef text) {
  llvm::VersionTuple version;
  return version.tryParse(text) ? 0 : version.getMajor() * 1000 + version.getMinor().value_or(0) * 10;
}

size_t argumentCount(const Context &context, size_t token) {
  // A macro can bring several arguments, which only the parse has counted.
  for (const Fact &fact : context.factsAt(context.source[token].range.begin))
    if (fact.kind == FactKind::VendorName && !fact.operands.empty()) return fact.operands.size();
  auto arguments = argumentsOf(context.source, token);
  return arguments ? arguments->size() : noIndex;
}

bool hasAmongArguments(const Source &source, size_t token, std::string_view identifier) {
  auto arguments = argumentsOf(source, token);
  if (!arguments || arguments->empty()) return false;
  auto tokens = source.tokens().subspan(token, arguments->back().last + 1 - token);
  return std::ranges::contains(tokens, identifier, &Token::text);
}

/// Whether the call has an argument at that position which is anything but a name of NVIDIA's that HIP has too.
bool isComputedArgument(const Context &context, size_t token, llvm::StringRef number) {
  auto arguments = argumentsOf(context.source, token);
  size_t position = 0;
  if (!arguments || number.getAsInteger(10, position) || position == 0 || position > arguments->size()) return false;
  auto [first, last] = (*arguments)[position - 1];
  const NameRow *row = first == last ? context.maps.find(context.source[first].text) : nullptr;
  return !row || !row->needs.empty();
}

/// Whether the value is only held against another, so that it matters only that nothing equals it.
bool isCompared(const Source &source, size_t token) {
  return source.neighbour(token, -1).isOneOf("case", "==", "!=") || source.neighbour(token, 1).isOneOf("==", "!=");
}

bool hasOperandBeyondInt(const Fact &call) {
  return std::ranges::any_of(call.operands, [](const Operand &operand) { return operand.type != "int"; });
}

bool hasMixedOperands(const Fact &call) {
  return std::ranges::adjacent_find(call.operands, std::ranges::not_equal_to(), &Operand::type) != call.operands.end();
}

bool holds(const Context &context, size_t token, llvm::StringRef condition) {
  auto facts = context.factsAt(context.source[token].range.begin);
  if (condition.consume_front("cuda>=")) return context.options.cudaVersion >= versionNumber(condition);
  if (condition.consume_front("cuda<")) return context.options.cudaVersion < versionNumber(condition);
  if (condition.consume_front("args=")) return std::to_string(argumentCount(context, token)) == condition;
  if (condition.consume_front("with=")) return hasAmongArguments(context.source, token, condition);
  if (condition.consume_front("computed=")) return isComputedArgument(context, token, condition);
  if (condition.consume_front("warp=")) return context.options.nativeWarp == (condition == "native");
  if (condition.consume_front("type="))
    return std::ranges::any_of(facts, [&](const Fact &fact) {
      std::string type = fact.operands.empty() ? "" : fact.operands.front().type;
      std::erase(type, ','); // Commas part the conditions.
      return type.contains(std::string_view(condition));
    });
  if (condition == "device") return std::ranges::any_of(facts, &Fact::onDevice);
  if (condition == "host") return std::ranges::any_of(facts, &Fact::onHost);
  if (condition.consume_front("mentions=")) return context.source.text().contains(condition);
  if (condition == "roc") return context.options.useRoc;
  if (condition == "compared") return isCompared(context.source, token);
  if (condition == "object")
    return context.source.neighbour(token, 1).isIdentifier() && !context.source[token + 1].is("const");
  if (condition == "c") return context.knowledge.isReadAsC;
  if (condition == "not-int") return std::ranges::any_of(facts, hasOperandBeyondInt);
  if (condition == "mixed") return std::ranges::any_of(facts, hasMixedOperands);
  if (condition == "tested") return isTestedMacro(context.source, token);
  return condition.empty() || condition == "sign" || condition == "any-version" ||
         condition == llvm::StringRef(findsOwnOverloads);
}

/// Whether the directive's words are prose or a file name rather than code.
bool isProse(const Directive *directive) {
  return directive && (directive->name == "error" || directive->name == "warning" || directive->name == "line");
}

class Finder {
public:
  explicit Finder(const Context &context) : context(context), source(context.source), own(context) {}

  std::vector<Reference> run() {
    std::vector<Reference> references;
    for (size_t index = 0; index < source.tokens().size(); ++index) {
      if (!source[index].isIdentifier()) continue;
      if (source[index].is("namespace")) noteNamespace(index);
      if (auto reference = referenceAt(index)) references.push_back(std::move(*reference));
    }
    return references;
  }

private:
  std::optional<Reference> referenceAt(size_t index) {
    const Token &token = source[index];
    bool isQualified = source.neighbour(index, -1).is("::");
    auto facts = context.factsAt(token.range.begin);
    if (facts.empty() && !isQualified && !context.maps.mentions(token.text)) return std::nullopt;
    if (!context.isTranslated(token.range.begin) || isProse(source.directiveOf(index))) return std::nullopt;

    if (context.options.ownNames && context.options.ownNames->contains(token.text)) return std::nullopt;

    Reference reference{.token = index, .qualifierStart = qualifierStart(index)};
    reference.isAlsoOwn = context.hasFact(token.range.begin, FactKind::OwnName);
    auto parsed = std::ranges::find(facts, FactKind::VendorName, &Fact::kind);
    if (parsed != facts.end()) {
      if (!parsed->detail.empty()) return std::nullopt;
      reference.name = parsed->name;
    } else if (reference.isAlsoOwn || context.hasFact(token.range.begin, FactKind::PastedPiece)) {
      return std::nullopt;
    } else {
      reference.name = spelledName(index, reference.qualifierStart);
    }
    const NameRow *row = context.maps.findInScope(reference.name);
    if (row ? row->isPlain() : parsed == facts.end() || reference.name.contains(':')) return std::nullopt;
    reference.row = chooseRow(context, index, row);
    if (row && !reference.row) return std::nullopt;
    return reference;
  }

  size_t qualifierStart(size_t index) const {
    while (source.neighbour(index, -1).is("::") && isScope(source, index - 2)) index -= 2;
    return index;
  }

  /// The qualified name that the token spells, or nothing where that cannot be NVIDIA's.
  std::string spelledName(size_t index, size_t start) const {
    const Token &root = source[start];
    const Token &before = source.neighbour(start, -1);
    if (before.is("##") || source.neighbour(index, 1).is("##") || isMacroParameter(source, start)) return {};
    if (before.isOneOf(".", "->")) return start == index ? spelledField(index) : std::string();
    if (before.is("::") && source.neighbour(start, -2).isOneOf(">", ">>")) return {};
    if (context.hasFact(root.range.begin, FactKind::OwnName)) return {};
    if (const NameRow *row = context.maps.find(root.text); row && own.claims(start, *row)) return {};

    auto alias = aliases.find(root.text);
    std::string name(start < index && alias != aliases.end() ? std::string_view(alias->second) : root.text);
    for (size_t at = start + 2; at <= index; at += 2) name.append("::").append(source[at].text);
    const NameRow *row = context.maps.findInScope(name);
    if (!row) return start == index && !own.isDeclared(name) ? nameInUsedNamespace(index) : std::string();
    // Projects have a namespace `cuda` of their own, whose members are not libcu++'s.
    if (own.isDeclared(root.text) && row->cuda == formatted("{}::*", root.text)) return {};
    return isUsedAs(index, *row) ? name : std::string();
  }

  /// A short name such as `cub` or `clock` counts only where it is used as what the row says it is.
  bool isUsedAs(size_t index, const NameRow &row) const {
    if (row.cuda.contains(':') || hasVendorPrefix(row.cuda)) return true;
    const Token &after = source.neighbour(index, 1);
    if (row.kind == NameKind::Namespace)
      return after.is("::") || source.neighbour(index, -1).is("namespace") ||
             (source.neighbour(index, -1).is("=") && source.neighbour(index, -3).is("namespace"));
    return row.kind != NameKind::Device || after.isOneOf("(", "<");
  }

  /// Without types, only a field that hardly anybody else has can be told.
  std::string spelledField(size_t index) const {
    std::string_view field = source[index].text;
    const NameRow *row = context.maps.findMember(field);
    bool isDistinctive = field.size() > 7 && std::ranges::any_of(field, llvm::isUpper);
    bool wasSeen = context.options.hasToolkit && covers(context.knowledge.active, source[index].range.begin);
    if (!row || row->kind != NameKind::Field || !isDistinctive || wasSeen || own.isDeclared(field)) return {};
    return std::string(row->cuda);
  }

  std::string nameInUsedNamespace(size_t index) const {
    if (!source.neighbour(index, 1).isOneOf("(", "<")) return {};
    for (const std::string &scope : usedNamespaces)
      if (std::string name = formatted("{}::{}", scope, source[index].text); context.maps.find(name)) return name;
    return {};
  }

  void noteNamespace(size_t keyword) {
    bool isAlias = source[keyword + 2].is("=");
    if (!isAlias && !source[keyword - 1].is("using")) return;
    std::string name;
    for (size_t at = keyword + (isAlias ? 3 : 1); source[at].isIdentifier() || source[at].is("::"); ++at)
      if (!name.empty() || source[at].isIdentifier()) name += source[at].text;
    if (isAlias)
      aliases[source[keyword + 1].text] = name;
    else if (name != "std")
      usedNamespaces.insert(name);
  }

  const Context &context;
  const Source &source;
  OwnNames own;
  llvm::StringMap<std::string> aliases;
  std::set<std::string> usedNamespaces;
};

} // namespace

bool isTestedMacro(const Source &source, size_t token) {
  const Token &before = source.neighbour(token, -1);
  const Directive *directive = source.directiveOf(token);
  if (directive && directive->isCondition() && directive->name.ends_with("def")) return true;
  return before.is("defined") || (before.is("(") && source.neighbour(token, -2).is("defined"));
}

const NameRow *chooseRow(const Context &context, size_t token, const NameRow *row) {
  auto isMet = [&](llvm::StringRef condition) { return holds(context, token, condition); };
  while (row && !llvm::all_of(llvm::split(row->when, ','), isMet)) row = row->next;
  return row;
}

std::vector<Reference> findReferences(const Context &context) { return Finder(context).run(); }

} // namespace hipshift
