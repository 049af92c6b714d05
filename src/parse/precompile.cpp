#include "parse/precompile.h"

#include "core/files.h"
#include "core/sort_unique.h"
#include "parse/compiler.h"
#include "parse/watched_files.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileUtilities.h>

namespace hipshift {
namespace {

class ManifestWriter : public clang::PPCallbacks {
public:
  ManifestWriter(Manifest &manifest, const clang::SourceManager &sources) : manifest(manifest), sources(sources) {}

  bool FileNotFound(llvm::StringRef name) override { return noteSearch(name); }
  void InclusionDirective(clang::SourceLocation hash, const clang::Token &, llvm::StringRef name, bool isAngled,
                          clang::CharSourceRange, clang::OptionalFileEntryRef file, llvm::StringRef, llvm::StringRef,
                          const clang::Module *, bool, clang::SrcMgr::CharacteristicKind) override {
    if (isAngled) noteSearch(name);
    if (file) manifest.outline.includes.push_back({identityAt(hash, sources), identityOf(*file)});
  }
  void Ifdef(clang::SourceLocation, const clang::Token &name, const clang::MacroDefinition &) override {
    noteTest(name);
  }
  void Ifndef(clang::SourceLocation, const clang::Token &name, const clang::MacroDefinition &) override {
    noteTest(name);
  }
  void Defined(const clang::Token &name, const clang::MacroDefinition &, clang::SourceRange) override {
    noteTest(name);
  }
  void If(clang::SourceLocation directive, clang::SourceRange, ConditionValueKind) override {
    noteCondition(directive);
  }
  void Elif(clang::SourceLocation directive, clang::SourceRange, ConditionValueKind, clang::SourceLocation) override {
    noteCondition(directive);
  }

private:
  bool noteSearch(llvm::StringRef name) {
    if (searched.insert(name).second) manifest.searchedNames += formatted("\n{}\n", name.str());
    return true;
  }
  void noteTest(const clang::Token &name) {
    manifest.outline.tests.push_back(
        {digestOf(name.getIdentifierInfo()->getName()), identityAt(name.getLocation(), sources)});
  }

  /// Clang reports no name that a condition reads as 0, so the condition's own words are taken.
  void noteCondition(clang::SourceLocation directive) {
    uint64_t file = identityAt(directive, sources);
    for (const char *at = sources.getCharacterData(directive); *at && (*at != '\n' || at[-1] == '\\');) {
      if (at[0] == '/' && at[1] == '/') break;
      if (const char *end = at[0] == '/' && at[1] == '*' ? std::strstr(at, "*/") : nullptr) at = end;
      const char *start = at;
      while (llvm::isAlnum(*at) || *at == '_') ++at;
      if (at == start)
        ++at;
      else
        manifest.outline.tests.push_back({digestOf({start, at}), file});
    }
  }

  Manifest &manifest;
  const clang::SourceManager &sources;
  llvm::StringSet<> searched;
};

/// Clang lists the functions to check and to instantiate at the end, and each unit would load them all to do so.
class LeanPrecompiler : public clang::SemaConsumer {
public:
  void InitializeSema(clang::Sema &instance) override { sema = &instance; }
  void HandleTranslationUnit(clang::ASTContext &) override {
    sema->DeclsToCheckForDeferredDiags.clear();
    sema->PendingInstantiations.clear();
    auto &unused = sema->UnusedFileScopedDecls;
    unused.erase(unused.begin(nullptr, /*LocalOnly=*/true), unused.end());
    sema->UnusedLocalTypedefNameCandidates.clear();
    sema->UndefinedButUsed.clear();
    sema->VTableUses.clear();
  }

private:
  clang::Sema *sema = nullptr;
};

class PrecompileAction : public clang::GeneratePCHAction {
public:
  explicit PrecompileAction(Manifest &manifest) : manifest(manifest) {}

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &compiler,
                                                        llvm::StringRef file) override {
    compiler.getPreprocessor().addPPCallbacks(std::make_unique<ManifestWriter>(manifest, compiler.getSourceManager()));
    std::vector<std::unique_ptr<clang::ASTConsumer>> consumers;
    consumers.push_back(std::make_unique<LeanPrecompiler>());
    consumers.push_back(GeneratePCHAction::CreateASTConsumer(compiler, file));
    if (!consumers.back()) return nullptr;
    return std::make_unique<clang::MultiplexConsumer>(std::move(consumers));
  }

private:
  Manifest &manifest;
};

} // namespace

std::string contentKey(const std::string &path) {
  auto bytes = llvm::MemoryBuffer::getFile(path, false, /*RequiresNullTerminator=*/false);
  return bytes && (*bytes)->getBufferSize() ? formatted("{:016x}.pch", digestOf((*bytes)->getBuffer())) : "";
}

void precompile(const Job &job, const std::string &key, const std::string &text, const std::string &below) {
  const Cache &cache = *job.environment.cache;
  auto files = llvm::makeIntrusiveRefCnt<WatchedFiles>(cache.folder());
  clang::IgnoringDiagConsumer silence;
  auto compiler = createCompiler(dialectArguments(job), below.empty() ? "" : cache.pathOf(below), files, silence);
  if (!compiler) return;
  std::string output = cache.pathOf(key) + ".new";
  llvm::FileRemover remover(output);
  clang::FrontendOptions &options = compiler->getFrontendOpts();
  options.Inputs = {{llvm::MemoryBufferRef(text, "<layer>"), options.Inputs.front().getKind()}};
  options.OutputFile = output;
  options.IncludeTimestamps = false;

  Manifest manifest;
  PrecompileAction action(manifest);
  compiler->ExecuteAction(action);
  manifest.precompiled = contentKey(output);
  if (manifest.precompiled.empty() || llvm::sys::fs::rename(output, cache.pathOf(manifest.precompiled))) return;
  sortUnique(manifest.outline.includes);
  sortUnique(manifest.outline.tests);
  manifest.dependencies = pack(files->dependencies());
  cache.save(key, manifest);
}

} // namespace hipshift
