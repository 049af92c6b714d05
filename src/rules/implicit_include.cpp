// nvcc includes its runtime, and with it some of the C library, unasked, and NVIDIA's libraries bring the half and
// complex types along. HIP's compiler and libraries do not.
#include "rules/rule.h"

namespace hipshift::rules {
namespace {

bool isIncluded(const Knowledge &knowledge, const std::string &header) {
  // <cmath> leaves its overloads out of the global namespace.
  bool hasCxxName = llvm::is_contained({"assert.h", "stdio.h", "string.h"}, header);
  return knowledge.externalIncludes.contains(header) ||
         (hasCxxName && knowledge.externalIncludes.contains("c" + header.substr(0, header.find('.'))));
}

void run(Context &context) {
  const Knowledge &knowledge = context.knowledge;
  auto isCudaSource = [](const Unit *unit) {
    return unit->language == Language::Cuda && (!unit->isGuessed || unit->file.ends_with(".cu"));
  };
  if (std::ranges::any_of(knowledge.mainFileOf, isCudaSource)) {
    if (!context.source.tokens().empty()) context.need(runtimeHeader, 0);
  } else if (!knowledge.mainFileOf.empty() && knowledge.isReadAsCuda) {
    // A header on its own needs the runtime only where it has device code.
    for (const Token &token : context.source.tokens())
      if (token.directive == noIndex && token.isOneOf("__global__", "__device__", "<<<"))
        context.need(runtimeHeader, token.range.begin);
  }
  for (const Fact &use : context.factsOf(FactKind::LibraryFunction)) {
    const HeaderRow *row = context.maps.findHeader(use.name);
    if (!isIncluded(knowledge, use.name))
      context.need(row ? row->targets(use.name, false).front() : use.name, use.range.begin);
  }
}

} // namespace

Rule implicit_include() { return {.id = "implicit-include", .run = run}; }

} // namespace hipshift::rules
