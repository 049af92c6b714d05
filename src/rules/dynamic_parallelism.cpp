// AMD's GPUs cannot launch a kernel from a kernel.
#include "rules/rule.h"

namespace hipshift::rules {
namespace {

constexpr std::string_view remedy = "launch it from the host, or turn the child kernel into a device function";

void run(Context &context) {
  for (const Fact &fact : context.knowledge.facts) {
    if (!fact.onDevice || fact.onHost) continue;
    if (fact.kind == FactKind::Launch)
      context.error(fact.range.begin, "a kernel is launched from device code, which HIP cannot do", remedy);
    const NameRow *row = fact.kind == FactKind::VendorName ? context.maps.find(fact.name) : nullptr;
    if (row && row->kind == NameKind::Function && row->library->file == "runtime" && row->hip != noTwin &&
        row->when != "device")
      context.error(fact.range.begin, formatted("'{}' is called from device code, where HIP has no runtime", fact.name),
                    "call it from the host");
  }
}

} // namespace

Rule dynamic_parallelism() { return {.id = "dynamic-parallelism", .run = run}; }

} // namespace hipshift::rules
