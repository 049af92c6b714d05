// nvcc never runs the constructor of an object in shared memory, and Clang rejects one that has any work to do. So the
// objects become members of a struct that is laid over raw shared memory.
#include "rules/rule.h"

#include <algorithm>

namespace hipshift::rules {
namespace {

void rewrite(Context &context, const Fact &fact, std::span<const Token> tokens) {
  for (auto [token, next] : tokens | std::views::pairwise) {
    if (!token.isOneOf("__shared__", "__device__", "static")) continue;
    bool isBeforeSpace = context.source.text({token.range.end, next.range.begin}) == " ";
    context.replace({token.range.begin, token.range.end + isBeforeSpace}, "");
  }
  std::string type = fact.operands.front().value + "_shared";
  std::string references;
  for (const Operand &name : fact.operands)
    references += formatted(" auto &{0} = hipshift::shared_memory<{1}>().{0};", name.value, type);
  context.wrap(fact.range, formatted("struct {} {{ ", type), " };" + references);
  context.need("hipshift/shared_memory.h", fact.range.begin);
}

void run(Context &context) {
  const Source &source = context.source;
  for (const Fact &fact : context.factsOf(FactKind::SharedObject)) {
    size_t first = source.indexAt(fact.range.begin);
    auto tokens = source.tokens().subspan(first, source.indexAt(fact.range.end) - first);
    if (!fact.operands.empty() && std::ranges::contains(tokens, "__shared__", &Token::text))
      rewrite(context, fact, tokens);
    else
      context.error(fact.range.begin, "HIP constructs nothing in shared memory, and this cannot be rewritten",
                    "give the type an empty constructor, or declare aligned bytes and cast their address");
  }
}

} // namespace

Rule shared_object() { return {.id = "shared-object", .stage = Stage::Statements, .run = run}; }

} // namespace hipshift::rules
