// AMD's compiler is Clang too, so what Clang rejects here it will reject there.
#include "rules/rule.h"

namespace hipshift::rules {
namespace {

/// A name that has left CUDA is an error to Clang, and the maps know what becomes of it.
bool isAboutRemovedName(const Context &context, const Fact &error) {
  std::string_view name = context.source[context.source.indexAt(error.range.begin)].text;
  llvm::StringRef message = error.detail;
  if (message.consume_front(formatted("no member named '{}' in '", name))) {
    message.consume_front("struct ");
    return context.maps.find(formatted("{}::{}", message.split('\'').first.str(), name));
  }
  bool isUnknown = message.consume_front("use of undeclared identifier ") ||
                   message.consume_front("unknown type name ") || message.consume_front("call to undeclared function ");
  return isUnknown && message.starts_with(formatted("'{}'", name)) && hasVendorPrefix(name) && context.maps.find(name);
}

void run(Context &context) {
  for (const Fact &fact : context.factsOf(FactKind::ParseError)) {
    if (isAboutRemovedName(context, fact)) continue;
    if (fact.name != unproven)
      context.error(fact.range.begin, fact.detail, "fix the code, or pass the flags that it needs with -p or after --");
    else
      context.warn(fact.range.begin, fact.detail,
                   "pass the file's flags with -p or after --, so that it is fully checked");
  }
}

} // namespace

Rule parse_error() { return {.id = "parse-error", .run = run}; }

} // namespace hipshift::rules
