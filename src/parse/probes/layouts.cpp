// Code that relies on how NVIDIA's structs are laid out.
#include "parse/probes/probes.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/RecordLayout.h>

namespace hipshift {
namespace {

using namespace clang;

bool isDesignated(const InitListExpr *written) {
  return written && llvm::any_of(written->inits(), llvm::IsaPred<DesignatedInitExpr>);
}

/// Clang fills in the other fields, with values that it places at the closing brace.
bool isGiven(const Expr *element, const InitListExpr *written) {
  if (!element || isa<ImplicitValueInitExpr>(element)) return false;
  const auto *inner = dyn_cast<InitListExpr>(element);
  if (inner && !inner->getSyntacticForm())
    return llvm::any_of(inner->inits(), [&](const Expr *part) { return isGiven(part, written); });
  return (!inner || inner->getLBraceLoc() != inner->getRBraceLoc()) &&
         (!written || element->getBeginLoc() != written->getRBraceLoc());
}

/// `list` is the semantic form, which has one initialiser for each field.
void recordList(const InitListExpr &list, const InitListExpr *written, Recorder &recorder) {
  for (const Expr *element : list.inits())
    if (const auto *inner = dyn_cast_or_null<InitListExpr>(element); inner && !inner->getSyntacticForm())
      recordList(*inner, nullptr, recorder);

  llvm::StringRef type = vendorTypeName(list.getType(), recorder);
  const RecordDecl *record = type.empty() || list.isTransparent() ? nullptr : list.getType()->getAsRecordDecl();
  if (!record || record->isUnion()) return;
  std::vector<const Expr *> given;
  for (const Expr *element : list.inits())
    if (isGiven(element, written)) given.push_back(element);
  bool isWhole = written && !isDesignated(written) && given.size() == list.getNumInits() && given.size() > 1;
  if (given.empty() || (isWhole && isVectorName(type))) return;

  Place place = recorder.placeOf(written ? written->getSourceRange()
                                         : SourceRange(given.front()->getBeginLoc(), given.back()->getEndLoc()));
  Fact fact{.kind = FactKind::BracedValue,
            .name = type.str(),
            .detail{!written                ? bracesElided
                    : isDesignated(written) ? fieldsDesignated
                                            : ""}};
  for (auto [field, element] : llvm::zip(record->fields(), list.inits())) {
    Operand operand{.type = field->getName().str()};
    if (llvm::is_contained(given, element)) {
      operand.range = recorder.rangeBeside(place, element->getSourceRange());
      operand.value = describeOperand(*element, recorder).value;
      // A macro that stands for several values cannot be taken apart.
      if (!place.range.contains(operand.range) || operand.range.size() == 0) operand.range = place.range;
    }
    fact.operands.push_back(std::move(operand));
  }
  recorder.add(place, std::move(fact));
}

} // namespace

void probeBracedValue(const Stmt &statement, Site site) {
  const auto *list = dyn_cast<InitListExpr>(&statement);
  if (list && list->getSemanticForm() && site.recorder.language->CPlusPlus)
    recordList(*list->getSemanticForm(), list, site.recorder);
}

void probeDimensionCast(const Stmt &statement, Site site) {
  Recorder &recorder = site.recorder;
  const Expr *operand = nullptr;
  if (const auto *construction = dyn_cast<CXXConstructExpr>(&statement);
      construction && construction->getNumArgs() == 1)
    operand = construction->getArg(0);
  if (const auto *call = dyn_cast<CXXMemberCallExpr>(&statement);
      call && isa_and_nonnull<CXXConversionDecl>(call->getMethodDecl()))
    operand = call->getImplicitObjectArgument();
  llvm::StringRef result = operand ? vendorTypeName(cast<Expr>(statement).getType(), recorder) : "";
  if (result != "dim3" && result != "uint3") return;
  // HIP's threadIdx and its kin convert to dim3 alone.
  bool isBuiltIn =
      vendorTypeName(operand->IgnoreUnlessSpelledInSource()->getType(), recorder).starts_with("__cuda_builtin");
  if (isBuiltIn ? result == "uint3"
                : vendorTypeName(operand->getType(), recorder) == (result == "dim3" ? "uint3" : "dim3"))
    recorder.add(recorder.placeOf(operand->getSourceRange()), {.kind = FactKind::DimensionCast, .name = result.str()});
}

void probeWideVectorField(const NamedDecl &declaration, Recorder &recorder) {
  constexpr int64_t hipAlignment = 32;
  const auto *field = dyn_cast<FieldDecl>(&declaration);
  const RecordDecl *record = field ? field->getParent() : nullptr;
  if (!record || record->isDependentType() || record->isInvalidDecl() || field->isInvalidDecl()) return;
  const ASTContext &ast = *recorder.ast;
  QualType type = ast.getBaseElementType(field->getType());
  if (type->isReferenceType() || !isVectorName(vendorTypeName(type, recorder))) return;
  if (ast.getTypeSizeInChars(type).getQuantity() != hipAlignment ||
      ast.getTypeAlignInChars(type).getQuantity() == hipAlignment)
    return;
  const ASTRecordLayout &layout = ast.getASTRecordLayout(record);
  int64_t offset = ast.toCharUnitsFromBits(layout.getFieldOffset(field->getFieldIndex())).getQuantity();
  if (offset % hipAlignment != 0 || layout.getSize().getQuantity() % hipAlignment != 0)
    recorder.add(recorder.placeOf(field->getLocation()), {.kind = FactKind::WideVectorField});
}

} // namespace hipshift
