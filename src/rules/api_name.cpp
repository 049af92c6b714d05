// Gives each of NVIDIA's names what the maps say: its twin, a support function, or a finding.
#include "rules/engine/references.h"
#include "rules/rule.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift::rules {
namespace {

constexpr Reason unknownName{"hipshift knows no twin of it in ROCm", "replace it by hand with what ROCm offers"};
constexpr Reason onlyInHipLibrary{"only the hip library has a twin, and its handles are not the roc library's",
                                  "translate without --roc, or call the roc library's own function by hand"};

bool isNullPointer(const Source &source, TokenSpan argument) {
  return argument.first == argument.last && source[argument.first].isOneOf("NULL", "nullptr", "0");
}

std::string withoutSpaces(std::string_view text) {
  std::string packed(text);
  std::erase(packed, ' ');
  return packed;
}

/// Whether the argument needs no cast, as the parse or a cast that is already there shows.
bool hasType(const Context &context, size_t callee, size_t position, TokenSpan argument, std::string_view type) {
  auto suffices = [wanted = withoutSpaces(type)](std::string_view actual) {
    std::string packed = withoutSpaces(actual);
    return packed == wanted || ("const" + packed == wanted && !packed.ends_with("**"));
  };
  const Source &source = context.source;
  if (isNullPointer(source, argument)) return true;
  if (auto close = source[argument.first].is("(") ? partnerOf(source, argument.first) : std::nullopt)
    if (*close > argument.first + 1 && suffices(source.text(source.rangeOf(argument.first + 1, *close - 1))))
      return true;
  auto calls = context.factsAt(source[callee].range.begin) |
               std::views::filter([&](const Fact &fact) { return position < fact.operands.size(); });
  return !calls.empty() &&
         std::ranges::all_of(calls, [&](const Fact &call) { return suffices(call.operands[position].type); });
}

/// CUDA takes a variable or its address, and HIP's NVIDIA back end only the address, which `HIP_SYMBOL` gives it.
/// A host compiler has neither that macro nor any device variable.
void markSymbol(Context &context, size_t callee, size_t position, TokenSpan argument) {
  const Source &source = context.source;
  auto passesAddress = [&](const Fact &call) {
    return position < call.operands.size() && call.operands[position].type == "const void *";
  };
  bool isName = source[argument.first].isIdentifier() && !source[argument.last].is(")") &&
                !source[argument.first].isOneOf("NULL", "nullptr");
  if (!isName || context.knowledge.isReadByHostCompiler ||
      std::ranges::any_of(context.factsAt(source[callee].range.begin), passesAddress))
    return;
  context.wrap(source.rangeOf(argument.first, argument.last), "HIP_SYMBOL(", ")");
}

void castArguments(Context &context, size_t callee, std::string_view casts) {
  const Source &source = context.source;
  auto arguments = casts.empty() ? std::nullopt : argumentsOf(source, callee);
  if (!arguments) return;
  for (llvm::StringRef cast : llvm::split(casts, ',')) {
    auto [number, type] = cast.split(':');
    size_t position = 0;
    if (number.getAsInteger(10, position) || position == 0 || position > arguments->size()) continue;
    TokenSpan argument = (*arguments)[--position];
    if (source[argument.last].is("__VA_ARGS__")) continue;
    if (type == "symbol") markSymbol(context, callee, position, argument);
    if (type == "symbol" || hasType(context, callee, position, argument, type)) continue;
    size_t operand = argument.first + source[argument.first].is("&");
    bool isTight = source[operand].directive == noIndex && postfixExpressionStart(source, argument.last) == operand;
    context.wrap(source.rangeOf(argument.first, argument.last), formatted("({}){}", type.str(), isTight ? "" : "("),
                 isTight ? "" : ")");
  }
}

/// `object.field` becomes `function(object)`.
void callOnObject(Context &context, size_t field, std::string_view function) {
  const Source &source = context.source;
  const Token &access = source.neighbour(field, -1);
  if (!access.isOneOf(".", "->")) return;
  context.replace({access.range.begin, source[field].range.end}, "");
  context.wrap(source.rangeOf(postfixExpressionStart(source, field - 2), field),
               formatted("{}({}", function, access.is("->") ? "*" : ""), ")");
}

bool isCallOnObject(const NameRow &row) { return row.kind == NameKind::Field && row.needs.starts_with("hipshift/"); }

void rename(Context &context, const Reference &reference, std::string_view target) {
  const Source &source = context.source;
  if (isCallOnObject(*reference.row)) return callOnObject(context, reference.token, target);
  bool replacesQualifier = target.contains("::");
  size_t first = replacesQualifier ? reference.qualifierStart : reference.token;
  if (target.starts_with("::") && source.neighbour(first, -1).is("::")) target.remove_prefix(2);
  Range range = source.rangeOf(first, reference.token);
  context.takeTranslated(range); // What the qualifier's own rows did.
  context.replace(range, std::string(target));
}

/// Whether the name is part of a longer one that is replaced, or reported, as a whole.
bool isQualifierOf(const Reference &reference, const Reference *next, bool useRoc) {
  if (!next || next->qualifierStart > reference.token || !next->row) return false;
  std::string_view target = next->row->target(useRoc);
  return target.contains("::") || (target == noTwin && reference.row && reference.row->target(useRoc) == noTwin);
}

/// Whether device code means NVIDIA's function, and only a host compiler, which sees no device code, means the user's.
bool hasStandInForHost(const Context &context, uint32_t offset) {
  return std::ranges::all_of(context.factsAt(offset), [](const Fact &fact) {
    return fact.kind == FactKind::OwnName ? !fact.onDevice : fact.kind != FactKind::VendorName || fact.onDevice;
  });
}

void keepStandIn(Context &context, const Reference &reference) {
  const Source &source = context.source;
  size_t first = reference.qualifierStart - source.neighbour(reference.qualifierStart, -1).is("::");
  Range name = source.rangeOf(first, reference.token);
  context.wrap(name, "HIPSHIFT_HIP_OR_HOST(", formatted(", {})", source.text(name)));
  context.need("hipshift/stand_in.h", name.begin);
}

/// Code writes `struct CUarray_st` with none of NVIDIA's headers in sight so as to include none.
bool isOnlyMentioned(const Context &context, const Reference &reference) {
  uint32_t offset = context.source[reference.token].range.begin;
  return context.source.neighbour(reference.token, -1).is("struct") && context.isActive(offset) &&
         !context.hasFact(offset, FactKind::VendorName);
}

void translate(Context &context, const Reference &reference) {
  const NameRow *row = reference.row;
  uint32_t offset = context.source[reference.token].range.begin;
  std::string_view target = row ? row->target(context.options.useRoc) : noTwin;
  Conversion conversion{reference.name, std::string(target == unchanged ? reference.name : target),
                        row ? spellingOf(row->kind) : "function", row ? row->library->group : "runtime"};
  bool servesTwo = row && reference.isAlsoOwn && target != unchanged && !row->when.contains(findsOwnOverloads);
  if (target == noTwin) {
    Reason reason = !row ? unknownName : row->hip == noTwin ? row->reason() : onlyInHipLibrary;
    // Code that asks whether a macro exists is ready for the answer.
    bool isProbe = isTestedMacro(context.source, reference.token);
    context.unsupported(offset, reference.name, reason, isProbe ? Severity::Warning : Severity::Error);
    conversion.hip.clear();
  } else if (servesTwo && !hasStandInForHost(context, offset)) {
    context.error(offset,
                  formatted("'{}' is NVIDIA's name in one use of this text and yours in another", reference.name),
                  formatted("rename yours, or write {} where NVIDIA's is meant", target));
    return;
  } else {
    if (target != unchanged) rename(context, reference, target);
    if (servesTwo) keepStandIn(context, reference);
    castArguments(context, reference.token, row->casts);
    bool needsOurs = target.starts_with("hipshift") || (target == row->hip && !isOnlyMentioned(context, reference));
    for (llvm::StringRef header : llvm::split(row->needs, ','))
      if (needsOurs || !header.starts_with("hipshift/")) context.need(header, offset);
    if (!row->reasonKey.empty()) context.warn(offset, row->reason().cause, row->reason().remedy);
  }
  context.count(offset, std::move(conversion));
}

/// HIP has names such as `warpSize` and `__shfl_sync` too, and in HIP code they mean what HIP says.
bool isCudaOnly(const Reference &reference) {
  return reference.row && hasVendorPrefix(reference.name) && !reference.name.starts_with("__") &&
         !reference.name.contains(':') && reference.row->kind != NameKind::Device;
}

void run(Context &context) {
  std::vector<Reference> references = findReferences(context);
  for (size_t index = 0; index < references.size(); ++index) {
    const Reference *next = index + 1 < references.size() ? &references[index + 1] : nullptr;
    if (context.knowledge.isAlreadyHip && !isCudaOnly(references[index])) continue;
    if (!isQualifierOf(references[index], next, context.options.useRoc)) translate(context, references[index]);
  }
}

} // namespace

Rule api_name() { return {.id = "api-name", .appliesToHip = true, .run = run}; }

} // namespace hipshift::rules
