#include "driver/run.h"

#include "core/files.h"
#include "driver/discover.h"
#include "driver/documents.h"
#include "driver/in_place.h"
#include "driver/port_build.h"
#include "driver/publish.h"
#include "driver/review.h"
#include "driver/verify.h"
#include "driver/versions.h"
#include "driver/writing.h"
#include "parse/parse_all.h"
#include "project/file_kind.h"
#include "report/findings.h"
#include "report/progress.h"
#include "report/statistics.h"
#include "report/summary.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Parallel.h>

#include <algorithm>

namespace hipshift {
namespace {

constexpr std::string_view lexicalNotice =
    "this run is lexical, with no CUDA toolkit: names go by their spelling, and nothing that takes types is checked "
    "(min and max, vector operators and initialisers, overloads, struct fields, enumerators written as numbers, waits "
    "between threads, Clang's errors); pass --cuda-path for the full translation";

/// The shared memory that a block has on the smallest of the cards.
uint32_t sharedMemoryOf(std::span<const std::string> cards) {
  constexpr uint32_t usual = 64 << 10;
  constexpr uint32_t onGfx950 = 160 << 10;
  auto isLarge = [](const std::string &card) { return card.starts_with("gfx950"); };
  return !cards.empty() && llvm::all_of(cards, isLarge) ? onGfx950 : usual;
}

class Run {
public:
  Run(const Options &options, const DataFiles &data, const Maps &maps, Log &log)
      : options(options), data(data), environment{.maps = maps, .resourceDir = options.resourceDir}, log(log) {}

  Result<bool> hasErrorsAfterPorting() {
    Result<Plan> made = makePlan(options, log);
    if (!made) return std::unexpected(made.error());
    plan = std::move(*made);
    if (options.inPlace) finishInterruptedRun(plan, options, log);
    return checkOutputs(plan)
        .and_then([&] { return prepareParser(); })
        .and_then([&] { return parse(); })
        .transform([&] { return portAndReport(); });
  }

private:
  Result<> prepareParser() {
    auto toolkit = options.isLexical ? std::nullopt : findToolkit(options.cudaPath);
    if (!toolkit) return std::unexpected(toolkit.error());
    environment.toolkit = *toolkit;
    environment.projectRoot = plan.root;
    if (!*toolkit && options.checks && !options.isLexical)
      return failure(
          "--check found no CUDA toolkit; name one with --cuda-path, or accept a weaker check with --lexical");
    if (!*toolkit && !options.hidesFindings) Log::note(lexicalNotice);
    if (*toolkit && !llvm::sys::fs::exists(options.resourceDir + "/include/__clang_cuda_runtime_wrapper.h"))
      return failure(
          "Clang's headers are not in '{}'; install libclang-common-22-dev, or pass --clang-resource-directory",
          options.resourceDir);
    if (*toolkit && options.isVerbose)
      Log::note(formatted("reading CUDA {}.{} in '{}'", (*toolkit)->version / 1000, (*toolkit)->version % 1000 / 10,
                          (*toolkit)->root));

    if (!options.cacheDir.empty()) {
      if (Result<Cache> opened = Cache::open(options.cacheDir, data.digest))
        environment.cache = &cache.emplace(std::move(*opened));
      else
        Log::warn(opened.error() + "; going on without, which is slower");
    }
    std::vector<llvm::GlobPattern> allowed;
    for (const std::string &glob : options.allowedCompilers) {
      auto pattern = llvm::GlobPattern::create(glob);
      if (!pattern) return failure("--query-driver: '{}': {}", glob, llvm::toString(pattern.takeError()));
      allowed.push_back(std::move(*pattern));
    }
    compilers.emplace(std::move(allowed), environment.cache);
    return {};
  }

  Result<> parse() {
    Result<Discovery> found = discoverUnits(plan, options, environment, *compilers, log);
    if (!found) return std::unexpected(found.error());
    discovery = std::move(*found);
    parseUnits(discovery.units);
    std::erase_if(discovery.headerUnits, [&](const Unit &unit) { return known.contains(unit.file); });
    parseUnits(discovery.headerUnits);
    settle(known);
    if (!options.root.empty()) addIncludedFiles();
    if (plan.isTree() || options.localHeaders == Options::LocalHeaders::None) return {};
    addLocalHeaders();
    return checkOutputs(plan);
  }

  void parseUnits(std::vector<Unit> &units) {
    // Clang is spared what is no source; the file's turn to be translated says why.
    std::erase_if(units, [](const Unit &unit) { return !readSource(unit.file); });
    std::vector<Result<UnitFacts>> facts = [&] {
      Progress progress(units.size(), !options.isQuiet && !options.isVerbose);
      return parseAll(units, environment, *compilers, {options.jobs, std::chrono::seconds(options.timeoutInSeconds)},
                      [&](const Unit &unit, bool isCached) {
                        progress.advance(fileNameOf(unit.file));
                        hasParsed |= !isCached;
                        if (options.isVerbose)
                          Log::note(formatted("{} '{}'", isCached ? "cached" : "parsed", shownPath(unit.file)));
                      });
    }();
    for (auto [unit, result] : llvm::zip(units, facts)) {
      if (result)
        addUnit(known, unit, std::move(*result));
      else if (unparsed.insert(unit.file).second)
        log.fail(formatted("'{}' was not translated: {}", shownPath(unit.file), result.error()));
    }
  }

  /// Each goes to every place where an include will look for it.
  void addIncludedFiles() {
    std::set<std::string> shown(std::from_range, plan.items | std::views::transform(&Item::shown));
    for (const auto &[path, file] : known) {
      std::set<std::string> names = file.aliases;
      names.insert(path);
      for (const std::string &name : names) {
        if (!isWithin(name, plan.root) || isWithin(name, plan.outputRoot) || isExcluded(name, options)) continue;
        Item item = treeItem(plan, {name}, options);
        item.path = path;
        if (shown.insert(item.shown).second) plan.items.push_back(std::move(item));
      }
    }
  }

  void addLocalHeaders() {
    for (const auto &[path, file] : known) {
      bool isWanted = options.localHeaders == Options::LocalHeaders::Recursive || !file.quotedBy.empty();
      if (isWanted && !std::ranges::contains(plan.items, path, &Item::path))
        plan.items.push_back(fileItem(shownPath(path), options, /*isNamedByUser=*/false));
    }
  }

  bool portAndReport() {
    RuleOptions rules{.useRoc = options.useRoc,
                      .hipLaunchSyntax = options.hipLaunchSyntax,
                      .translateStrings = options.translateStrings,
                      .skipInactive = options.skipInactive,
                      .hasToolkit = environment.toolkit.has_value(),
                      .cudaVersion = environment.toolkit ? environment.toolkit->version : assumedCudaVersion,
                      .sharedMemory = sharedMemoryOf(options.cards),
                      .isProjectHeader = [&](std::string_view name) { return !plan.files.endingIn(name).empty(); },
                      .ownNames = options.ownNames.empty() ? nullptr : &options.ownNames,
                      .ownHeaders = options.ownHeaders.empty() ? nullptr : &options.ownHeaders};
    SupportHeaders support(data.supportHeaders, versionSettings(discovery, environment, *compilers));
    llvm::parallel::strategy = llvm::hardware_concurrency(std::clamp<size_t>(plan.items.size(), 1, options.jobs));
    Translator translator{environment.maps, rules, support};
    Ported ported = portFiles(plan, known, unparsed, translator, options, log);
    if (options.verifies) log.failIf(verifyTranslation(discovery.units, plan, known, translator, options, ported));
    portBuild(plan, known, discovery.database, translator, options, ported);
    keepOriginals(plan, ported, options);
    writeOutputs(plan, ported.outcomes, support, options, log);
    if (options.printsDiff) log.failIf(printPatch(plan, ported.outcomes, support));
    if (!options.depfile.empty() && !plan.outputRoot.empty()) dateAfterHeaders(plan, ported.outcomes, known, support);
    if (!options.depfile.empty()) log.failIf(writeDepfile(plan, known, options));
    if (cache && hasParsed) cache->prune();
    return report(std::move(ported));
  }

  bool report(Ported ported) {
    std::vector<FileReport> reports;
    RunFacts facts;
    size_t failedFiles = 0;
    for (Outcome &outcome : ported.outcomes) {
      if (outcome.report) reports.push_back(std::move(*outcome.report));
      failedFiles += outcome.hasFailed;
    }
    if (!plan.outputRoot.empty()) facts.copied = ported.outcomes.size() - reports.size() - failedFiles;
    size_t translated = reports.size();
    reports.append_range(std::views::as_rvalue(ported.outsiders));
    facts.accepted = reviewFindings(reports, plan, options, log);
    facts.isLexical = !environment.toolkit;
    facts.failures = log.failures();
    log.failIf(printReport(reports, facts, plan, environment.maps, options));

    llvm::raw_ostream &out = llvm::errs();
    out.SetBuffered();
    if (!options.hidesFindings)
      for (const FileReport &file : reports) printFindings(out, file, {options.asPerl, options.useRoc});
    printStatistics(std::span(reports).first(translated), failedFiles);
    facts.destination = !options.writesOutput     ? ""
                        : plan.outputRoot.empty() ? "the output"
                                                  : formatted("'{}'", options.outputDir);
    facts.failures = log.failures();
    facts.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    if (!options.isQuiet) printSummary(out, reports, facts);
    out.SetUnbuffered();
    return std::ranges::any_of(reports, [](const FileReport &file) {
      return std::ranges::contains(file.translation.findings, Severity::Error, &Finding::severity);
    });
  }

  void printStatistics(std::span<const FileReport> reports, size_t failedFiles) {
    if (options.printsStatistics)
      llvm::errs() << statisticsOf(reports, failedFiles,
                                   options.asPerl ? StatisticsFormat::Perl : StatisticsFormat::Text);
    if (!options.writesStatisticsCsv) return;
    std::string path = options.statisticsFile;
    if (path.empty())
      path = !plan.isTree() && plan.items.size() == 1 ? plan.items.front().shown + ".csv" : "sum_stat.csv";
    if (options.statisticsFile.empty() && !options.outputDir.empty())
      path = joinPath(options.outputDir, fileNameOf(path));
    log.failIf(publishFile(path, statisticsOf(reports, failedFiles, StatisticsFormat::Csv)));
  }

  const Options &options;
  const DataFiles &data;
  ParseEnvironment environment;
  Log &log;
  std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
  std::optional<Cache> cache;
  std::optional<HostCompilers> compilers;
  Plan plan;
  Discovery discovery;
  KnownFiles known;
  std::set<std::string> unparsed;
  bool hasParsed = false;
};

} // namespace

ExitStatus run(const Options &options) {
  Log log;
  const char *dataDir = std::getenv("HIPSHIFT_DATA_DIR");
  Result<DataFiles> data = DataFiles::load(dataDir ? dataDir : "");
  Result<Maps> maps = data.and_then([](const DataFiles &files) { return Maps::parse(files.maps); });
  Result<bool> hasErrors = maps.and_then([&](const Maps &loaded) -> Result<bool> {
    if (options.wantsDocuments()) writeDocuments(options, loaded, log);
    if (options.wantsDocuments() && options.inputs.empty()) return false;
    return Run(options, *data, loaded, log).hasErrorsAfterPorting();
  });
  if (!hasErrors) log.fail(hasErrors.error());
  if (log.failures()) return ExitStatus::Failed;
  return *hasErrors && options.failsOnError ? ExitStatus::ErrorsRemain : ExitStatus::Ported;
}

} // namespace hipshift
