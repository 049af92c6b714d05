// Calls and launches.
#include "core/files.h"
#include "parse/probes/probes.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/StringExtras.h>

namespace hipshift {

using namespace clang;

namespace {

bool isMathLibrary(llvm::StringRef header) {
  return llvm::any_of(std::array{"cublas", "cusparse", "cusolver", "cufft", "cuComplex.h", "cuda_bf16.h"},
                      [&](const char *prefix) { return header.starts_with(prefix); });
}

} // namespace

Operand describeOperand(const Expr &argument, Recorder &recorder) {
  const Expr *written = argument.IgnoreUnlessSpelledInSource();
  Operand operand{.type = spellType(written->getType(), recorder)};
  Expr::EvalResult constant;
  if (written->getType()->isIntegerType() && !written->isValueDependent() &&
      written->EvaluateAsInt(constant, *recorder.ast))
    operand.value = llvm::toString(constant.Val.getInt(), 10);
  return operand;
}

void recordWrap(Place place, std::string before, std::string after, Recorder &recorder) {
  auto [begin, end] = place.range;
  recorder.add({place.file, {begin, begin}}, {.kind = FactKind::Repair, .detail = std::move(before)});
  if (!after.empty()) recorder.add({place.file, {end, end}}, {.kind = FactKind::Repair, .detail = std::move(after)});
}

void probeLaunch(const Stmt &statement, Site site) {
  const auto *launch = dyn_cast<CUDAKernelCallExpr>(&statement);
  if (!launch || !launch->getConfig()) return;
  Fact fact{.kind = FactKind::Launch};
  for (const Expr *part : launch->getConfig()->arguments())
    if (!part->isDefaultArgument()) fact.operands.push_back(describeOperand(*part, site.recorder));
  site.recorder.add(site.recorder.placeOf(launch->getConfig()->getCallee()->getBeginLoc()), std::move(fact));
}

/// An operator has no name to replace, so its row can only bring in a header with a better overload.
void probeVendorOperator(const Stmt &statement, Site site) {
  Recorder &recorder = site.recorder;
  const auto *use = dyn_cast<CXXOperatorCallExpr>(&statement);
  const FunctionDecl *callee = use && use->isComparisonOp() ? use->getDirectCallee() : nullptr;
  if (!callee || recorder.originOf(callee->getLocation()).owner != Owner::Vendor) return;
  std::string type = spellType(use->getArg(0)->getType(), recorder);
  for (const NameRow *row = recorder.job.environment.maps.find(callee->getNameAsString()); row; row = row->next)
    if (llvm::StringRef wanted = row->when; wanted.consume_front("type=") && type.starts_with(wanted))
      recorder.add(recorder.placeOf(recorder.sources->getExpansionLoc(use->getOperatorLoc())),
                   {.kind = FactKind::LibraryFunction, .name{row->needs}});
}

/// HIP's runtime header brings the rest of what nvcc's does, but not <string.h>, nor the overloads of <math.h>: without
/// those, `sqrt` of a float is a double. The math libraries' twins lack these two and <stdio.h>.
void probeLibraryFunction(const Stmt &statement, Site site) {
  Recorder &recorder = site.recorder;
  const NamedDecl *found = nullptr;
  if (const auto *use = dyn_cast<DeclRefExpr>(&statement)) found = use->getFoundDecl();
  if (const auto *lookup = dyn_cast<UnresolvedLookupExpr>(&statement); lookup && lookup->getNumDecls())
    found = *lookup->decls_begin();
  const FunctionDecl *callee = found ? found->getUnderlyingDecl()->getAsFunction() : nullptr;
  if (!callee || !recorder.onHost || !found->getDeclContext()->getRedeclContext()->isTranslationUnit() ||
      recorder.originOf(found->getLocation()).owner != Owner::System)
    return;
  bool isCuda = recorder.job.unit.language == Language::Cuda;
  if (!isCuda && (llvm::none_of(recorder.externalIncludes, isMathLibrary) || isVeiled(*found, recorder))) return;
  llvm::StringRef header =
      fileNameOf(recorder.sources->getFilename(recorder.sources->getFileLoc(found->getLocation())));
  if (header == "strings.h") header = "string.h";
  if (header == "string.h" || (header == "math.h" && callee->isInStdNamespace()) || (header == "stdio.h" && !isCuda))
    recorder.add(recorder.placeOf(recorder.sources->getExpansionLoc(statement.getBeginLoc())),
                 {.kind = FactKind::LibraryFunction, .name = header.str()});
}

} // namespace hipshift
