// CUDA makes a bfloat16 of a 64-bit integer and a half of a bfloat16, where HIP finds several ways as good as each
// other.
#include "parse/probes/probes.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>

namespace hipshift {

using namespace clang;

void probeBfloat16Conversion(const Stmt &statement, Site site) {
  Recorder &recorder = site.recorder;
  const Expr *source = nullptr;
  QualType result;
  if (const auto *made = dyn_cast<CXXConstructExpr>(&statement); made && made->getNumArgs() == 1) {
    source = made->getArg(0);
    result = made->getType();
  } else if (const auto *call = dyn_cast<CXXOperatorCallExpr>(&statement); call && call->getOperator() == OO_Equal) {
    source = call->getArg(1);
    result = call->getArg(0)->getType();
  }
  if (!source || source->isTypeDependent()) return;
  QualType given = source->getType();
  llvm::StringRef wanted = vendorTypeName(result, recorder);
  bool isWideInteger = wanted == "__nv_bfloat16" && given->isIntegerType() && recorder.ast->getTypeSize(given) == 64;
  if (!isWideInteger && (wanted != "__half" || vendorTypeName(given, recorder) != "__nv_bfloat16")) return;

  Place place = recorder.placeOf(source->getSourceRange());
  bool servesOtherTypes = isWideInteger ? result->getAs<SubstTemplateTypeParmType>() ||
                                              source->IgnoreImpCasts()->getType()->getAs<SubstTemplateTypeParmType>()
                                        : recorder.function && recorder.function->isTemplateInstantiation();
  if (!place || (isWideInteger && servesOtherTypes))
    return recorder.add(recorder.placeOf(recorder.sources->getFileLoc(source->getBeginLoc())),
                        {.kind = FactKind::ParseError,
                         .detail = isWideInteger
                                       ? "HIP makes no bfloat16 of a 64-bit integer; convert it to double first"
                                       : "HIP makes no half of a bfloat16; convert it to float first"});
  std::string function = servesOtherTypes               ? "hipshift::float_if_bfloat16"
                         : !isWideInteger               ? "static_cast<float>"
                         : given->isSignedIntegerType() ? "hipshift::ll2bfloat16_rn"
                                                        : "hipshift::ull2bfloat16_rn";
  recordWrap(place, function + "(", ")", recorder);
  if (function.starts_with("hipshift::"))
    recorder.add(place, {.kind = FactKind::LibraryFunction, .name = "hipshift/bfloat16.h"});
}

} // namespace hipshift
