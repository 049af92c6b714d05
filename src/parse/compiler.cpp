#include "parse/compiler.h"

#include <clang/Basic/LangStandard.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/TargetParser/Host.h>

namespace hipshift {
namespace {

/// Enough for Clang to parse kernels and launches with no toolkit.
constexpr std::string_view lexicalPrelude = R"(
#define __CUDACC__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __forceinline__ inline
#define __launch_bounds__(...)
struct dim3 { unsigned x, y, z; dim3(unsigned = 1, unsigned = 1, unsigned = 1); };
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, __SIZE_TYPE__ = 0, void * = 0);
)";

/// What nvcc includes and declares beyond Clang's wrapper.
constexpr std::string_view toolkitPrelude = R"(
#include <__clang_cuda_runtime_wrapper.h>
#include <assert.h>
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <time.h>
#undef __CUDACC__
#define __CUDACC__ 1
#define HOST_MIN_MAX(R, A, B) R min(A, B), max(A, B);
#define HOST_MIN_MAX_SET(R, S) HOST_MIN_MAX(R, R, R) HOST_MIN_MAX(S, S, S) HOST_MIN_MAX(R, R, S) HOST_MIN_MAX(R, S, R)
HOST_MIN_MAX_SET(unsigned, int)
HOST_MIN_MAX_SET(unsigned long, long)
HOST_MIN_MAX_SET(unsigned long long, long long)
HOST_MIN_MAX_SET(double, float)
#undef HOST_MIN_MAX_SET
#undef HOST_MIN_MAX
unsigned umin(unsigned, unsigned), umax(unsigned, unsigned);
long long llmin(long long, long long), llmax(long long, long long);
unsigned long long ullmin(unsigned long long, unsigned long long), ullmax(unsigned long long, unsigned long long);
__device__ float __tanhf(float);
__device__ int __signbit(double);
template <class T> __device__ T __ldcg(const T *);
template <class T> __device__ T __ldcs(const T *);
template <class T> __device__ T __ldcv(const T *);
template <class T, class Value> __device__ void __stwt(T *, Value);
#define WIDE_ATOMICS(scope) \
  template <class T, char (*)[sizeof(T) == 16 ? 1 : -1] = nullptr> __device__ T atomicExch##scope(T *, T); \
  template <class T, char (*)[sizeof(T) == 16 ? 1 : -1] = nullptr> __device__ T atomicCAS##scope(T *, T, T);
WIDE_ATOMICS() WIDE_ATOMICS(_block) WIDE_ATOMICS(_system)
#undef WIDE_ATOMICS
template <class T> __device__ T __ldca(const T *);
template <class T> __device__ T __ldlu(const T *);
template <class T, class Value> __device__ void __stcg(T *, Value);
template <class T, class Value> __device__ void __stcs(T *, Value);
template <class T, class Value> __device__ void __stwb(T *, Value);
)";

/// Always the GNU dialect, so that a project needs one set of precompiled headers for each standard.
std::string standardOf(const Unit &unit) {
  const clang::LangStandard *named = clang::LangStandard::getLangStandardForName(unit.standard);
  if (unit.language == Language::C) return named ? unit.standard : "gnu17";
  return named && named->isCPlusPlus11() ? "gnu" + unit.standard.substr(unit.standard.find('+')) : "gnu++17";
}

} // namespace

std::vector<std::string> dialectArguments(const Job &job) {
  const Unit &unit = job.unit;
  std::vector<std::string> arguments{"-triple",
                                     llvm::sys::getProcessTriple(),
                                     "-resource-dir",
                                     job.environment.resourceDir,
                                     "-nostdsysteminc",
                                     "-nobuiltininc",
                                     "-fgnuc-version=4.2.1",
                                     "-std=" + standardOf(unit),
                                     "-w",
                                     "-ferror-limit",
                                     "0",
                                     "-fno-spell-checking",
                                     "-fno-caret-diagnostics",
                                     "-disable-free"};
  if (unit.language != Language::C) arguments.insert(arguments.end(), {"-fcxx-exceptions", "-fexceptions"});
  if (unit.language == Language::Cuda)
    arguments.insert(arguments.end(), {"-aux-triple", "nvptx64-nvidia-cuda", "-target-sdk-version=12.9", "-fgpu-rdc"});
  for (const std::string &folder : job.installedDirs) arguments.insert(arguments.end(), {"-internal-isystem", folder});
  arguments.insert(arguments.end(), {"-x", unit.language == Language::Cuda ? "cuda"
                                           : unit.language == Language::C  ? "c"
                                                                           : "c++"});
  return arguments;
}

bool configuresHeaders(const MacroFlag &macro) {
  llvm::StringRef name = macro.name;
  for (llvm::StringRef prefix :
       {"_", "CUDA_API_", "CUDA_NO_", "CUDA_FORCE_", "THRUST_", "CUB_", "CCCL_", "LIBCUDACXX_"})
    if (name.starts_with(prefix)) return name != "_OPENMP";
  return name == "NDEBUG";
}

std::string definitionOf(const MacroFlag &macro) {
  // The blank line ends a value that ends in a backslash.
  return macro.undefines ? formatted("#undef {}\n", macro.name)
                         : formatted("#define {} {}\n\n", macro.name, macro.value);
}

std::string preamble(const Job &job) {
  std::string text;
  for (const MacroFlag &macro : job.unit.macros)
    if (configuresHeaders(macro)) text += definitionOf(macro);
  if (job.unit.language == Language::Cuda) text += job.environment.toolkit ? toolkitPrelude : lexicalPrelude;
  return text;
}

std::unique_ptr<clang::CompilerInstance> createCompiler(const std::vector<std::string> &arguments,
                                                        const std::string &precompiled,
                                                        llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files,
                                                        clang::DiagnosticConsumer &diagnostics) {
  std::vector<const char *> words;
  words.reserve(arguments.size());
  for (const std::string &argument : arguments) words.push_back(argument.c_str());
  auto invocation = std::make_shared<clang::CompilerInvocation>();
  clang::DiagnosticOptions options;
  clang::IgnoringDiagConsumer silence;
  clang::DiagnosticsEngine engine(clang::DiagnosticIDs::create(), options, &silence, /*ShouldOwnClient=*/false);
  if (!clang::CompilerInvocation::CreateFromArgs(*invocation, words, engine)) return nullptr;

  // The bodies of functions in installed headers say nothing about the user's code, and are most of the work.
  invocation->getFrontendOpts().SkipFunctionBodies = true;
  clang::PreprocessorOptions &preprocessor = invocation->getPreprocessorOpts();
  preprocessor.ImplicitPCHInclude = precompiled;
  preprocessor.DisablePCHOrModuleValidation = clang::DisableValidationForModuleKind::PCH; // The layers do their own.
  preprocessor.AllowPCHWithCompilerErrors = true;

  auto compiler = std::make_unique<clang::CompilerInstance>(std::move(invocation));
  compiler->setVirtualFileSystem(std::move(files));
  compiler->createDiagnostics(&diagnostics, /*ShouldOwnClient=*/false);
  return compiler;
}

} // namespace hipshift
