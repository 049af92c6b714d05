// Values whose twins have another type, where the difference shows.
#include "parse/probes/probes.h"

#include <clang/AST/ExprCXX.h>

namespace hipshift {
namespace {

using namespace clang;

/// What takes the value, past parentheses and the adding of `const`; null if no statement does.
const Stmt *takerOf(Site site) {
  for (const Stmt *outer : llvm::reverse(site.ancestors)) {
    const auto *conversion = dyn_cast<ImplicitCastExpr>(outer);
    if (!isa<ParenExpr>(outer) && (!conversion || conversion->getCastKind() != CK_NoOp)) return outer;
  }
  return nullptr;
}

/// An instance shares its text with others, whose types may differ.
bool isInInstance(const Recorder &recorder) {
  return recorder.function && recorder.function->isTemplateInstantiation();
}

bool takesIdentity(const Stmt &taker) {
  if (const auto *unary = dyn_cast<UnaryOperator>(&taker)) return unary->getOpcode() == UO_AddrOf;
  return isa<CallExpr, CXXConstructExpr, DeclStmt, ReturnStmt>(taker);
}

} // namespace

/// The components of `char4` and its kin are `signed char`, and HIP's are `char`, which has the same values.
void probeCharComponent(const Stmt &statement, Site site) {
  Recorder &recorder = site.recorder;
  const auto *use = dyn_cast<MemberExpr>(&statement);
  if (!use || !use->isLValue() || !use->getType()->isSpecificBuiltinType(BuiltinType::SChar) ||
      !recorder.language->CPlusPlus || isInInstance(recorder) ||
      originOf(*use->getMemberDecl(), recorder).vendorName != "vector_types.h")
    return;
  if (const Stmt *taker = takerOf(site); taker && takesIdentity(*taker))
    recordWrap(recorder.placeOf(use->getSourceRange()),
               formatted("reinterpret_cast<{} &>(", use->getType().getCanonicalType().getAsString()), ")", recorder);
}

/// CUDA's Thrust stores a pointer for an array, and rocThrust tries to store the array.
void probeArrayInTuple(const Stmt &statement, Site site) {
  Recorder &recorder = site.recorder;
  const auto *call = dyn_cast<CallExpr>(&statement);
  const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
  if (!callee || !callee->getIdentifier() || originOf(*callee, recorder).owner != Owner::Vendor ||
      !llvm::is_contained({"make_tuple", "make_pair"}, callee->getName()))
    return;
  for (const Expr *argument : call->arguments())
    if (argument->getType()->isArrayType()) recordWrap(recorder.placeOf(argument->getSourceRange()), "+", "", recorder);
}

/// hipSOLVER's enum has no room for these statuses, so their twins are plain numbers.
void probeNumberedStatus(const Stmt &statement, Site site) {
  const auto *use = dyn_cast<DeclRefExpr>(&statement);
  const auto *enumerator = use ? dyn_cast<EnumConstantDecl>(use->getDecl()) : nullptr;
  if (!enumerator || !site.recorder.language->CPlusPlus || !enumerator->getName().starts_with("CUSOLVER_STATUS_IRS_"))
    return;
  if (!isa_and_nonnull<CastExpr>(takerOf(site)))
    recordWrap(site.recorder.placeOf(use->getSourceRange()), "(hipsolverStatus_t)", "", site.recorder);
}

} // namespace hipshift
