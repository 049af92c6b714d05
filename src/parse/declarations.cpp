#include "parse/declarations.h"

#include <clang/AST/Decl.h>
#include <clang/AST/PrettyPrinter.h>

namespace hipshift {
namespace {

llvm::StringRef nameOf(const clang::NamedDecl &declaration) {
  const auto *tag = llvm::dyn_cast<clang::TagDecl>(&declaration);
  if (tag && tag->getTypedefNameForAnonDecl()) return tag->getTypedefNameForAnonDecl()->getName();
  return declaration.getIdentifier() ? declaration.getName() : "";
}

} // namespace

const Origin &originOf(const clang::NamedDecl &declaration, Recorder &recorder) {
  const Origin *origin = &recorder.originOf(declaration.getCanonicalDecl()->getLocation());
  if (const Origin *supplied = recorder.originIfSupplied(declaration.getLocation())) return *supplied;
  // A namespace is opened in hundreds of headers, which walking its declarations would all load.
  if (origin->owner != Owner::User && llvm::isa<clang::NamespaceDecl>(declaration)) return *origin;
  for (const clang::Decl *other : declaration.redecls()) {
    const Origin &next = recorder.originOf(other->getLocation());
    if (next.owner == Owner::System && other->getLocation().isValid()) return next;
    if (next.owner == Owner::Vendor && (origin->owner != Owner::Vendor || origin->hasNoTwin)) origin = &next;
  }
  return *origin;
}

bool isVeiled(const clang::NamedDecl &declaration, Recorder &recorder) {
  auto isCovered = [&](const clang::Decl *one) { return recorder.veil.covers(one->getLocation(), *recorder.sources); };
  auto isInSight = [&](const clang::Decl *one) { return !isCovered(one) && !recorder.isUsers(one->getLocation()); };
  return !llvm::isa<clang::NamespaceDecl>(declaration) && isCovered(declaration.getCanonicalDecl()) &&
         llvm::none_of(declaration.redecls(), isInSight);
}

std::string qualifiedName(const clang::NamedDecl &declaration) {
  std::string name = nameOf(declaration).str();
  for (const clang::DeclContext *scope = declaration.getDeclContext(); scope; scope = scope->getParent()) {
    const auto *named = llvm::dyn_cast<clang::NamedDecl>(scope);
    if (named && !scope->isInlineNamespace() && !scope->isTransparentContext() && !nameOf(*named).empty())
      name = formatted("{}::{}", std::string_view(nameOf(*named)), name);
  }
  return name;
}

std::string spellType(clang::QualType type, const Recorder &recorder) {
  clang::PrintingPolicy policy(*recorder.language);
  policy.SuppressTagKeyword = true;
  policy.AnonymousTagLocations = false;
  return type.getCanonicalType().getUnqualifiedType().getAsString(policy);
}

llvm::StringRef vendorTypeName(clang::QualType type, Recorder &recorder) {
  const clang::TagDecl *tag = type.isNull() ? nullptr : type.getNonReferenceType()->getAsTagDecl();
  return tag && recorder.originOf(tag->getLocation()).owner == Owner::Vendor ? nameOf(*tag) : "";
}

} // namespace hipshift
