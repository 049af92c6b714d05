// CUDA's bfloat16 is made from 64-bit integers too, where HIP's finds several constructors as good as each other.
#include "parse/probes/probes.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>

namespace hipshift {

using namespace clang;

void probeWideIntegerToBfloat16(const Stmt &statement, Site site) {
  Recorder &recorder = site.recorder;
  const Expr *integer = nullptr;
  QualType result;
  if (const auto *made = dyn_cast<CXXConstructExpr>(&statement); made && made->getNumArgs() == 1) {
    integer = made->getArg(0);
    result = made->getType();
  } else if (const auto *call = dyn_cast<CXXOperatorCallExpr>(&statement); call && call->getOperator() == OO_Equal) {
    integer = call->getArg(1);
    result = call->getArg(0)->getType();
  }
  if (!integer || integer->isTypeDependent() || !integer->getType()->isIntegerType() ||
      recorder.ast->getTypeSize(integer->getType()) != 64 || vendorTypeName(result, recorder) != "__nv_bfloat16")
    return;

  std::string function =
      integer->getType()->isSignedIntegerType() ? "hipshift::ll2bfloat16_rn" : "hipshift::ull2bfloat16_rn";
  Place place = recorder.placeOf(integer->getSourceRange());
  // The same text may serve other types.
  if (!place || result->getAs<SubstTemplateTypeParmType>() || integer->getType()->getAs<SubstTemplateTypeParmType>())
    return recorder.add(recorder.placeOf(recorder.sources->getFileLoc(integer->getBeginLoc())),
                        {.kind = FactKind::ParseError,
                         .detail = "HIP makes no bfloat16 of a 64-bit integer; convert it to double first"});
  recorder.add({place.file, {place.range.begin, place.range.begin}},
               {.kind = FactKind::Repair, .detail = function + "("});
  recorder.add({place.file, {place.range.end, place.range.end}}, {.kind = FactKind::Repair, .detail = ")"});
  recorder.add(place, {.kind = FactKind::LibraryFunction, .name = "hipshift/bfloat16.h"});
}

} // namespace hipshift
