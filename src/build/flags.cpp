#include "build/flags.h"

#include "build/libraries.h"
#include "core/format.h"
#include "core/standard.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift::build {
namespace {

struct Flag {
  StringRef names;
  StringRef takes; ///< "" for no value, "*" for any, or the values that this row is for.
  StringRef hip;   ///< Where "*" stands for the value.
};

constexpr StringRef deviceOnly = "--offload-device-only -c";

// hipError_t is [[nodiscard]], and Clang also warns of GCC's warning options and of compile options on a link line.
constexpr StringRef warningsAsErrors =
    "-Werror -Wno-error=unused-value -Wno-unknown-warning-option -Wno-unused-command-line-argument";

/// Flags that only nvcc takes.
constexpr Flag distinctiveFlags[] = {
    // Not -ffast-math, which assumes that there is no NaN and reaches host code.
    {"--use_fast_math -use_fast_math --use-fast-math", "",
     "-fgpu-approx-transcendentals -fgpu-flush-denormals-to-zero"},
    {"--fmad -fmad", "false", "-ffp-contract=off"},
    {"--fmad -fmad", "true", ""},
    {"--ftz -ftz", "true", "-fgpu-flush-denormals-to-zero"},
    {"--ftz -ftz", "false", "-fno-gpu-flush-denormals-to-zero"},
    {"--default-stream -default-stream", "per-thread", "-fgpu-default-stream=per-thread"},
    {"--default-stream -default-stream", "legacy null", ""},
    {"--relocatable-device-code -rdc", "true", "-fgpu-rdc"},
    {"--relocatable-device-code -rdc", "false", ""},
    {"--device-c", "", "-fgpu-rdc -c"},
    {"--device-w", "", "-c"},
    // An archive, so that a host linker which is also given the objects takes only the linked device code from it.
    {"--device-link -dlink", "", "-fgpu-rdc --hip-link --emit-static-lib"},
    {"--ptx -ptx --cubin -cubin --fatbin -fatbin", "", deviceOnly},
    {"--device-debug", "", "-g"},
    {"--generate-line-info -lineinfo", "", "-Xarch_device -gline-tables-only"},
    {"--resource-usage -res-usage", "", "-Rpass-analysis=kernel-resource-usage"},
    {"--ptxas-options -Xptxas", "-v --verbose", "-Rpass-analysis=kernel-resource-usage"},
    {"--Werror -Werror", "all-warnings", warningsAsErrors},
    {"--Werror -Werror",
     "cross-execution-space-call default-stream-launch ext-lambda-captures-this "
     "missing-launch-bounds",
     ""},
    {"--x -x", "cu", "-x hip"},
    {"-xcu", "", "-x hip"},
    {"-DCUDA_API_PER_THREAD_DEFAULT_STREAM -DCUDA_API_PER_THREAD_DEFAULT_STREAM=1", "",
     "-DHIP_API_PER_THREAD_DEFAULT_STREAM"},
    {"-D__CUDA_NO_HALF_OPERATORS__", "", "-D__HIP_NO_HALF_OPERATORS__"},
    {"-D__CUDA_NO_HALF_CONVERSIONS__", "", "-D__HIP_NO_HALF_CONVERSIONS__"},
    {"-DTHRUST_DEVICE_SYSTEM", "THRUST_DEVICE_SYSTEM_CUDA", "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_HIP"},

    // These choose or tune NVIDIA's tools, give up precision for speed, or allow what Clang always does.
    {"--prec-div -prec-div --prec-sqrt -prec-sqrt --maxrregcount -maxrregcount --compiler-bindir -ccbin --cudart "
     "-cudart --cudadevrt -cudadevrt --ptxas-options -Xptxas --nvlink-options -Xnvlink --fatbin-options -Xfatbin "
     "-Xcudafe -Xcicc --diag-suppress -diag-suppress --diag-warn -diag-warn --diag-error -diag-error --dopt -dopt "
     "--split-compile -split-compile --compress-mode -compress-mode --keep-dir -keep-dir --Ofast-compile -Ofc "
     "--static-global-template-stub -static-global-template-stub --device-entity-has-hidden-visibility "
     "-device-entity-has-hidden-visibility --cuda-path",
     "*", ""},
    {"--extended-lambda -extended-lambda --expt-extended-lambda -expt-extended-lambda --expt-relaxed-constexpr "
     "-expt-relaxed-constexpr --Wno-deprecated-gpu-targets -Wno-deprecated-gpu-targets --dlink-time-opt -dlto "
     "--forward-unknown-to-host-compiler -forward-unknown-to-host-compiler --forward-unknown-to-host-linker "
     "-forward-unknown-to-host-linker --forward-unknown-opts -forward-unknown-opts --allow-unsupported-compiler "
     "-allow-unsupported-compiler --extra-device-vectorization -extra-device-vectorization --source-in-ptx -src-in-ptx "
     "--display-error-number -err-no --no-display-error-number --extensible-whole-program --use-local-env "
     "--Wext-lambda-captures-this -Wext-lambda-captures-this --Wdefault-stream-launch -Wdefault-stream-launch "
     "--Wmissing-launch-bounds -Wmissing-launch-bounds --no-device-link -nodlink",
     "", ""},
};

/// Flags that other programs take too, with other meanings.
constexpr Flag ordinaryFlags[] = {
    {"-dc", "", "-fgpu-rdc -c"},
    {"-dw --compile", "", "-c"},
    {"--lib -lib", "", "--emit-static-lib"},
    {"-G --debug", "", "-g"},
    {"--profile", "", "-pg"},
    {"--optimize", "*", "-O*"},
    {"--machine", "*", "-m*"},
    {"--output-file", "*", "-o *"},
    {"--pre-include", "*", "-include *"},
    {"--system-include", "*", "-isystem *"},
    {"--disable-warnings", "", "-w"},
    {"--dryrun -dryrun", "", "-###"},
    {"--keep -keep", "", "-save-temps"},
    {"--Wreorder", "", "-Wreorder"},
    {"--Wno-deprecated-declarations", "", "-Wno-deprecated-declarations"},
    {"--Werror -Werror", "reorder deprecated-declarations", "-Werror=*"},
    {"--generate-dependencies", "", "-M"},
    {"--generate-nonsystem-dependencies", "", "-MM"},
    {"--generate-dependencies-with-compile", "", "-MD"},
    {"--generate-nonsystem-dependencies-with-compile", "", "-MMD"},
    {"--generate-dependency-targets", "", "-MP"},
    {"--dependency-output", "*", "-MF *"},
    {"--dependency-target-name", "*", "-MT *"},
    {"--threads -t", "*", ""},
    {"--restrict -restrict --link -link --no-compress -no-compress -ewp", "", ""},
};

/// Flags that stay, with the remedy in place of a translation.
constexpr Flag refusedFlags[] = {
    {"--output-directory -odir", "*", "name each output with -o"},
    {"--options-file -optf", "*", "port the flags in that file, and pass it as @FILE"},
    {"--run -run", "", "run the program in a command of its own"},
    {"--optix-ir -optix-ir --ltoir -ltoir --cuda -cuda", "", "build a code object with --offload-device-only -c"},
    {"--fmad -fmad", "*", "pass -ffp-contract=off where the value is false"},
    {"--ftz -ftz", "*", "pass -fgpu-flush-denormals-to-zero where the value is true"},
    {"--default-stream -default-stream", "*", "give the value to -fgpu-default-stream="},
    {"--relocatable-device-code -rdc", "*", "pass -fgpu-rdc where the value is true"},
};

class Translator {
public:
  Translator(std::span<const std::string> words, const FlagContext &context)
      : words(words), flag(unquoted(words.front())), name(flag.split('=').first), context(context) {}

  std::optional<FlagRewrite> run() {
    if (!flag.starts_with("-")) return libraryFile();
    std::optional<FlagRewrite> rewrite = architecture();
    if (!rewrite) rewrite = forwarded();
    if (!rewrite) rewrite = fromTable(distinctiveFlags);
    if (!rewrite && context.isNvcc) rewrite = fromTable(ordinaryFlags);
    if (!rewrite && context.isNvcc) rewrite = refused();
    if (!rewrite && context.isNvcc) rewrite = standard();
    if (!rewrite) rewrite = list();
    return rewrite;
  }

private:
  /// A value follows its name after `=`, or is the next word.
  size_t countWithValue() const { return flag.contains('=') || words.size() == 1 ? 1 : 2; }
  StringRef value() const { return countWithValue() == 2 ? StringRef(words[1]) : flag.split('=').second; }

  const Flag *find(std::span<const Flag> table) const {
    auto matches = [&](const Flag &row) {
      if (row.takes.empty()) return isListed(row.names, flag);
      if (!isListed(row.names, name)) return false;
      Strings values = splitAt(unquoted(value()), ",");
      return row.takes == "*" || llvm::any_of(values, [&](StringRef each) { return isListed(row.takes, each); });
    };
    auto row = llvm::find_if(table, matches);
    return row == table.end() ? nullptr : &*row;
  }

  std::optional<FlagRewrite> fromTable(std::span<const Flag> table) const {
    const Flag *row = find(table);
    if (!row) return std::nullopt;
    FlagRewrite rewrite{row->takes.empty() ? 1 : countWithValue()};
    if (!row->hip.contains('*')) {
      rewrite.words = splitAt(row->hip, " ");
    } else {
      for (const std::string &item : splitAt(value(), ","))
        rewrite.words.append_range(splitAt(row->hip.drop_back().str() + item, " "));
    }
    // GCC takes these too.
    return rewrite.count == 1 && rewrite.words == Strings{flag.str()} ? std::nullopt : std::optional(rewrite);
  }

  FlagRewrite kept(size_t count, std::string cause, StringRef remedy) const {
    return {.count = count, .problem = Problem{"build-option", std::move(cause), remedy.str()}, .isKept = true};
  }

  std::optional<FlagRewrite> refused() const {
    const Flag *row = find(refusedFlags);
    if (!row) return std::nullopt;
    return kept(row->takes.empty() ? 1 : countWithValue(), formatted("nvcc's {} is not translated here", name.str()),
                row->hip);
  }

  std::optional<FlagRewrite> architecture() const {
    bool namesNvidia = value().contains("sm_") || value().contains("compute_");
    bool isNvccs = isListed("--generate-code -gencode --gpu-architecture --gpu-code", name) ||
                   (isListed("-arch -code --offload-arch --cuda-gpu-arch", name) && namesNvidia) ||
                   (name == "-arch" && isListed("native all all-major", value())) ||
                   (isListed("-arch -code", name) && context.isNvcc && value().contains('$'));
    if (!isNvccs) return std::nullopt;
    if (value().empty())
      return kept(1, "this names NVIDIA's architectures, by a value that is put together elsewhere",
                  "pass --offload-arch= with each card of GPU_TARGETS");
    return FlagRewrite{.count = countWithValue(), .architecture = unquoted(value()).str()};
  }

  std::optional<FlagRewrite> forwarded() const {
    FlagRewrite rewrite{countWithValue()};
    Strings items;
    for (const std::string &word : splitAt(unquoted(unquoted(value())), " \t")) {
      // The commas of -Wl, are the linker's, and were escaped or quoted to get past nvcc.
      Strings pieces = splitAt(unquoted(word), ",");
      for (std::string &piece : pieces) piece = StringRef(piece).rtrim('\\').str();
      items.append_range(unquoted(word).starts_with("-Wl") ? Strings{llvm::join(pieces, ",")} : pieces);
    }
    if (isListed("--linker-options -Xlinker", name)) {
      if (value().empty() || (flag == "-Xlinker" && items.size() == 1)) return std::nullopt;
      // Quotes stay where they can, since they may protect $ORIGIN.
      rewrite.words = {"-Wl," + (value().contains(' ') ? llvm::join(items, ",") : value().str())};
      return rewrite;
    }
    if (!isListed("--compiler-options -Xcompiler", name)) return std::nullopt;
    if (value().contains("$(subst "))
      return kept(rewrite.count, "the host compiler's flags are joined here in a way that only nvcc reads",
                  "pass them as they are, separated by blanks");
    for (StringRef item : items) rewrite.words.append_range(translateHostFlag(unquoted(item)));
    return rewrite;
  }

  std::optional<FlagRewrite> standard() const {
    if (!isListed("--std -std", name)) return std::nullopt;
    auto [dialect, year] = value().split("++");
    if (StringRef raised = raisedStandard(year, context.needs.cxx17); !raised.empty())
      return FlagRewrite{countWithValue(), {formatted("-std={}++{}", dialect.str(), raised.str())}};
    return countWithValue() == 2 ? std::optional(FlagRewrite{2, {"-std=" + value().str()}}) : std::nullopt;
  }

  /// nvcc takes several libraries, folders or macros after one flag.
  std::optional<FlagRewrite> list() const {
    constexpr std::pair<StringRef, StringRef> lists[] = {{"-l", "--library"},
                                                         {"-L", "--library-path"},
                                                         {"-I", "--include-path"},
                                                         {"-D", "--define-macro"},
                                                         {"-U", "--undefine-macro"}};
    for (auto [shortName, longName] : lists) {
      bool isLong = context.isNvcc && name == longName;
      if (!isLong && !flag.starts_with(shortName)) continue;
      bool isJoined = !isLong && name != shortName;
      StringRef all = isJoined ? flag.substr(2) : value();
      bool isList = context.isNvcc && flag == words.front() && all.find_first_of("\"'\\") == StringRef::npos &&
                    (shortName != "-D" || !all.contains('('));
      Strings items = isList ? splitAt(all, ",") : Strings{all.str()};
      FlagRewrite rewrite{isJoined ? 1 : countWithValue()};
      bool isChanged = isLong || items.size() > 1 || (context.isNvcc && flag.starts_with(shortName.str() + "="));
      for (const std::string &item : items) {
        if (shortName == "-l" && addTwins(rewrite, item))
          isChanged = true;
        else
          rewrite.words.push_back(shortName.str() + item);
      }
      rewrite.isKept = !isChanged;
      return isChanged || rewrite.problem ? std::optional(rewrite) : std::nullopt;
    }
    if (context.isNvcc && name == "-isystem" && flag.contains('=')) return FlagRewrite{1, {name.str(), value().str()}};
    return std::nullopt;
  }

  bool addTwins(FlagRewrite &rewrite, StringRef library) const {
    if (library.consume_front(":")) library = libraryNameIn(library);
    auto twins = library == "toolkit" ? std::nullopt : twinsOf(library, context.needs, context.options.useRoc);
    if (!twins) return false;
    if (twins->empty()) rewrite.problem = missingTwin(library);
    for (const Library *twin : *twins) rewrite.words.push_back("-l" + twin->name.str());
    return !twins->empty();
  }

  /// ROCm's libraries are shared, and lie where the toolkit's did.
  std::optional<FlagRewrite> libraryFile() const {
    size_t nameAt = flag.rfind('/') + 1;
    FlagRewrite rewrite;
    if (nameAt == 0 || flag.contains('=')) return std::nullopt;
    rewrite.isKept = !addTwins(rewrite, libraryNameIn(flag));
    for (std::string &word : rewrite.words)
      word = formatted("{}lib{}.so", flag.take_front(nameAt).str(), word.substr(2));
    return !rewrite.isKept || rewrite.problem ? std::optional(rewrite) : std::nullopt;
  }

  std::span<const std::string> words;
  StringRef flag;
  StringRef name;
  const FlagContext &context;
};

} // namespace

std::optional<FlagRewrite> translateFlag(std::span<const std::string> words, const FlagContext &context) {
  return Translator(words, context).run();
}

TranslatedFlags translateFlags(std::span<const std::string> words, const FlagContext &context) {
  TranslatedFlags translated;
  while (!words.empty()) {
    std::optional<FlagRewrite> rewrite = translateFlag(words, context);
    if (rewrite && rewrite->problem) translated.problems.push_back(*rewrite->problem);
    bool isRewritten = rewrite && !rewrite->isKept;
    translated.words.append_range(isRewritten ? rewrite->words : Strings{words.front()});
    words = words.subspan(isRewritten ? rewrite->count : 1);
  }
  return translated;
}

bool takesNextWord(StringRef flag) { return isListed("-Xarch_host -Xarch_device -x -include -isystem", flag); }

Strings translateHostFlag(StringRef flag) {
  if (flag == "-Werror") return splitAt(warningsAsErrors, " ");
  if (flag == "-Ofast") return {"-O3", "-Xarch_host", "-ffast-math"};
  bool isHostOnly = isListed(relaxingFlags, flag) || flag.starts_with("-ffp-contract") ||
                    flag.starts_with("-fsanitize") || isListed("--coverage -pg -fprofile-arcs -ftest-coverage", flag);
  return isHostOnly ? Strings{"-Xarch_host", flag.str()} : Strings{flag.str()};
}

Problem vendorTool(StringRef word) {
  return {"build-script", formatted("{} is NVIDIA's, and an AMD machine does not have it", word.str()),
          "remove what depends on it, or use ROCm's tool: amd-smi, offload-arch or llvm-objdump", Severity::Warning};
}

} // namespace hipshift::build
