#include "parse/walk.h"

#include "parse/brought_along.h"
#include "parse/declarations.h"
#include "parse/probes/probes.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/Support/SaveAndRestore.h>

namespace hipshift {
namespace {

using namespace clang;

template <class Attribute> bool isWritten(const FunctionDecl &function) {
  return llvm::any_of(function.specific_attrs<Attribute>(),
                      [](const Attribute *attribute) { return !attribute->isImplicit(); });
}

/// A row's condition, for a function whose small result is unsigned in HIP; and the detail of a call that can stay.
constexpr std::string_view differsInSign = "sign";

/// Where a header is missing, C declares an unknown function by itself, and takes an unknown type for a new name.
bool isMadeUp(const NamedDecl &declaration) {
  if (declaration.getLangOpts().CPlusPlus) return false;
  const auto *declarator = dyn_cast<DeclaratorDecl>(&declaration);
  bool hasImplicitType = declarator && declarator->getTypeSpecStartLoc().isInvalid();
  return isa<FunctionDecl>(declaration) ? declaration.isImplicit() : hasImplicitType;
}

/// `struct CUstream_st;`, with no definition in sight, means NVIDIA's struct though none of its headers was read.
bool isOnlyMentioned(const NamedDecl &declaration) {
  const auto *tag = dyn_cast<TagDecl>(&declaration);
  return tag && !tag->getDefinition() && hasVendorPrefix(tag->getName());
}

/// Both passes run Clang for the host, where it rejects a `__host__ __device__` function's call of a device function,
/// and keeps only the call's parts.
std::optional<ArrayRef<const Expr *>> argumentsOfCall(const Stmt &outer, const Expr &callee) {
  if (const auto *call = dyn_cast<CallExpr>(&outer); call && call->getCallee()->IgnoreParenImpCasts() == &callee)
    return ArrayRef(call->getArgs(), call->getNumArgs());
  const auto *rejected = dyn_cast<RecoveryExpr>(&outer);
  if (!rejected || rejected->subExpressions().front() != &callee) return std::nullopt;
  return rejected->subExpressions().drop_front();
}

/// What a name comes to, wherever it is used.
struct Meaning {
  enum class Kind : uint8_t { Uninteresting, Own, Vendor, CLibrary };
  Kind kind = Kind::Uninteresting;
  std::string name;
  std::string_view detail;
  const NameRow *row = nullptr;
  bool isVeiled = false;
  std::string header;
};

class Walker : public DynamicRecursiveASTVisitor {
public:
  Walker(Recorder &recorder, bool isDevicePass)
      : recorder(recorder), maps(recorder.job.environment.maps), isDevicePass(isDevicePass) {
    ShouldWalkTypesOfTypeLocs = false;
  }

  bool TraverseDecl(Decl *declaration) override {
    llvm::SaveAndRestore host(recorder.onHost);
    llvm::SaveAndRestore device(recorder.onDevice);
    llvm::SaveAndRestore outer(recorder.function);
    if (const auto *function = dyn_cast_or_null<FunctionDecl>(declaration)) enter(*function);
    return DynamicRecursiveASTVisitor::TraverseDecl(declaration);
  }

  bool TraverseLambdaExpr(LambdaExpr *lambda) override {
    llvm::SaveAndRestore host(recorder.onHost);
    llvm::SaveAndRestore device(recorder.onDevice);
    llvm::SaveAndRestore outer(recorder.function);
    enter(*lambda->getCallOperator());
    return DynamicRecursiveASTVisitor::TraverseLambdaExpr(lambda);
  }

  bool dataTraverseStmtPre(Stmt *statement) override {
    ancestors.push_back(statement);
    return true;
  }

  bool dataTraverseStmtPost(Stmt *) override {
    ancestors.pop_back();
    return true;
  }

  bool VisitStmt(Stmt *statement) override {
    Site site{recorder, ArrayRef(ancestors).drop_back(!ancestors.empty() && ancestors.back() == statement)};
    for (auto *probe : statementProbes) probe(*statement, site);
    return true;
  }

  bool VisitNamedDecl(NamedDecl *declaration) override {
    for (auto *probe : declarationProbes) probe(*declaration, recorder);
    if (!declaration->getIdentifier() || isa<UsingDecl, UsingDirectiveDecl>(declaration) || isMadeUp(*declaration) ||
        !maps.mentions(declaration->getName()))
      return true;
    note(declaration->getLocation(), declaration);
    bool isGlobal = declaration->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
                    !isa<ParmVarDecl>(declaration) && !declaration->isTemplateParameter();
    bool isOwn = meaningOf(*declaration).kind == Meaning::Kind::Own;
    if (isOwn || isa<NamespaceDecl>(declaration))
      recorder.declarations.insert({declaration->getName().str(), isOwn && isGlobal});
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *use) override { return note(use->getLocation(), use->getFoundDecl(), use); }
  bool VisitMemberExpr(MemberExpr *use) override { return note(use->getMemberLoc(), use->getMemberDecl(), use); }
  bool VisitTypedefTypeLoc(TypedefTypeLoc type) override { return note(type.getNameLoc(), type.getDecl()); }
  bool VisitUsingTypeLoc(UsingTypeLoc type) override { return note(type.getNameLoc(), type.getDecl()); }
  bool VisitTagTypeLoc(TagTypeLoc type) override { return note(type.getNameLoc(), type.getDecl()); }
  bool VisitTemplateTypeParmTypeLoc(TemplateTypeParmTypeLoc type) override {
    return note(type.getNameLoc(), type.getDecl());
  }

  bool VisitTemplateSpecializationTypeLoc(TemplateSpecializationTypeLoc type) override {
    TemplateName name = type.getTypePtr()->getTemplateName();
    const NamedDecl *shadow = name.getAsUsingShadowDecl();
    return note(type.getTemplateNameLoc(), shadow ? shadow : name.getAsTemplateDecl());
  }

  bool VisitUsingDirectiveDecl(UsingDirectiveDecl *directive) override {
    return note(directive->getIdentLocation(), directive->getNominatedNamespaceAsWritten());
  }

  bool VisitNamespaceAliasDecl(NamespaceAliasDecl *alias) override {
    return note(alias->getTargetNameLoc(), alias->getAliasedNamespace());
  }

  bool TraverseNestedNameSpecifierLoc(NestedNameSpecifierLoc qualifier) override {
    if (NamespaceAndPrefixLoc scope = qualifier ? qualifier.getAsNamespaceAndPrefix() : NamespaceAndPrefixLoc())
      note(qualifier.getLocalBeginLoc(), scope.Namespace);
    return DynamicRecursiveASTVisitor::TraverseNestedNameSpecifierLoc(qualifier);
  }

  bool TraverseConstructorInitializer(CXXCtorInitializer *initialiser) override {
    if (initialiser->isWritten()) note(initialiser->getMemberLocation(), initialiser->getAnyMember());
    return DynamicRecursiveASTVisitor::TraverseConstructorInitializer(initialiser);
  }

  /// A call that depends on a template's parameters is settled only if its candidates agree.
  bool VisitUnresolvedLookupExpr(UnresolvedLookupExpr *lookup) override {
    auto isVendors = [&](const NamedDecl *candidate) {
      return originOf(*candidate->getUnderlyingDecl(), recorder).owner == Owner::Vendor;
    };
    auto isUsers = [&](const NamedDecl *candidate) {
      return originOf(*candidate->getUnderlyingDecl(), recorder).owner == Owner::User;
    };
    auto candidates = llvm::filter_to_vector(
        lookup->decls(), [&](const NamedDecl *candidate) { return !isVeiled(*candidate, recorder); });
    auto *vendors = llvm::find_if(candidates, isVendors);
    if (vendors == candidates.end()) return candidates.empty() || note(lookup->getNameLoc(), candidates.front());
    if (llvm::any_of(candidates, isUsers)) return true;
    bool isInRejectedCall = isa_and_nonnull<RecoveryExpr>(consumerOf(*lookup));
    return note(lookup->getNameLoc(), *vendors, isInRejectedCall ? lookup : nullptr);
  }

private:
  /// What takes the value, past parentheses and implicit casts; null if no statement does.
  const Stmt *consumerOf(const Stmt &value) const {
    auto own = std::find(ancestors.rbegin(), ancestors.rend(), &value);
    auto outer = std::find_if_not(own == ancestors.rend() ? ancestors.rbegin() : std::next(own), ancestors.rend(),
                                  llvm::IsaPred<ImplicitCastExpr, ParenExpr>);
    return outer == ancestors.rend() ? nullptr : *outer;
  }

  void enter(const FunctionDecl &function) {
    recorder.function = &function;
    bool onDevice = isWritten<CUDADeviceAttr>(function) || function.hasAttr<CUDAGlobalAttr>();
    bool onHost = isWritten<CUDAHostAttr>(function);
    if (!onDevice && !onHost && function.getParentFunctionOrMethod()) return; // A lambda runs where it is written.
    recorder.onDevice = onDevice;
    recorder.onHost = !onDevice || (onHost && !isDevicePass);
  }

  const Meaning &meaningOf(const NamedDecl &declaration) {
    auto [entry, isNew] = meanings.try_emplace(&declaration);
    if (isNew) {
      entry->second = classify(declaration);
      entry->second.isVeiled = entry->second.kind == Meaning::Kind::Vendor && isVeiled(declaration, recorder);
      entry->second.header = headerToAdd(declaration, recorder);
    }
    return entry->second;
  }

  Meaning classify(const NamedDecl &found) {
    // `thrust::plus` keeps its name though it stands for libcu++'s; the user's own using-declarations do not.
    const NamedDecl &declaration =
        isa<UsingShadowDecl>(found) && recorder.isUsers(found.getLocation()) ? *found.getUnderlyingDecl() : found;
    const Origin &origin = originOf(declaration, recorder);
    Meaning meaning{.name = qualifiedName(declaration), .detail = origin.hasNoTwin ? fromHeaderWithoutTwin : ""};
    meaning.row = declaration.isCXXClassMember() ? maps.find(meaning.name) : maps.findInScope(meaning.name);
    if (meaning.row && meaning.row->isPlain()) return {};
    // A friend that is defined in its class, such as a barrier's `init`, is found through that class's twin.
    if (origin.owner == Owner::Vendor && declaration.getFriendObjectKind() != Decl::FOK_None &&
        isa<FunctionDecl>(declaration) && declaration.isFirstDecl() && meaning.row &&
        meaning.row->cuda.ends_with("::*"))
      return {};
    // A namespace with a twin may have been opened first by a header that has none.
    if (isa<NamespaceDecl>(declaration) && meaning.row && meaning.row->hip != noTwin) meaning.detail = "";
    if (origin.owner == Owner::Vendor) {
      // Clang's own headers declare the C library for the device, beside the intrinsics.
      // It declares one of its own built-in functions wherever that is first used.
      bool isClangs = declaration.isImplicit() && !meaning.name.starts_with("__nvvm");
      bool isUnlisted =
          !isClangs && !meaning.name.contains(':') && (!origin.vendorName.empty() || meaning.name.starts_with("__"));
      meaning.kind = meaning.row || isUnlisted ? Meaning::Kind::Vendor : Meaning::Kind::Uninteresting;
    } else if (origin.owner == Owner::System && meaning.row && meaning.row->kind == NameKind::Device) {
      meaning.kind = Meaning::Kind::CLibrary;
    } else if (isOnlyMentioned(declaration)) {
      return {};
    } else if (meaning.row || maps.mentions(declaration.getName())) {
      meaning.kind = Meaning::Kind::Own;
    }
    return meaning;
  }

  bool note(SourceLocation location, const NamedDecl *declaration, const Expr *use = nullptr) {
    if (!declaration || !declaration->getIdentifier() || isMadeUp(*declaration)) return true;
    const Meaning &meaning = meaningOf(*declaration);
    if (meaning.isVeiled) recorder.veil.noteUse(declaration->getCanonicalDecl()->getLocation(), *recorder.sources);
    // A call that is not settled has candidates in several headers, and needs none of them in particular.
    bool isSettled = isa<TypeDecl, ClassTemplateDecl>(declaration) || isa_and_nonnull<DeclRefExpr>(use);
    if (isSettled && !meaning.header.empty() && !recorder.externalIncludes.contains(meaning.header))
      recorder.add(recorder.placeOf(recorder.sources->getExpansionLoc(location)),
                   {.kind = FactKind::LibraryFunction, .name{meaning.header}});
    Place place = meaning.kind == Meaning::Kind::Uninteresting ? Place() : recorder.placeOf(location);
    // Implicit code, such as the begin() of a range-for, borrows the place of another token.
    if (!place || place.range.size() != declaration->getName().size()) return true;
    if (meaning.kind == Meaning::Kind::Own) {
      recorder.add(place, {.kind = FactKind::OwnName});
      return true;
    }
    Fact fact{.name = meaning.name, .detail{meaning.detail}};
    if (meaning.kind == Meaning::Kind::CLibrary && !recorder.onDevice) fact.detail = cLibraryOnHost;
    if (use) describeUse(*use, meaning, fact);
    recorder.add(place, std::move(fact));
    return true;
  }

  void describeUse(const Expr &use, const Meaning &meaning, Fact &fact) {
    const Stmt *outer = consumerOf(use);
    if (!outer || !meaning.row) return;
    if (auto arguments = argumentsOfCall(*outer, use)) {
      for (const Expr *argument : *arguments)
        if (!argument->isDefaultArgument()) fact.operands.push_back(describeOperand(*argument, recorder));
      if (meaning.row->when == differsInSign && isConvertedAtOnce(*outer)) fact.detail = differsInSign;
    } else if (meaning.row->kind == NameKind::Field && meaning.row->needs.starts_with("hipshift/") &&
               !isDecisiveRead(use, *outer)) {
      fact.detail = fieldIsNotRead;
    }
  }

  /// Whether the call's value becomes one of a written type before anything computes with it.
  bool isConvertedAtOnce(const Stmt &call) const {
    const Stmt *outer = consumerOf(call);
    if (!outer) return false;
    if (isa<ReturnStmt>(outer))
      return recorder.function && !recorder.function->getDeclaredReturnType()->getContainedAutoType();
    if (const auto *declarations = dyn_cast<DeclStmt>(outer))
      return llvm::none_of(declarations->decls(), [](const Decl *declaration) {
        return !isa<VarDecl>(declaration) || cast<VarDecl>(declaration)->getType()->getContainedAutoType();
      });
    const auto *binary = dyn_cast<BinaryOperator>(outer);
    return binary ? llvm::is_contained({BO_Assign, BO_AddAssign, BO_SubAssign, BO_OrAssign}, binary->getOpcode())
                  : isa<ExplicitCastExpr, ArraySubscriptExpr>(outer);
  }

  /// A field that is replaced by a function must be read; and the card's version may as well be printed as it is.
  static bool isDecisiveRead(const Expr &field, const Stmt &outer) {
    if (const auto *unary = dyn_cast<UnaryOperator>(&outer))
      return unary->getOpcode() != UO_AddrOf && !unary->isIncrementDecrementOp();
    if (const auto *binary = dyn_cast<BinaryOperator>(&outer))
      return !binary->isAssignmentOp() || binary->getLHS()->IgnoreParenImpCasts() != &field;
    const auto *call = dyn_cast<CallExpr>(&outer);
    const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
    bool isPrinted = callee && (callee->getOverloadedOperator() == OO_LessLess ||
                                (callee->getIdentifier() && callee->getName() == "printf"));
    const auto *member = dyn_cast<MemberExpr>(&field);
    return !isPrinted || !member || !llvm::is_contained({"major", "minor"}, member->getMemberDecl()->getName());
  }

  Recorder &recorder;
  const Maps &maps;
  bool isDevicePass;
  std::vector<const Stmt *> ancestors;
  std::unordered_map<const NamedDecl *, Meaning> meanings;
};

} // namespace

void walkDeclarations(std::span<clang::Decl *const> declarations, Recorder &recorder, bool isDevicePass) {
  Walker walker(recorder, isDevicePass);
  for (clang::Decl *declaration : declarations) walker.TraverseDecl(declaration);
}

} // namespace hipshift
