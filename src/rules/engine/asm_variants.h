// An asm statement in a macro may build its text from `#parameter`, and is then another statement in each use.
// Each variant becomes a macro, and the statement picks one by pasting the same parameters into a name.
#pragma once

#include "rules/engine/asm_statement.h"
#include "rules/engine/context.h"

namespace hipshift {

struct AsmVariants {
  std::map<std::string, Spellings> bySuffix; ///< As in `_up_s32`.
  std::string pastedSuffix;                  ///< As in `_##direction##_##type`.
  std::string parameters;                    ///< Those that the operands name, joined by commas.
};

class VariantFinder {
public:
  VariantFinder(const Context &context, const Macros &macros) : context(context), macros(macros) {}

  /// Nothing unless the macro has known uses, and each gives the statement only words that can be pasted.
  std::optional<AsmVariants> find(AsmTokens tokens);

private:
  using Arguments = std::vector<std::string>;
  void findUses();

  const Context &context;
  const Macros &macros;
  std::map<std::string_view, std::set<Arguments>> uses; ///< Of each macro.
  bool hasFoundUses = false;
};

} // namespace hipshift
