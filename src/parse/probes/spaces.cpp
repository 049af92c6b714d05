// To nvcc, a definition or a specialisation may name other execution spaces than what it stands for. Clang rejects it,
// or takes it for another function, so both get the spaces of either.
#include "parse/probes/probes.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/Expr.h>

namespace hipshift {
namespace {

using namespace clang;

struct Spaces {
  bool host = false;
  bool device = false;

  bool operator==(const Spaces &) const = default;
};

Spaces spacesOf(const FunctionDecl &function) {
  bool device = function.hasAttr<CUDADeviceAttr>();
  return {function.hasAttr<CUDAHostAttr>() || !device, device};
}

/// `template <>` stays with the declaration only as a list of no parameters.
bool isSpecialisation(const FunctionDecl &function) {
  unsigned lists = function.getNumTemplateParameterLists();
  return lists && function.getTemplateParameterList(lists - 1)->empty();
}

bool mayBeUnmatched(const FunctionDecl &function) {
  if (function.hasAttr<CUDAGlobalAttr>()) return false;
  if (function.isInvalidDecl()) return function.isOutOfLine() || isSpecialisation(function);
  return function.doesThisDeclarationHaveABody() && function.isFirstDecl() && !function.isCXXClassMember() &&
         function.getTemplatedKind() == FunctionDecl::TK_NonTemplate;
}

/// The one declaration that this one could stand for, or null.
const FunctionDecl *counterpartOf(const FunctionDecl &later, const ASTContext &ast) {
  const FunctionDecl *found = nullptr;
  for (const NamedDecl *named : later.getDeclContext()->getRedeclContext()->lookup(later.getDeclName())) {
    const FunctionDecl *candidate = named->getAsFunction();
    if (!candidate || candidate->isInvalidDecl() || candidate->hasAttr<CUDAGlobalAttr>() ||
        spacesOf(*candidate) == spacesOf(later))
      continue;
    bool fits = isSpecialisation(later)
                    ? isa<FunctionTemplateDecl>(named) && candidate->getNumParams() == later.getNumParams()
                    : ast.hasSameFunctionTypeIgnoringExceptionSpec(candidate->getType(), later.getType());
    if (fits && std::exchange(found, candidate)) return nullptr;
  }
  return found;
}

bool needsDevice(const Stmt *code) {
  if (!code) return false;
  const auto *use = dyn_cast<DeclRefExpr>(code);
  const auto *member = dyn_cast<MemberExpr>(code);
  const Decl *used = use ? use->getDecl() : member ? member->getMemberDecl() : nullptr;
  return (used && used->hasAttr<CUDADeviceAttr>() && !used->hasAttr<CUDAHostAttr>()) ||
         llvm::any_of(code->children(), needsDevice);
}

void addSpaces(const FunctionDecl &function, std::string spaces, Recorder &recorder) {
  recorder.add(recorder.placeOf(function.getLocation()), {.kind = FactKind::MissingSpace, .detail = std::move(spaces)});
}

void widen(const FunctionDecl &function, Recorder &recorder) {
  if (Spaces own = spacesOf(function); !own.host || !own.device)
    addSpaces(function, own.device ? "__host__" : "__host__ __device__", recorder);
}

} // namespace

void probeUnmatchedSpaces(const NamedDecl &declaration, Recorder &recorder) {
  const auto *later = dyn_cast<FunctionDecl>(&declaration);
  if (!later || !recorder.language->CUDA || !mayBeUnmatched(*later)) return;
  const FunctionDecl *earlier = counterpartOf(*later, *recorder.ast);
  if (!earlier || !recorder.isUsers(earlier->getLocation()) || (earlier->isDefined() && !isSpecialisation(*later)))
    return;

  bool staysOnDevice = !isSpecialisation(*later) && !spacesOf(*later).host && !earlier->hasAttr<CUDAHostAttr>() &&
                       needsDevice(later->getBody());
  if (!staysOnDevice) widen(*later, recorder);
  for (const FunctionDecl *each : earlier->redecls())
    staysOnDevice ? addSpaces(*each, "__device__", recorder) : widen(*each, recorder);
  recorder.withdrawErrors(later->getNameAsString(), recorder.placeOf(earlier->getSourceRange()));
}

} // namespace hipshift
