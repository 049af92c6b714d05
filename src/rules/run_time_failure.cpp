// What compiles for AMD and then fails when it runs.
#include "rules/rule.h"

#include <llvm/ADT/StringRef.h>

namespace hipshift::rules {
namespace {

bool namesVendorLibrary(llvm::StringRef text) {
  llvm::StringRef file = text.substr(text.rfind('/') + 1);
  return file.contains(".so") && llvm::any_of(std::array{"libcuda", "libcublas", "libcudnn", "libcufft", "libcurand",
                                                         "libcuso", "libcusp", "libnvrtc", "libnvidia", "libnccl"},
                                              [&](const char *prefix) { return file.starts_with(prefix); });
}

/// Whether the literal is an argument of a function that looks a symbol up by name.
bool isLookedUp(const Source &source, size_t literal) {
  for (int back = 1; back < 8 && !source.neighbour(literal, -back).isOneOf(";", "{"); ++back)
    if (source.neighbour(literal, -back).isOneOf("dlsym", "cuGetProcAddress", "cudaGetDriverEntryPoint")) return true;
  return false;
}

void checkString(Context &context, size_t index) {
  const Token &token = context.source[index];
  llvm::StringRef text = llvm::StringRef(token.text).trim('"');
  if (text.contains(' ') || !token.text.starts_with('"')) return;
  if (namesVendorLibrary(text))
    context.error(token.range.begin, "this names NVIDIA's library, which an AMD machine does not have",
                  "load ROCm's instead, such as libamdhip64.so, and look up its names");
  else if (text.ends_with(".ptx") || text.ends_with(".cubin") || text.ends_with(".fatbin"))
    context.error(token.range.begin, "this names a file of NVIDIA's device code, which HIP cannot load",
                  "build a code object with hipcc --genco, and load that");
  else if (hasVendorPrefix(text) && context.maps.find(text) && isLookedUp(context.source, index) &&
           !context.options.translateStrings)
    context.error(token.range.begin, "ROCm's libraries have no symbol of this name",
                  "look up its HIP twin, or pass --translate-strings");
}

void checkSharedMemory(Context &context, const Fact &fact) {
  bool isRequest = fact.kind == FactKind::VendorName && fact.name == "cudaFuncSetAttribute" &&
                   fact.operands.size() == 3 &&
                   fact.operands[1].value == "8"; // cudaFuncAttributeMaxDynamicSharedMemorySize
  uint64_t bytes = 0;
  if ((!isRequest && fact.kind != FactKind::Launch) || fact.operands.size() < 3 ||
      llvm::StringRef(fact.operands[2].value).getAsInteger(10, bytes))
    return;
  // A template asks once for each of its instances.
  bool isReported = !context.findings().empty() && context.findings().back().offset == fact.range.begin;
  if (bytes > context.options.sharedMemory && !isReported)
    context.error(
        fact.range.begin,
        formatted("this asks for {} bytes of shared memory, and the card has {}", bytes, context.options.sharedMemory),
        "use smaller tiles, or name only cards that have more with --offload-arch");
}

void run(Context &context) {
  for (auto [index, token] : std::views::enumerate(context.source.tokens())) {
    const Directive *directive = context.source.directiveOf(index);
    if (token.kind == TokenKind::String && (!directive || directive->name == "define")) checkString(context, index);
  }
  for (const Fact &fact : context.knowledge.facts) checkSharedMemory(context, fact);
}

} // namespace

Rule run_time_failure() { return {.id = "run-time-failure", .run = run}; }

} // namespace hipshift::rules
