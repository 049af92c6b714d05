#include "parse/parse_pass.h"

#include "parse/compiler.h"
#include "parse/diagnostics.h"
#include "parse/preprocessor.h"
#include "parse/walk.h"

#include <clang/AST/DeclGroup.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/SemaConsumer.h>
#include <llvm/Support/BuryPointer.h>

#include <unistd.h>

namespace hipshift {
namespace {

/// Keeps the user's declarations, and the instances of their templates, as Clang hands them over. Walking the whole
/// translation unit instead would load every precompiled declaration.
class Collector : public clang::SemaConsumer {
public:
  Collector(Recorder &recorder, bool isDevicePass) : recorder(recorder), isDevicePass(isDevicePass) {}

  bool shouldSkipFunctionBody(clang::Decl *function) override { return !recorder.isUsers(function->getLocation()); }
  void InitializeSema(clang::Sema &instance) override { sema = &instance; }
  void HandleInterestingDecl(clang::DeclGroupRef) override {}
  bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
    for (clang::Decl *declaration : group)
      if (recorder.isUsers(declaration->getLocation())) declarations.push_back(declaration);
    dropLibraryInstantiations();
    return true;
  }
  void HandleTranslationUnit(clang::ASTContext &) override {
    walkDeclarations(std::exchange(declarations, {}), recorder, isDevicePass);
  }

private:
  /// Of the functions that Clang means to instantiate at the end, only the user's have a body worth seeing.
  void dropLibraryInstantiations() {
    auto &pending = sema->PendingInstantiations;
    if (sema->inTemplateInstantiation() || !sema->SavedPendingInstantiations.empty() || pending.size() < kept) return;
    auto isLibrarys = [&](const auto &entry) {
      return llvm::isa<clang::FunctionDecl>(entry.first) && !recorder.isUsers(entry.first->getLocation());
    };
    pending.erase(std::remove_if(pending.begin() + kept, pending.end(), isLibrarys), pending.end());
    kept = pending.size();
  }

  clang::Sema *sema = nullptr;
  size_t kept = 0;
  Recorder &recorder;
  bool isDevicePass;
  std::vector<clang::Decl *> declarations;
};

/// nvcc's own macros, under the names that the patched text uses. Only the user's code sees them, so that the device
/// pass can share the host's precompiled headers.
std::string nvccMacros(const Job &job, bool isDevicePass) {
  uint32_t version = job.environment.toolkit ? job.environment.toolkit->version : assumedCudaVersion;
  uint32_t arch = job.unit.arch ? job.unit.arch : defaultArch;
  std::string text;
  auto define = [&](std::string_view name, uint32_t value) {
    text += definitionOf({maskedName(name), std::to_string(value)});
  };
  define("__NVCC__", 1);
  define("__CUDACC_EXTENDED_LAMBDA__", 1);
  define("__CUDACC_VER_MAJOR__", version / 1000);
  define("__CUDACC_VER_MINOR__", version % 1000 / 10);
  define("__CUDACC_VER_BUILD__", 0);
  define("__CUDA_ARCH_LIST__", arch);
  if (isDevicePass) define("__CUDA_ARCH__", arch);
  if (!job.environment.toolkit)
    for (const char *name : {"CUDA_VERSION", "CUDART_VERSION"}) text += definitionOf({name, std::to_string(version)});
  return text;
}

std::string unitPreamble(const Job &job, const Pass &pass) {
  std::string text = pass.precompiled.empty() ? preamble(job) : "";
  if (job.unit.standard.starts_with("c++")) text += "#undef linux\n#undef unix\n";
  if (job.unit.language == Language::Cuda) text += nvccMacros(job, pass.isDevice);
  for (const MacroFlag &macro : job.unit.macros)
    if (!configuresHeaders(macro)) text += definitionOf(macro);
  for (const std::string &file : job.unit.forcedIncludes) text += formatted("#include \"{}\"\n", file);
  return text;
}

/// Gives Clang what the survey has found since the last call.
void applySurvey(const Survey &survey, Veil &veil, clang::Preprocessor &preprocessor) {
  clang::SourceManager &sources = preprocessor.getSourceManager();
  for (const auto &[path, file] : survey.files)
    if (auto entry = file.patchedText ? preprocessor.getFileManager().getOptionalFileRef(path) : std::nullopt;
        entry && !sources.isFileOverridden(*entry))
      sources.overrideFileContents(*entry, llvm::MemoryBufferRef(*file.patchedText, path));
  veil.drawOver(preprocessor, survey.testedMacros);
}

/// Stands after a cohort's includes, and goes on in a member's file.
class MemberPragma : public clang::PragmaHandler {
public:
  static constexpr std::string_view name = "hipshift_member";

  MemberPragma(Recorder &recorder, const SharedOpening &opening)
      : PragmaHandler(name), recorder(recorder), opening(opening) {}

  void HandlePragma(clang::Preprocessor &preprocessor, clang::PragmaIntroducer pragma, clang::Token &) override {
    preprocessor.DiscardUntilEndOfDirective();
    if (recorder.lacksSharedHeader) _exit(0); // That is to be reported in each member's own text.
    uint32_t resume = opening.becomeMember();
    applySurvey(recorder.survey, recorder.veil, preprocessor);
    auto file = preprocessor.getFileManager().getOptionalFileRef(recorder.job.unit.file);
    if (!file || preprocessor.EnterSourceFile(
                     preprocessor.getSourceManager().createFileID(*file, pragma.Loc, clang::SrcMgr::C_User), nullptr,
                     pragma.Loc))
      _exit(0);
    if (resume) static_cast<clang::Lexer *>(preprocessor.getCurrentLexer())->seek(resume, /*IsAtStartOfLine=*/true);
  }

private:
  Recorder &recorder;
  const SharedOpening &opening;
};

class ParseAction : public clang::ASTFrontendAction {
public:
  ParseAction(Recorder &recorder, const Pass &pass) : recorder(recorder), pass(pass) {}

  bool hasRun = false;

private:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &compiler, llvm::StringRef) override {
    recorder.ast = &compiler.getASTContext();
    recorder.sources = &compiler.getSourceManager();
    recorder.language = &compiler.getLangOpts();
    watchPreprocessor(compiler.getPreprocessor(), recorder);
    return std::make_unique<Collector>(recorder, pass.isDevice);
  }

  void ExecuteAction() override {
    clang::Preprocessor &preprocessor = getCompilerInstance().getPreprocessor();
    preprocessor.setPredefines(preprocessor.getPredefines() + unitPreamble(recorder.job, pass));
    applySurvey(recorder.survey, pass.veil, preprocessor);
    if (pass.opening) preprocessor.AddPragmaHandler(new MemberPragma(recorder, *pass.opening));
    ASTFrontendAction::ExecuteAction();
    hasRun = true;
  }

  Recorder &recorder;
  const Pass &pass;
};

} // namespace

std::optional<UnitFacts> parsePass(const Job &job, const Survey &survey, Origins &origins, WatchedFiles &files,
                                   const Pass &pass) {
  std::vector<std::string> arguments = dialectArguments(job);
  for (auto [option, folders] :
       {std::pair{"-iquote", &job.unit.quoteDirs}, {"-I", &job.unit.includeDirs}, {"-isystem", &job.unit.systemDirs}})
    for (const std::string &folder : *folders) arguments.insert(arguments.end(), {option, folder});
  arguments.push_back(job.unit.file);

  Recorder recorder(job, survey, origins, pass.veil);
  DiagnosticWatcher diagnostics(recorder, pass.isDevice);
  auto compiler = createCompiler(arguments, pass.precompiled, &files, diagnostics);
  if (!compiler) return std::nullopt;
  std::string shared = pass.opening ? formatted("{}#pragma {}\n", pass.opening->text, MemberPragma::name) : "";
  auto &inputs = compiler->getFrontendOpts().Inputs;
  if (pass.opening) inputs = {{llvm::MemoryBufferRef(shared, "<opening>"), inputs.front().getKind()}};

  ParseAction action(recorder, pass);
  compiler->ExecuteAction(action);
  llvm::BuryPointer(std::move(compiler)); // The process ends soon, and faster than Clang can free.
  if (!action.hasRun) return std::nullopt;
  return std::move(recorder).finish();
}

} // namespace hipshift
