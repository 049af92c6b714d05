#include "driver/plan.h"

#include "core/files.h"
#include "core/temporary_files.h"
#include "driver/in_place.h"
#include "driver/mirror.h"
#include "project/file_kind.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/GlobPattern.h>

namespace hipshift {
namespace {

namespace fs = std::filesystem;

/// An entry is a path, or a bare name that holds anywhere.
class Exclusions {
public:
  explicit Exclusions(const Options &options) : configuredFolder(parentOf(options.configurationFile)) {
    for (llvm::StringRef glob : options.ignoredGlobs) {
      glob.consume_front("./");
      globs.push_back(llvm::cantFail(llvm::GlobPattern::create(glob.rtrim('/'))));
    }
    for (const std::string &entry : llvm::concat<const std::string>(options.excludedDirs, options.excludedFiles)) {
      paths.push_back(resolvePath(entry));
      if (!entry.contains('/')) names.insert(entry);
    }
  }
  bool hold(const std::string &path) const {
    return names.contains(fileNameOf(path)) || isIgnored(path) ||
           llvm::any_of(paths, [&](const std::string &each) { return isWithin(path, each); });
  }

private:
  bool isIgnored(const std::string &path) const {
    if (globs.empty() || !isWithin(path, configuredFolder)) return false;
    for (fs::path part = fs::path(path).lexically_relative(configuredFolder); !part.empty(); part = part.parent_path())
      if (llvm::any_of(globs, [&](const llvm::GlobPattern &glob) { return glob.match(part.native()); })) return true;
    return false;
  }

  std::string configuredFolder;
  std::vector<llvm::GlobPattern> globs;
  std::vector<std::string> paths;
  llvm::StringSet<> names;
};

bool isBookkeeping(const std::string &path) {
  return fileNameOf(path) == mirrorRecordName || isJournal(path) || isTemporaryFile(path);
}

std::string supportDirFor(const Options &options, const std::string &outputFolder) {
  return options.supportDir.empty() ? joinPath(outputFolder, "hipshift") : resolvePath(options.supportDir);
}

Result<> checkTreeOptions(const Options &options, const Plan &plan) {
  if (options.inputs.size() > 1 && options.root.empty())
    return failure("'{}' is a folder, and a folder must be the only input", plan.shownRoot);
  if (!options.outputFile.empty())
    return failure("-o names one file, and '{}' is a folder; use --o-dir", plan.shownRoot);
  if (options.writesOutput && !options.inPlace && plan.outputRoot.empty())
    return failure("say where '{}' is to go: --o-dir OUT, --inplace, or --examine, --check or --diff to write nothing",
                   plan.shownRoot);
  if (isWithin(plan.root, plan.outputRoot))
    return failure("--o-dir '{}' holds the input, whose files it could overwrite; use another folder, or --inplace",
                   options.outputDir);
  return {};
}

Tree namedFiles(const Plan &plan, const Options &options, const Exclusions &exclusions) {
  Tree tree;
  std::set<std::string> paths;
  for (const std::string &input : options.inputs) {
    std::error_code error;
    // A file keeps the name that it was given, even if that leads through a link.
    fs::path below =
        fs::absolute(input).lexically_normal().lexically_relative(fs::absolute(options.root).lexically_normal());
    std::string path =
        below.empty() || *below.begin() == ".." ? resolvePath(input) : joinPath(plan.root, below.native());
    if (!fs::is_regular_file(path, error))
      tree.problems.push_back(
          formatted("cannot read '{}': {}", input, error ? error.message() : "it is not a plain file"));
    else if (!isWithin(path, plan.root))
      tree.problems.push_back(formatted("'{}' is not below --root '{}'", input, plan.shownRoot));
    else if (!exclusions.hold(path))
      paths.insert(path);
  }
  for (const std::string &path : paths) tree.entries.push_back({path});
  return tree;
}

Result<Plan> planTree(const std::string &folder, const Options &options, Log &log) {
  Plan plan{.root = resolvePath(folder), .shownRoot = folder};
  if (options.writesOutput && !options.outputDir.empty()) plan.outputRoot = resolvePath(options.outputDir);
  if (auto checked = checkTreeOptions(options, plan); !checked) return std::unexpected(checked.error());

  Exclusions exclusions(options);
  Tree tree =
      !options.root.empty() ? namedFiles(plan, options, exclusions) : walkTree(plan.root, [&](const std::string &path) {
        return path == plan.outputRoot || isBookkeeping(path) || exclusions.hold(path);
      });
  for (const std::string &problem : tree.problems) log.fail(problem);
  for (const std::string &copy : tree.vendorCopies) {
    if (options.inPlace)
      Log::warn(formatted("'{}' is a copy of NVIDIA's library, and would hide ROCm's; remove it", shownPath(copy)));
    else
      Log::note(formatted("'{}' is a copy of NVIDIA's library, and is left out: the translation uses ROCm's",
                          shownPath(copy)));
  }

  for (const TreeEntry &entry : tree.entries) {
    Item item = treeItem(plan, entry, options);
    if (!options.root.empty()) item.path = resolvePath(item.path);
    if (item.kind == TreeEntry::Kind::File) plan.files.add(item.path);
    plan.items.push_back(std::move(item));
  }
  return plan;
}

} // namespace

Item treeItem(const Plan &plan, const TreeEntry &entry, const Options &options) {
  const std::string &target = options.inPlace ? plan.root : plan.outputRoot;
  std::string relative = entry.path.substr(std::min(entry.path.size(), plan.root.size() + !plan.root.ends_with('/')));
  Item item{entry.path, plan.shownRoot == "." ? relative : joinPath(plan.shownRoot, relative),
            target.empty() ? "" : joinPath(target, relative),
            supportDirFor(options, target.empty() ? plan.root : target), entry.kind};
  // A link to a source outside the tree becomes a file, so that it can be translated.
  std::error_code ignored;
  bool hasSourceSuffix = languageOfSuffix(item.path) || hasHeaderSuffix(item.path) || isSourceTemplate(item.path);
  if (item.kind == TreeEntry::Kind::Link && hasSourceSuffix && !options.inPlace && !options.printsDiff &&
      fs::is_regular_file(item.path, ignored) && !isWithin(resolvePath(item.path), plan.root)) {
    item.path = resolvePath(item.path);
    item.kind = TreeEntry::Kind::File;
  }
  item.isSource = item.kind == TreeEntry::Kind::File && hasSourceSuffix;
  return item;
}

Item fileItem(const std::string &shown, const Options &options, bool isNamedByUser) {
  Item item{.path = resolvePath(shown), .shown = shown, .isSource = true};
  item.supportDir = supportDirFor(options, parentOf(item.path));
  if (!options.writesOutput || options.writesToStdout()) return item;
  if (options.inPlace) {
    item.output = item.path;
  } else if (!options.outputFile.empty() && isNamedByUser) {
    std::error_code ignored;
    item.isStream = fs::is_other(options.outputFile, ignored);
    item.output = item.isStream ? options.outputFile : resolvePath(options.outputFile);
  } else {
    // The name is ours, so a link that has it is replaced rather than followed.
    std::string folder = resolvePath(options.outputDir.empty() ? parentOf(shown) : options.outputDir);
    item.output = joinPath(folder, formatted("{}.hip", fileNameOf(shown)));
  }
  item.supportDir = supportDirFor(options, parentOf(item.output));
  return item;
}

Result<Plan> makePlan(const Options &options, Log &log) {
  std::error_code error;
  if (options.inputs.empty()) return failure("no input; name a project folder or source files (see --help)");
  if (!options.root.empty())
    return fs::is_directory(options.root, error) ? planTree(options.root, options, log)
                                                 : failure("--root: '{}' is not a folder", options.root);
  for (const std::string &input : options.inputs)
    if (fs::is_directory(input, error)) return planTree(input, options, log);
  if (!options.outputFile.empty() && options.inputs.size() > 1)
    return failure("-o names one file, and there are several inputs; use --o-dir");
  if (fs::is_directory(options.outputFile, error))
    return failure("-o '{}' is a folder; use --o-dir", options.outputFile);
  if (error && error != std::errc::no_such_file_or_directory)
    return failure("cannot write '{}': {}", options.outputFile, error.message());

  Plan plan;
  Exclusions exclusions(options);
  llvm::StringSet<> seen;
  for (const std::string &input : options.inputs) {
    Item item = fileItem(input, options, /*isNamedByUser=*/true);
    if (exclusions.hold(item.path))
      Log::note(formatted("'{}' is excluded", input));
    else if (!fs::is_regular_file(item.path, error))
      log.fail(formatted("cannot read '{}': {}", input, error ? error.message() : "it is not a plain file"));
    else if (seen.insert(item.path).second)
      plan.items.push_back(std::move(item));
  }
  return plan;
}

Result<> checkOutputs(const Plan &plan) {
  llvm::StringMap<const Item *> readers;
  llvm::StringMap<const Item *> writers;
  for (const Item &item : plan.items) readers[item.path] = &item;
  for (const Item &item : plan.items) {
    if (item.output.empty()) continue;
    if (auto [other, isNew] = writers.try_emplace(item.output, &item); !isNew)
      return failure("'{}' and '{}' would both be written to '{}'; pass their folder, which is mirrored, instead",
                     other->second->shown, item.shown, shownPath(item.output));
    if (const Item *reader = readers.lookup(item.output); reader && reader != &item)
      return failure("the translation of '{}' would overwrite the input '{}'", item.shown, reader->shown);
  }
  return {};
}

bool isExcluded(const std::string &path, const Options &options) { return Exclusions(options).hold(path); }

std::string shownPath(const std::string &path) {
  std::string here = resolvePath(".");
  return isWithin(path, here) && path.size() > here.size() && here != "/" ? path.substr(here.size() + 1) : path;
}

} // namespace hipshift
