// nvcc leaves out the constructor of an object in shared memory, where Clang rejects the declaration.
#include "parse/probes/probes.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>

namespace hipshift {
namespace {

using namespace clang;

/// The twins of libcu++'s barriers and atomics have empty constructors.
bool isRejected(const Decl *declaration, Recorder &recorder) {
  const auto *variable = dyn_cast<VarDecl>(declaration);
  if (!variable || !recorder.rejectedShared.contains(variable->getLocation())) return false;
  QualType type = recorder.ast->getBaseElementType(variable->getType());
  const NamedDecl *named = type->getAsTagDecl();
  if (const auto *dependent = named ? nullptr : type->getAs<TemplateSpecializationType>())
    named = dependent->getTemplateName().getAsTemplateDecl();
  if (!named || recorder.isUsers(named->getLocation())) return true;
  const NameRow *row = recorder.job.environment.maps.find(qualifiedName(*named));
  return !row || !row->hip.starts_with("hipshift::");
}

bool hasWrittenInitialiser(const VarDecl &variable) {
  const auto *construction = dyn_cast_or_null<CXXConstructExpr>(variable.getInit());
  return variable.getInit() &&
         (!construction || construction->getParenOrBraceRange().isValid() || variable.getInitStyle() == VarDecl::CInit);
}

/// A lambda needs no capture for a shared variable, and would copy what a reference names.
bool hasLambdaByValue(const Stmt *statement) {
  const auto *lambda = dyn_cast_or_null<LambdaExpr>(statement);
  return statement && ((lambda && lambda->getCaptureDefault() != LCD_ByRef) ||
                       llvm::any_of(statement->children(), hasLambdaByValue));
}

} // namespace

void probeSharedObjects(const Stmt &statement, Site site) {
  Recorder &recorder = site.recorder;
  const auto *declarations = recorder.rejectedShared.empty() ? nullptr : dyn_cast<DeclStmt>(&statement);
  if (!declarations || site.ancestors.empty() ||
      llvm::none_of(declarations->decls(), [&](const Decl *one) { return isRejected(one, recorder); }))
    return;
  Place place = recorder.placeOf(statement.getSourceRange());
  Fact fact{.kind = FactKind::SharedObject};
  bool canRewrite = place && !hasLambdaByValue(site.ancestors.back());
  for (const Decl *declaration : declarations->decls()) {
    const auto *variable = dyn_cast<VarDecl>(declaration);
    canRewrite &= variable && !hasWrittenInitialiser(*variable) && variable->getLocation().isFileID();
    if (canRewrite) fact.operands.push_back({.value = variable->getName().str()});
  }
  if (!canRewrite) fact.operands.clear();
  recorder.add(place ? place : recorder.placeOf(recorder.sources->getFileLoc(statement.getBeginLoc())),
               std::move(fact));
}

void probeGlobalSharedObject(const NamedDecl &declaration, Recorder &recorder) {
  if (!recorder.function && isRejected(&declaration, recorder))
    recorder.add(recorder.placeOf(declaration.getLocation()), {.kind = FactKind::SharedObject});
}

} // namespace hipshift
