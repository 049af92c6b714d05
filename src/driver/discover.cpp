#include "driver/discover.h"

#include "build/source_flags.h"
#include "core/files.h"
#include "parse/parse_all.h"
#include "project/command.h"
#include "project/database.h"
#include "project/file_kind.h"
#include "project/guess.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include <algorithm>

namespace hipshift {
namespace {

std::string findDatabase(const Plan &plan, const Options &options) {
  if (isWholeTree(plan, options)) return findDatabaseBelow(plan.root);
  return options.hasOwnFlags || plan.items.empty() ? "" : findDatabaseAbove(parentOf(plan.items.front().path));
}

/// A database that the user named must be readable; one that merely lies about need not.
Result<std::vector<Unit>> databaseUnits(const std::string &path, const Plan &plan, const Options &options, Log &log) {
  bool isNamed = !options.database.empty();
  if (!isNamed && !path.empty() && plan.isTree() && !options.isQuiet)
    Log::note(formatted("reading the commands in '{}'", shownPath(path)));
  Result<Database> database = path.empty() ? Database() : readDatabase(path);
  if (!database && isNamed) return std::unexpected(database.error());
  if (!database) database = Database{.problems = {database.error()}};
  for (const std::string &problem : database->problems) isNamed ? log.fail(problem) : Log::warn(problem);
  std::ranges::sort(database->units);
  database->units.erase(std::ranges::unique(database->units).begin(), database->units.end());
  return std::move(database->units);
}

std::string firstFew(const std::set<std::string> &words, std::string_view separator) {
  constexpr size_t mostShown = 8;
  return llvm::join(words | std::views::take(mostShown) | std::ranges::to<std::vector>(), separator) +
         (words.size() > mostShown ? formatted(" and {} more", words.size() - mostShown) : "");
}

void addFlagsOfBuildFiles(std::vector<Unit> &units, const Plan &plan, const Options &options) {
  build::SourceFlags sourceFlags(plan.root);
  std::set<std::string> lenders;
  for (Unit &unit : units) {
    auto [buildFile, flags] = sourceFlags.of(unit.file);
    if (!flags.empty() && addFlags(unit, flags, parentOf(buildFile)))
      lenders.insert(formatted("'{}'", shownPath(buildFile)));
  }
  if (!lenders.empty() && !options.isQuiet)
    Log::note(formatted("with no compile database, took macros and include folders from {}", firstFew(lenders, ", ")));
}

/// The command line's flags, read once and added to every unit.
class ExtraFlags {
public:
  explicit ExtraFlags(const Options &options) : options(options), here(resolvePath(".")) {}

  Result<> addTo(Unit &unit) const {
    Unit before{.language = unit.language};
    if (auto added = addFlags(before, options.flagsBefore, here); !added) return added;
    unit.includeDirs.insert_range(unit.includeDirs.begin(), before.includeDirs);
    unit.systemDirs.insert_range(unit.systemDirs.begin(), before.systemDirs);
    unit.forcedIncludes.insert_range(unit.forcedIncludes.begin(), before.forcedIncludes);
    unit.macros.insert_range(unit.macros.begin(), before.macros);
    if (unit.standard.empty()) unit.standard = before.standard;
    return addFlags(unit, options.configuredFlags, parentOf(options.configurationFile)).and_then([&] {
      return addFlags(unit, options.flagsAfter, here);
    });
  }

private:
  const Options &options;
  std::string here;
};

/// Completes the guesses' include folders from the tree, and drops the guesses that are parts of other units.
void inferIncludes(std::vector<Unit> &listed, std::vector<Unit> &guessed, const Plan &plan, const Options &options,
                   const ParseEnvironment &environment, HostCompilers &compilers) {
  if (guessed.empty() || (!plan.isTree() && listed.size() + guessed.size() == 1)) return;
  std::vector<std::string> installed = installedDirsOf(Unit(), environment, compilers);
  IncludeGuesser guesser(plan.files, [&](std::string_view name) {
    const HeaderRow *row = environment.toolkit ? nullptr : environment.maps.findHeader(name);
    return (row && row->cuda == name) || llvm::any_of(installed, [&](const std::string &folder) {
             return llvm::sys::fs::exists(joinPath(folder, name));
           });
  });
  for (Unit unit : listed) guesser.complete(unit);
  std::set<std::string> assumed;
  for (Unit &unit : guessed)
    for (const std::string &folder : guesser.complete(unit)) assumed.insert("-I" + shownPath(folder));
  std::erase_if(guessed, [&](const Unit &unit) { return guesser.isIncluded(unit.file); });

  if (!assumed.empty() && !options.isQuiet)
    Log::note(formatted("for sources with no compile command, assumed {}", firstFew(assumed, " ")));
}

} // namespace

Result<Discovery> discoverUnits(const Plan &plan, const Options &options, const ParseEnvironment &environment,
                                HostCompilers &compilers, Log &log) {
  std::string database = options.database.empty() ? findDatabase(plan, options) : options.database;
  Result<std::vector<Unit>> known = databaseUnits(database, plan, options, log);
  if (!known) return std::unexpected(known.error());

  Discovery discovery{.database = database};
  std::vector<Unit> guessed;
  for (const Item &item : plan.items) {
    auto listed = std::ranges::equal_range(*known, item.path, {}, &Unit::file);
    discovery.units.append_range(listed);
    bool isHeader = !languageOfSuffix(item.path);
    if (!listed.empty() || !item.isSource || (isHeader && plan.isTree())) continue;
    Unit &unit = (isHeader ? discovery.headerUnits : guessed).emplace_back(guessUnit(item.path, *known));
    // With no database, those of the build file and the command line are the real ones. Those of the script never were.
    unit.isGuessed = isHeader || !known->empty() || options.asPerl;
  }
  if (!options.database.empty() && discovery.units.empty() && !guessed.empty())
    Log::warn(formatted("'{}' has no command for any of these sources, so their flags are guessed", options.database));

  if (known->empty() && !options.hasOwnFlags) addFlagsOfBuildFiles(guessed, plan, options);
  ExtraFlags extra(options);
  for (Unit &unit : llvm::concat<Unit>(discovery.units, guessed, discovery.headerUnits))
    if (auto added = extra.addTo(unit); !added) return std::unexpected(added.error());
  inferIncludes(discovery.units, guessed, plan, options, environment, compilers);
  discovery.units.append_range(std::views::as_rvalue(guessed));
  return discovery;
}

} // namespace hipshift
