// AMD's compiler is Clang too, so what Clang rejects here it will reject there.
#include "rules/rule.h"

namespace hipshift::rules {
namespace {

void run(Context &context) {
  for (const Fact &fact : context.factsOf(FactKind::ParseError)) {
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
