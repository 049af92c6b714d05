// Turns parsed PTX into C++ in which the asm statement's operands are still marks.
#pragma once

#include "ptx/lower.h"
#include "ptx/parse.h"

#include <map>
#include <span>

namespace hipshift::ptx {

/// A place where an operand is read or written. Operands are numbered as in the asm string: outputs, then inputs.
struct Mark {
  size_t operand = 0;
  bool isWrite = false;
  /// Beside an operator, where an expression needs parentheses.
  bool isTerm = false;
};

using Piece = std::variant<std::string, Mark>;

struct Step {
  std::vector<Piece> code;
  bool isGuarded = false;
  /// After it, an input expression might have another value than at the start.
  bool changesMemory = false;
};

struct Translation {
  std::vector<std::string> labels;
  std::vector<std::string> registers;
  std::vector<std::string> predicates;
  std::vector<Step> steps;
  std::set<std::string> headers;
  std::set<std::string> emulated;
};

/// Hands out names for locals that differ from each other and from all that the operands mention.
class LocalNames {
public:
  explicit LocalNames(const AsmStatement &statement);
  std::string fresh(std::string_view hint);
  bool isTaken(const std::string &name) const { return taken.contains(name); }

private:
  std::set<std::string> taken;
  std::map<std::string, int> lastNumbers; ///< By stem.
};

std::expected<Translation, std::vector<Refusal>> translate(std::span<const Item> items, const AsmStatement &statement,
                                                           LocalNames &names);

} // namespace hipshift::ptx
