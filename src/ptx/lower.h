// Lowers an inline PTX statement to C++ that calls the support headers:
//
//   text --parse--> instructions --find a form--> C++ with operand marks --bind operands--> statements
//
// It works on text alone, since asm sits in macros and templates. hipshift::ptx::Register makes the result right for
// every operand type.
#pragma once

#include <expected>
#include <set>
#include <string>
#include <vector>

namespace hipshift::ptx {

struct AsmOperand {
  std::string constraint;
  std::string expression;
  /// As in `[name] "r"(x)`.
  std::string name = {};
};

struct AsmStatement {
  /// The string's value, with its pieces joined and its escapes decoded.
  std::string text;
  std::vector<AsmOperand> outputs = {};
  std::vector<AsmOperand> inputs = {};
  bool clobbersMemory = false;
  /// In a macro any name can stand for an expression with side effects.
  bool inMacro = false;
  /// Directly in a kernel, where `return` ends the thread.
  bool inKernelBody = false;
};

enum class Dialect {
  Ptx,
  /// No instructions, and nothing that depends on the processor.
  Portable,
  /// No instructions, but operands in "r" registers, which both PTX and host processors have.
  Pinning,
  /// Another processor's.
  Foreign
};

Dialect classify(const AsmStatement &statement);

struct Refusal {
  std::string instruction;
  std::string cause;
  std::string remedy;
  auto operator<=>(const Refusal &) const = default;
};

struct Lowering {
  /// Each ends in a semicolon.
  std::vector<std::string> statements;
  /// Otherwise there is one statement, an expression that can stand where the asm stood.
  bool needsBlock = false;
  std::set<std::string> headers;
  /// Instructions that give the right result at a much higher cost.
  std::set<std::string> emulated;
};

std::expected<Lowering, std::vector<Refusal>> lower(const AsmStatement &statement);

} // namespace hipshift::ptx
