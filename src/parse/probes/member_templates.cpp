// nvcc reads `Type<T>::name<N>(x)` as a call without the keyword `template`, and Clang as two comparisons.
#include "parse/probes/probes.h"

#include <clang/AST/ExprCXX.h>

namespace hipshift {
namespace {

using namespace clang;

struct Sides {
  const Expr *left = nullptr;
  const Expr *right = nullptr;
};

Sides sidesOf(const Stmt *comparison, BinaryOperatorKind kind) {
  if (const auto *plain = dyn_cast_or_null<BinaryOperator>(comparison); plain && plain->getOpcode() == kind)
    return {plain->getLHS(), plain->getRHS()};
  const auto *call = dyn_cast_or_null<CXXOperatorCallExpr>(comparison);
  if (!call || call->getOperator() != BinaryOperator::getOverloadedOperator(kind)) return {};
  return {call->getArg(0), call->getArg(1)};
}

} // namespace

void probeMissingTemplateKeyword(const Stmt &statement, Site site) {
  auto [callee, arguments] = sidesOf(&statement, BO_GT);
  const Expr *name = sidesOf(callee, BO_LT).left;
  if (!isa_and_nonnull<DependentScopeDeclRefExpr, CXXDependentScopeMemberExpr>(name) || !isa<ParenExpr>(arguments))
    return;
  Place place = site.recorder.placeOf(name->getEndLoc());
  if (!place) return;
  Range call = site.recorder.rangeBeside(place, statement.getSourceRange());
  std::erase_if(place.file->facts,
                [&](const Fact &fact) { return fact.kind == FactKind::ParseError && call.contains(fact.range.begin); });
  place.range.end = place.range.begin;
  site.recorder.add(place, {.kind = FactKind::Repair, .detail = "template "});
}

} // namespace hipshift
