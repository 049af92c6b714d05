#include "fuzz.h"

#include "ptx/lower.h"
#include "ptx/parse.h"

using namespace hipshift::ptx;

void fuzz(llvm::StringRef text) {
  int depth = 0;
  for (const Item &item : parse(text).value_or(std::vector<Item>())) {
    depth += std::holds_alternative<OpenScope>(item) - std::holds_alternative<CloseScope>(item);
    require(depth >= 0, "a scope closes after it opens");
  }
  require(depth == 0, "scopes are balanced");

  AsmStatement statement{.text = text.str(),
                         .outputs = {{"=r", "a"}, {"+l", "b[i++]", "named"}},
                         .inputs = {{"r", "a"}, {"f", "f(x)"}, {"n", "4"}, {"l", "p"}, {"h", "s"}, {"d", "x, y"}},
                         .inMacro = text.size() % 2 == 0,
                         .inKernelBody = true};
  classify(statement);
  auto lowered = lower(statement);
  require(lowered ? !lowered->statements.empty() : !lowered.error().empty(), "there is code or a refusal");
  if (lowered)
    for (const std::string &line : lowered->statements) require(line.ends_with(';'), "a statement is whole");
  else
    for (const Refusal &refusal : lowered.error()) require(!refusal.cause.empty(), "a refusal has a cause");
}
