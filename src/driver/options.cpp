#include "driver/options.h"

#include "cache/cache.h"
#include "core/files.h"

#include <llvm/Config/llvm-config.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Regex.h>
#include <llvm/Support/Threading.h>
#include <llvm/Support/VersionTuple.h>

namespace hipshift {
namespace {

namespace cl = llvm::cl;

constexpr const char *overview = R"(hipshift ports CUDA to HIP.

  hipify-clang DIR --o-dir OUT [-p BUILD] [-- FLAGS]    ports a project
  hipify-clang DIR --check [--baseline FILE]            fails on what would not port
  hipify-clang FILE... [-- FLAGS]                       writes FILE.hip

Exit status: 0 ported; 1 the run failed; 2 written, but errors remain.
)";

enum class FailOn : uint8_t { Default, Error, Never };

/// LLVM's options register themselves while they live, so they live only as long as the parse.
struct Flags {
  using Switch = cl::opt<bool>;
  using Text = cl::opt<std::string>;
  using List = cl::list<std::string>;

  cl::OptionCategory outputs{"Output"}, parsing{"Parsing"}, target{"Translation"}, reports{"Reports"}, tables{"Tables"},
      running{"Running"};
  template <class Option, class... More>
  static Option make(const char *name, cl::OptionCategory &category, const char *help, const More &...more) {
    return Option(llvm::StringRef(name), cl::cat(category), cl::desc(help), more...);
  }
  cl::value_desc file{"file"}, dir{"dir"}, flag{"flag"}, names{"a,b"};

  List inputs{cl::Positional, cl::desc("DIR | FILE... [-- compiler flags]"), cl::cat(outputs)};
  Text o = make<Text>("o", outputs, "Write the one input to this file; - is stdout", file);
  Text oDir = make<Text>("o-dir", outputs, "Mirror DIR here, or write each FILE as <name>.hip here", dir);
  Text root =
      make<Text>("root", outputs, "Mirror only each FILE, and what it includes, from this folder in --o-dir", dir);
  Text depfile = make<Text>("depfile", outputs, "Write a Make rule that names the files that were read", file);
  Text depfileTarget =
      make<Text>("depfile-target", outputs, "The target of that rule (default: the first output)", file);
  Switch lineDirectives =
      make<Switch>("line-directives", outputs, "Add #line, so that errors and debuggers point at the originals");
  Switch inplace = make<Switch>("inplace", outputs, "Change the inputs, and keep each as <name>.prehip");
  Switch noBackup = make<Switch>("no-backup", outputs, "With --inplace, keep no .prehip");
  Switch noOutput = make<Switch>("no-output", outputs, "Write no translation");
  Switch examine = make<Switch>("examine", outputs, "--no-output with --print-stats");
  Switch force =
      make<Switch>("force", outputs, "Overwrite files in the mirror that were changed since they were written");
  Text supportDir =
      make<Text>("support-dir", outputs, "Where the support headers go (default: hipshift/ at the output's root)", dir);
  List excludeDirs = make<List>("exclude-dirs", outputs, "Leave these folders out", names, cl::CommaSeparated);
  List excludeFiles = make<List>("exclude-files", outputs, "Leave these files out", names, cl::CommaSeparated);
  Switch localHeaders =
      make<Switch>("local-headers", outputs, "Translate the headers that each FILE includes in quotes");
  Switch localHeadersRecursive = make<Switch>("local-headers-recursive", outputs, "... and those that they include");

  Text p = make<Text>("p", parsing, "The build folder that holds compile_commands.json, or that file", dir);
  List includeDirs = make<List>("I", parsing, "Add an include folder", dir, cl::Prefix);
  List macros = make<List>("D", parsing, "Define a macro", cl::value_desc("name[=value]"), cl::Prefix);
  List extraArg = make<List>("extra-arg", parsing, "Add a compiler flag after the others", flag);
  List extraArgBefore = make<List>("extra-arg-before", parsing, "Add a compiler flag before the others", flag);
  Text cudaPath = make<Text>("cuda-path", parsing,
                             "The CUDA toolkit (default: found from CUDA_PATH, nvcc or /usr/local/cuda)", dir);
  List cudaGpuArch =
      make<List>("cuda-gpu-arch", parsing, "The architecture that the CUDA was built for", cl::value_desc("sm_NN"));
  Text resourceDir = make<Text>("clang-resource-directory", parsing, "The folder that holds Clang's include/", dir);
  List queryDriver =
      make<List>("query-driver", parsing, "Compilers of a database that may be run to find their headers",
                 cl::value_desc("glob,glob"), cl::CommaSeparated);
  Switch lexical =
      make<Switch>("lexical", parsing, "Use no toolkit: names go by their spelling, and types are not checked");
  Switch defaultPreprocessor =
      make<Switch>("default-preprocessor", parsing, "Leave inactive conditional arms as they are");
  cl::alias skipExcluded{"skip-excluded-preprocessor-conditional-blocks", cl::aliasopt(defaultPreprocessor),
                         cl::NotHidden, cl::desc("The same as --default-preprocessor")};
  Switch amap = make<Switch>("amap", parsing, "Translate inactive arms in spite of --default-preprocessor");

  Switch roc = make<Switch>("roc", target, "Translate to rocBLAS, rocSPARSE and rocRAND in place of the hip libraries");
  Switch hipSyntax = make<Switch>("hip-kernel-execution-syntax", target, "Turn launches into hipLaunchKernelGGL");
  Switch cudaSyntax = make<Switch>("cuda-kernel-execution-syntax", target, "Keep <<<...>>> launches (default)");
  Switch translateStrings = make<Switch>("translate-strings", target, "Rename NVIDIA's names in string literals too");
  List warpSize =
      make<List>("warp-size", target,
                 "32 (default), or native for code that is written for any width; with :PATH, for that file or folder",
                 cl::value_desc("32|native[:PATH]"));
  List offloadArch = make<List>("offload-arch", target,
                                "The cards that the output is for (default: gfx90a,gfx942,gfx950,gfx1100,gfx1201)",
                                names, cl::CommaSeparated);
  Text rocmVersion = make<Text>("rocm-version", target, "The ROCm that the output is for (default: 7.2)",
                                cl::init("7.2"), cl::value_desc("version"));
  Switch hipdnn = make<Switch>("hipdnn", target, "Refused: cuDNN is translated to MIOpen", cl::Hidden);

  // These ask for what is always done, or for files that are never made.
  Switch miopen = make<Switch>("miopen", target, "Translate cuDNN to MIOpen (always on)");
  Switch experimental = make<Switch>("experimental", target, "Use all that ROCm offers (always on)");
  Switch noUndocumented = make<Switch>("no-undocumented-features", target, "Accepted; has no effect");
  Switch noUndocumentedWarnings =
      make<Switch>("no-warnings-on-undocumented-features", target, "Accepted; has no effect");
  Switch saveTemps = make<Switch>("save-temps", running, "Accepted; there are no temporary copies");
  Text tempDir = make<Text>("temp-dir", running, "Accepted; there are no temporary copies", dir);

  Switch check = make<Switch>("check", reports, "Write no source, and fail on what would not port");
  Switch diff = make<Switch>("diff", reports, "Write no source, and print the port as a patch for git apply");
  cl::opt<Options::Format> format = make<cl::opt<Options::Format>>(
      "format", reports, "The report to print on stdout",
      cl::values(clEnumValN(Options::Format::Text, "text", "none; findings are on stderr (default)"),
                 clEnumValN(Options::Format::Json, "json", "files and findings"),
                 clEnumValN(Options::Format::Sarif, "sarif", "SARIF 2.1.0, for code scanning"),
                 clEnumValN(Options::Format::Html, "html", "a page that says how hard the port is")));
  Text baseline = make<Text>("baseline", reports, "Report only the findings that this file lacks", file);
  Switch updateBaseline =
      make<Switch>("update-baseline", reports, "Write all of today's findings to the --baseline file");
  Switch verify = make<Switch>("verify", reports,
                               "Compile the translation for --offload-arch (default: gfx942), and report its errors");
  Text rocmPath = make<Text>("rocm-path", reports,
                             "The ROCm for --verify (default: found from hipcc, ROCM_PATH or /opt/rocm)", dir);
  Text explain = make<Text>("explain", reports, "Say what a rule does, or what happens to a name or header",
                            cl::value_desc("rule-or-name"));
  Switch printStats = make<Switch>("print-stats", reports, "Print statistics on stderr");
  Switch printStatsCsv =
      make<Switch>("print-stats-csv", reports, "Write statistics to <input>.csv, or sum_stat.csv for several");
  Text oStats = make<Text>("o-stats", reports, "Write the CSV statistics to this file", file);
  cl::opt<FailOn> failOn =
      make<cl::opt<FailOn>>("fail-on", reports, "When findings make the exit status 2",
                            cl::values(clEnumValN(FailOn::Error, "error", "errors remain (hipify-clang's default)"),
                                       clEnumValN(FailOn::Never, "never", "never (hipify-perl's default)")));
  Switch quietWarnings = make<Switch>("quiet-warnings", reports, "Print no findings");
  List whitelist =
      make<List>("whitelist", reports, "Do not report these names as unsupported", names, cl::CommaSeparated);
  Switch quiet = make<Switch>("quiet", reports, "Print no progress and no summary");
  Switch verbose = make<Switch>("v", reports, "Say which toolkit is read, and how each unit is parsed");
  Switch versions = make<Switch>("versions", reports, "Print the versions of CUDA and ROCm that are supported");

  Switch md = make<Switch>("md", tables, "Write the API tables as Markdown");
  Switch csv = make<Switch>("csv", tables, "Write the API tables as CSV");
  cl::opt<TableStyle::Detail> docFormat = make<cl::opt<TableStyle::Detail>>(
      "doc-format", tables, "What the tables hold",
      cl::values(clEnumValN(TableStyle::Detail::Full, "full", "every name (default)"),
                 clEnumValN(TableStyle::Detail::Strict, "strict", "the names that are translated"),
                 clEnumValN(TableStyle::Detail::Compact, "compact", "those, without notes")));
  cl::opt<TableStyle::Roc> docRoc = make<cl::opt<TableStyle::Roc>>(
      "doc-roc", tables, "Where the roc libraries' names go",
      cl::values(clEnumValN(TableStyle::Roc::Skip, "skip", "nowhere (default)"),
                 clEnumValN(TableStyle::Roc::Separate, "separate", "in their own tables"),
                 clEnumValN(TableStyle::Roc::Joint, "joint", "in a column beside HIP's")));
  Switch python = make<Switch>("python", tables, "Write the renames as cuda_to_hip_mappings.py");
  Text pythonDir = make<Text>("o-python-map-dir", tables, "Where --python writes", dir);
  Switch perl = make<Switch>("perl", tables, "Put a hipify-perl, which runs this program, in a folder");
  Text perlDir = make<Text>("o-hipify-perl-dir", tables, "Where --perl writes", dir);

  cl::opt<unsigned> jobs =
      make<cl::opt<unsigned>>("j", running, "How many units to parse at once (default: one for each core)", cl::Prefix);
  cl::opt<unsigned> timeout = make<cl::opt<unsigned>>(
      "timeout", running, "Give a unit up after this long (default: 300)", cl::init(300), cl::value_desc("seconds"));
  Text config =
      make<Text>("config", running, "The configuration (default: the nearest hipshift.toml above the input)", file);
  Switch noConfig = make<Switch>("no-config", running, "Read no hipshift.toml");
  Text cacheDir = make<Text>("cache-dir", running, "Where parses are cached (default: ~/.cache/hipshift/parses)", dir);
  Switch noCache = make<Switch>("no-cache", running, "Parse every header of every unit, and keep nothing");
};

Result<> checkReports(const Flags &flags, bool asPerl) {
  bool writesSources = !flags.o.empty() || !flags.oDir.empty() || flags.inplace;
  bool isReport = flags.format != Options::Format::Text;
  if ((flags.check || flags.diff) && writesSources)
    return failure("--check and --diff write no source, and go with none of -o, --o-dir and --inplace");
  if (isReport && flags.diff) return failure("--diff and --format both print on stdout; choose one");
  if (isReport && (flags.o == "-" || (asPerl && !writesSources && !flags.check && !flags.examine && !flags.noOutput)))
    return failure("the translation and --format both print on stdout; write the translation to a file");
  if (flags.updateBaseline && flags.baseline.empty()) return failure("--update-baseline needs --baseline FILE");
  if (!flags.config.empty() && flags.noConfig) return failure("--config and --no-config contradict each other");
  if (flags.lineDirectives && (flags.inplace || flags.diff))
    return failure("--line-directives points at the originals, which --inplace and --diff replace");
  return {};
}

Result<> check(const Flags &flags) {
  for (const std::string &card : flags.offloadArch)
    if (auto checked = checkCard(card); !checked) return failure("--offload-arch: {}", checked.error());
  if (auto checked = checkRocmVersion(flags.rocmVersion); !checked)
    return failure("--rocm-version: {}", checked.error());
  if (flags.hipdnn)
    return failure("--hipdnn cannot be honoured: ROCm 7.2 has no hipDNN with cuDNN's calls, so cuDNN goes to MIOpen");
  for (llvm::StringRef setting : flags.warpSize) {
    auto [size, path] = setting.split(':');
    if (size != "32" && size != "native") return failure("--warp-size: '{}' is neither 32 nor native", size.str());
    if (!path.empty() && !llvm::sys::fs::exists(path)) return failure("--warp-size: there is no '{}'", path.str());
  }
  if (!flags.o.empty() && (!flags.oDir.empty() || flags.inplace))
    return failure("-o goes with neither --o-dir nor --inplace");
  if (flags.inplace && !flags.oDir.empty()) return failure("--inplace and --o-dir contradict each other");
  if ((flags.noOutput || flags.examine) && (flags.inplace || !flags.o.empty()))
    return failure("--no-output and --examine go with neither -o nor --inplace");
  if (flags.lexical && !flags.cudaPath.empty()) return failure("--lexical and --cuda-path contradict each other");
  return {};
}

/// An installed copy brings Clang's headers along.
std::string defaultResourceDir() {
  std::string installed = parentOf(parentOf(resolvePath("/proc/self/exe"))) + "/lib/hipshift/clang";
  return llvm::sys::fs::exists(installed + "/include") ? installed : HIPSHIFT_CLANG_RESOURCES;
}

void readReports(Flags &flags, Options &options) {
  options.format = flags.format;
  options.checks = flags.check;
  options.printsDiff = flags.diff;
  options.verifies = flags.verify;
  options.baseline = flags.baseline;
  options.updatesBaseline = flags.updateBaseline;
  options.rocmPath = flags.rocmPath;
  options.subjectToExplain = flags.explain;
  // A folder needs no destination where a report is all that is asked for.
  bool onlyReports = (flags.format != Options::Format::Text || flags.verify || flags.updateBaseline) &&
                     flags.oDir.empty() && !flags.inplace && !flags.inputs.empty() &&
                     llvm::sys::fs::is_directory(flags.inputs.front());
  if (flags.check || flags.diff || onlyReports) options.writesOutput = false;
}

Options valueOf(Flags &flags, bool asPerl) {
  Options options{.asPerl = asPerl,
                  .inputs = flags.inputs,
                  .root = flags.root,
                  .excludedDirs = flags.excludeDirs,
                  .excludedFiles = flags.excludeFiles};
  options.localHeaders = flags.localHeadersRecursive ? Options::LocalHeaders::Recursive
                         : flags.localHeaders        ? Options::LocalHeaders::Direct
                                                     : Options::LocalHeaders::None;
  options.outputFile = flags.o;
  options.outputDir = flags.oDir;
  options.supportDir = flags.supportDir;
  options.inPlace = flags.inplace;
  options.keepsBackup = !flags.noBackup;
  options.writesOutput = !flags.noOutput && !flags.examine;
  options.force = flags.force;
  options.addsLineDirectives = flags.lineDirectives;
  options.depfile = flags.depfile;
  options.depfileTarget = flags.depfileTarget;
  options.configurationFile = flags.config;
  options.ignoresConfiguration = flags.noConfig;
  options.cards = flags.offloadArch;
  readReports(flags, options);

  options.database = flags.p;
  options.cudaPath = flags.cudaPath;
  options.resourceDir = flags.resourceDir.empty() ? defaultResourceDir() : resolvePath(flags.resourceDir);
  options.flagsBefore = flags.extraArgBefore;
  for (const std::string &folder : flags.includeDirs) options.flagsAfter.push_back("-I" + folder);
  for (const std::string &macro : flags.macros) options.flagsAfter.push_back("-D" + macro);
  for (const std::string &arch : flags.cudaGpuArch) options.flagsAfter.push_back("--cuda-gpu-arch=" + arch);
  options.flagsAfter.append_range(flags.extraArg);
  options.allowedCompilers = flags.queryDriver;
  options.isLexical = flags.lexical;

  options.useRoc = flags.roc;
  options.hipLaunchSyntax = flags.hipSyntax;
  options.translateStrings = flags.translateStrings;
  for (llvm::StringRef setting : flags.warpSize) {
    auto [size, path] = setting.split(':');
    options.warpSizes.push_back({path.empty() ? "/" : resolvePath(path), size == "native"});
  }
  options.skipInactive = flags.defaultPreprocessor && !flags.amap;
  options.whitelist = flags.whitelist;

  options.printsStatistics = flags.printStats || flags.examine;
  options.writesStatisticsCsv = flags.printStatsCsv || !flags.oStats.empty();
  options.statisticsFile = flags.oStats;
  options.failsOnError = flags.failOn == FailOn::Error || (flags.failOn == FailOn::Default && (!asPerl || flags.check));
  options.hidesFindings = flags.quietWarnings;
  options.isQuiet = flags.quiet || asPerl;
  options.isVerbose = flags.verbose;

  options.jobs = flags.jobs ? flags.jobs : llvm::hardware_concurrency().compute_thread_count();
  options.timeoutInSeconds = flags.timeout;
  options.cacheDir = flags.noCache ? "" : flags.cacheDir.empty() ? Cache::defaultFolder() : flags.cacheDir.getValue();

  options.writesMarkdown = flags.md;
  options.writesCsv = flags.csv;
  options.writesPython = flags.python;
  options.writesPerl = flags.perl;
  options.printsVersions = flags.versions;
  options.tableStyle = {.detail = flags.docFormat, .roc = flags.docRoc};
  options.pythonDir = flags.pythonDir;
  options.perlDir = flags.perlDir;
  return options;
}

} // namespace

Result<> checkCard(const std::string &card) {
  // hipcc hands the card to a shell unquoted, and a project's hipshift.toml may name it.
  if (llvm::Regex("^gfx(9[0-9][0-9a-c]|1[0-2][0-9][0-9])(:[a-z]+[-+])*$").match(card)) return {};
  return failure("'{}' is not one of AMD's cards, such as gfx942", card);
}

Result<> checkRocmVersion(const std::string &version) {
  llvm::VersionTuple rocm;
  if (rocm.tryParse(version)) return failure("'{}' is not a version, such as 7.2", version);
  if (rocm < llvm::VersionTuple(7, 2))
    return failure("the maps and support headers need ROCm 7.2 or later, not {}", version);
  return {};
}

Result<Options> parseOptions(std::span<const char *const> arguments) {
  llvm::BumpPtrAllocator memory;
  llvm::SmallVector<const char *> words(arguments.begin(), arguments.end());
  if (llvm::Error error = cl::ExpansionContext(memory, cl::TokenizeGNUCommandLine).expandResponseFiles(words))
    return std::unexpected(llvm::toString(std::move(error)));
  auto *separator = llvm::find(words, llvm::StringRef("--"));
  bool asPerl = fileNameOf(words.front()).contains("hipify-perl");

  Flags flags;
  cl::HideUnrelatedOptions(
      {&flags.outputs, &flags.parsing, &flags.target, &flags.reports, &flags.tables, &flags.running});
  cl::SetVersionPrinter([asPerl](llvm::raw_ostream &out) {
    out << (asPerl ? "HIP version 7.2.0\n" : "")
        << "hipshift " HIPSHIFT_VERSION ", LLVM version " LLVM_VERSION_STRING "\n";
  });
  // LLVM prints what is wrong with an option itself.
  if (!cl::ParseCommandLineOptions(separator - words.begin(), words.data(), overview, &llvm::errs()))
    return failure("see --help for the options");
  if (auto checked = check(flags).and_then([&] { return checkReports(flags, asPerl); }); !checked)
    return std::unexpected(checked.error());

  Options options = valueOf(flags, asPerl);
  options.hasOwnFlags = separator != words.end();
  options.flagsAfter.insert(options.flagsAfter.end(), separator + options.hasOwnFlags, words.end());
  return options;
}

} // namespace hipshift
