// nvcc's flags that change results have other names in a HIP build, and the obvious ones mean more. HIP also needs
// a later standard than nvcc does.
#include "core/standard.h"
#include "rules/rule.h"

namespace hipshift::rules {
namespace {

struct Twin {
  std::string_view nvcc;
  std::string_view hip;
};

constexpr std::array twins{Twin{"fmad=false", "-ffp-contract=off"}, Twin{"ftz=true", "-fgpu-flush-denormals-to-zero"},
                           Twin{"default-stream=per-thread", "-fgpu-default-stream=per-thread"},
                           Twin{"use_fast_math",
                                "-fgpu-approx-transcendentals -fgpu-flush-denormals-to-zero, not "
                                "-ffast-math, which assumes that there is no NaN and reaches host code"}};

bool includesFrom(const Context &context, std::string_view folder) {
  return llvm::any_of(context.knowledge.externalIncludes,
                      [&](const std::string &header) { return header.starts_with(folder); });
}

void checkStandard(Context &context, const Unit &unit) {
  llvm::StringRef year = llvm::StringRef(unit.standard).split("++").second;
  bool usesTemplateLibrary = includesFrom(context, "thrust/") || includesFrom(context, "cub/");
  if (std::string_view raised = raisedStandard(year, usesTemplateLibrary); !raised.empty())
    context.error(0,
                  formatted("this file is built as C++{}, and {} C++{}", year.str(),
                            usesTemplateLibrary ? "rocThrust and hipCUB need" : "HIP needs", raised),
                  formatted("build the translation with -std=c++{} or later", raised));
}

/// rocThrust has the option, but its own headers name `::thrust`.
void checkWrappedThrust(Context &context, const Unit &unit) {
  for (const MacroFlag &macro : unit.macros)
    if (!macro.undefines &&
        llvm::is_contained({"THRUST_WRAPPED_NAMESPACE", "THRUST_CUB_WRAPPED_NAMESPACE"}, macro.name) &&
        includesFrom(context, "thrust/"))
      context.error(
          0, formatted("this file is built with {}, and rocThrust does not compile in another namespace", macro.name),
          formatted("drop the macro, and write thrust:: for {}::thrust::", macro.value));
}

void run(Context &context) {
  for (const Unit *unit : context.knowledge.mainFileOf) {
    checkStandard(context, *unit);
    checkWrappedThrust(context, *unit);
  }
  for (const Unit *unit : context.knowledge.mainFileOf)
    for (const Twin &twin : twins)
      if (std::ranges::contains(unit->meaningfulFlags, twin.nvcc))
        context.warn(0, formatted("this file is built with --{}, which changes what it computes", twin.nvcc),
                     formatted("build the translation with {}", twin.hip));
}

} // namespace

Rule build_flag() { return {.id = "build-flag", .run = run}; }

} // namespace hipshift::rules
