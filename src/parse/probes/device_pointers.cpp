// A CUdeviceptr or a texture's handle is an integer, and its twin in HIP is a pointer. Each place that takes a value
// wants one or the other.
#include "parse/probes/probes.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>

namespace hipshift {
namespace {

using namespace clang;

/// What a type or value is in the translation.
enum class Sort : uint8_t { Number, Unknown, Memory, Texture, Surface };

bool isPointer(Sort sort) { return sort >= Sort::Memory; }

const char *hipTypeOf(Sort pointer) {
  return pointer == Sort::Memory    ? "hipDeviceptr_t"
         : pointer == Sort::Texture ? "hipTextureObject_t"
                                    : "hipSurfaceObject_t";
}

Sort sortOfAlias(llvm::StringRef name) {
  if (name.starts_with("CUdeviceptr")) return Sort::Memory;
  if (name == "cudaTextureObject_t" || name == "CUtexObject") return Sort::Texture;
  return name == "cudaSurfaceObject_t" || name == "CUsurfObject" ? Sort::Surface : Sort::Number;
}

Sort sortOf(QualType type) {
  if (type.isNull()) return Sort::Unknown;
  type = type.getNonReferenceType();
  if (!type->isIntegerType() || type->isBooleanType()) return Sort::Unknown;
  for (const Type *name = type.getTypePtr(); !name->isCanonicalUnqualified();
       name = name->getLocallyUnqualifiedSingleStepDesugaredType().getTypePtr()) {
    if (const auto *alias = dyn_cast<TypedefType>(name); alias && isPointer(sortOfAlias(alias->getDecl()->getName())))
      return sortOfAlias(alias->getDecl()->getName());
    // A template's instance does not remember how its argument was spelled.
    if (isa<SubstTemplateTypeParmType>(name) && name->isSpecificBuiltinType(BuiltinType::ULongLong))
      return Sort::Unknown;
    if (name->getLocallyUnqualifiedSingleStepDesugaredType().getTypePtr() == name) break;
  }
  return Sort::Number;
}

bool isArithmetic(const Expr &value) {
  if (const auto *unary = dyn_cast<UnaryOperator>(&value))
    return unary->isArithmeticOp() && unary->getOpcode() != UO_LNot;
  const auto *binary = dyn_cast<BinaryOperator>(&value);
  return binary &&
         (binary->isAdditiveOp() || binary->isMultiplicativeOp() || binary->isShiftOp() || binary->isBitwiseOp());
}

/// Clang gives `pointer + 1` the type's name too, but it is computed with numbers.
Sort sortOf(const Expr &value) {
  const Expr *written = value.IgnoreUnlessSpelledInSource();
  Sort sort = sortOf(written->getType());
  return isPointer(sort) && isArithmetic(*written) ? Sort::Number : sort;
}

bool isNull(const Expr &value) {
  const Expr *written = value.IgnoreUnlessSpelledInSource();
  const auto *literal = dyn_cast<IntegerLiteral>(written);
  return isa<GNUNullExpr>(written) || (literal && literal->getValue().isZero());
}

void record(const Expr &value, Sort pointer, std::string_view how, Recorder &recorder) {
  Place place = recorder.placeOf(value.getSourceRange());
  recorder.add(place ? place : recorder.placeOf(recorder.sources->getFileLoc(value.getExprLoc())),
               {.kind = FactKind::DevicePointer, .name = hipTypeOf(pointer), .detail{place ? how : ""}});
}

void convert(const Expr *value, Sort wanted, Recorder &recorder) {
  Sort given = value && wanted != Sort::Unknown && !value->isDefaultArgument() ? sortOf(*value) : Sort::Unknown;
  if (given == Sort::Unknown || given == wanted || isa<InitListExpr, ImplicitValueInitExpr>(value)) return;
  if (!isNull(*value))
    record(*value, isPointer(wanted) ? wanted : given, isPointer(wanted) ? numberAsPointer : pointerAsNumber, recorder);
}

void probeUpdate(const BinaryOperator &update, Recorder &recorder) {
  Place place = recorder.placeOf(update.getOperatorLoc());
  Range target = recorder.rangeBeside(place, update.getLHS()->getSourceRange());
  Range change = recorder.rangeBeside(place, update.getRHS()->getSourceRange());
  bool canRepeatTarget = target.size() && change.size() && !update.getLHS()->HasSideEffects(*recorder.ast);
  recorder.add(place, {.kind = FactKind::DevicePointer,
                       .name = hipTypeOf(sortOf(*update.getLHS())),
                       .detail{canRepeatTarget ? pointerUpdated : ""},
                       .operands{{target}, {change}}});
}

void probeOperator(const BinaryOperator &operation, Recorder &recorder) {
  const Expr *left = operation.getLHS();
  const Expr *right = operation.getRHS();
  if (isArithmetic(operation)) {
    for (const Expr *side : {left, right}) convert(side, Sort::Number, recorder);
  } else if (operation.isCompoundAssignmentOp()) {
    if (isPointer(sortOf(*left))) probeUpdate(operation, recorder);
    convert(right, Sort::Number, recorder);
  } else if (operation.isAssignmentOp()) {
    convert(right, sortOf(*left), recorder);
  } else if (operation.isComparisonOp() && (sortOf(*left) == Sort::Number || sortOf(*right) == Sort::Number)) {
    if (operation.isEqualityOp() && (isNull(*left) || isNull(*right))) return;
    for (const Expr *side : {left, right}) convert(side, Sort::Number, recorder);
  }
}

bool computesWith(const Stmt *body, const ParmVarDecl &parameter) {
  if (!body) return false;
  const auto *operation = dyn_cast<Expr>(body);
  const auto *unary = dyn_cast<UnaryOperator>(body);
  bool computes = operation && (isArithmetic(*operation) || isa<CompoundAssignOperator>(operation) ||
                                (unary && unary->isIncrementDecrementOp()));
  return llvm::any_of(body->children(), [&](const Stmt *part) {
    const auto *use = computes ? dyn_cast<DeclRefExpr>(cast<Expr>(part)->IgnoreParenImpCasts()) : nullptr;
    return use ? use->getDecl() == &parameter : computesWith(part, parameter);
  });
}

/// No cast can be written in a template's text, which serves other types too, so the call is reported.
void probeGenericArgument(const Expr &argument, const FunctionDecl &callee, unsigned index, Recorder &recorder) {
  const FunctionDecl *definition = callee.getDefinition();
  if (Sort given = sortOf(argument); isPointer(given) && definition &&
                                     callee.getParamDecl(index)->getType().getNonReferenceType()->isIntegerType() &&
                                     computesWith(definition->getBody(), *definition->getParamDecl(index)))
    record(argument, given, "", recorder);
}

template <class Call>
void probeArguments(const Call &call, const FunctionDecl *callee, unsigned first, Recorder &recorder) {
  for (unsigned index = 0; callee && index < callee->getNumParams() && first + index < call.getNumArgs(); ++index) {
    Sort wanted = sortOf(callee->getParamDecl(index)->getType());
    convert(call.getArg(first + index), wanted, recorder);
    if (wanted == Sort::Unknown && callee->isTemplateInstantiation())
      probeGenericArgument(*call.getArg(first + index), *callee, index, recorder);
  }
}

void probeList(const InitListExpr &written, Recorder &recorder) {
  const InitListExpr *list = written.isSemanticForm() ? &written : written.getSemanticForm();
  if (const RecordDecl *record = list->getType()->getAsRecordDecl(); record && !record->isUnion()) {
    for (auto [field, element] : llvm::zip(record->fields(), list->inits()))
      if (element && element->getBeginLoc().isValid() && element->getType()->isIntegerType())
        convert(element, sortOf(field->getType()), recorder);
  } else if (const ArrayType *array = recorder.ast->getAsArrayType(list->getType())) {
    for (const Expr *element : list->inits()) convert(element, sortOf(array->getElementType()), recorder);
  }
}

} // namespace

void probeDevicePointer(const Stmt &statement, Site site) {
  Recorder &recorder = site.recorder;
  if (!recorder.survey.mentionsHandles) return;
  if (const auto *binary = dyn_cast<BinaryOperator>(&statement)) {
    probeOperator(*binary, recorder);
  } else if (const auto *unary = dyn_cast<UnaryOperator>(&statement)) {
    if (isArithmetic(*unary)) convert(unary->getSubExpr(), Sort::Number, recorder);
    if (unary->isIncrementDecrementOp() && isPointer(sortOf(*unary->getSubExpr())))
      record(*unary, sortOf(*unary->getSubExpr()), "", recorder);
  } else if (const auto *call = dyn_cast<CallExpr>(&statement)) {
    bool passesObject = isa<CXXOperatorCallExpr>(call) && isa_and_nonnull<CXXMethodDecl>(call->getDirectCallee());
    probeArguments(*call, call->getDirectCallee(), passesObject, recorder);
  } else if (const auto *construction = dyn_cast<CXXConstructExpr>(&statement)) {
    probeArguments(*construction, construction->getConstructor(), 0, recorder);
  } else if (const auto *conversion = dyn_cast<ExplicitCastExpr>(&statement)) {
    // Casts in C's style go either way, but a pointer does not fit every integer.
    QualType type = conversion->getTypeAsWritten();
    bool isWide = type->isIntegerType() && !type->isDependentType() && recorder.ast->getTypeSize(type) == 64;
    if (!isWide || isa<CXXStaticCastExpr>(conversion))
      convert(conversion->getSubExprAsWritten(), sortOf(type), recorder);
  } else if (const auto *choice = dyn_cast<ConditionalOperator>(&statement)) {
    for (const Expr *side : {choice->getTrueExpr(), choice->getFalseExpr()}) convert(side, sortOf(*choice), recorder);
  } else if (const auto *exit = dyn_cast<ReturnStmt>(&statement); exit && recorder.function) {
    convert(exit->getRetValue(), sortOf(recorder.function->getReturnType()), recorder);
  } else if (const auto *list = dyn_cast<InitListExpr>(&statement); list && !list->isTypeDependent()) {
    probeList(*list, recorder);
  }
}

void probeDevicePointerVariable(const NamedDecl &declaration, Recorder &recorder) {
  if (const auto *variable = dyn_cast<VarDecl>(&declaration);
      variable && recorder.survey.mentionsHandles && !isa<ParmVarDecl>(variable))
    convert(variable->getInit(), sortOf(variable->getType()), recorder);
}

} // namespace hipshift
