#include "driver/publish.h"

#include "core/files.h"
#include "driver/writing.h"
#include "report/json.h"
#include "report/page.h"

#include <llvm/Support/FileSystem.h>

namespace hipshift {
namespace {

/// Git and code scanning want paths from the top of the repository. Without one, they start at the input folder.
std::string baseFolder(const Plan &plan) {
  std::string fallback = plan.isTree() ? plan.root : resolvePath(".");
  std::filesystem::path folder = plan.isTree() || plan.items.empty() ? fallback : parentOf(plan.items.front().path);
  if (!isWithin(folder.native(), fallback)) fallback = folder;
  for (; folder.has_relative_path(); folder = folder.parent_path())
    if (llvm::sys::fs::exists((folder / ".git").string())) return folder;
  return fallback;
}

std::string escapedForMake(std::string_view path) {
  std::string escaped;
  for (char character : path) {
    if (character == ' ' || character == '#' || character == '$') escaped += character == '$' ? '$' : '\\';
    escaped += character;
  }
  return escaped;
}

} // namespace

Result<> printPatch(const Plan &plan, std::span<const Outcome> outcomes, const SupportHeaders &support) {
  return Differ::load().and_then([&](const Differ &differ) {
    std::string base = baseFolder(plan);
    auto relative = [&](const std::string &path) {
      return std::filesystem::path(path).lexically_relative(base).string();
    };
    std::string patch;
    for (const Outcome &outcome : outcomes)
      if (const auto &file = outcome.report; file && file->translation.isChanged)
        patch += differ.patch(relative(file->source), file->original, file->translation.text);
    for (const auto &[path, text] : supportFiles(plan, outcomes, support))
      if (Result<std::string> present = readFile(path); present != text)
        patch += differ.patch(relative(path), present ? std::optional<std::string_view>(*present) : std::nullopt, text);
    return writeStream("-", patch);
  });
}

Result<> printReport(std::span<const FileReport> reports, const RunFacts &run, const Plan &plan, const Maps &maps,
                     const Options &options) {
  switch (options.format) {
  case Options::Format::Text: break;
  case Options::Format::Json: return writeStream("-", jsonReport(reports, run));
  case Options::Format::Sarif: return writeStream("-", sarifReport(reports, run, baseFolder(plan)));
  case Options::Format::Html:
    return Differ::load().and_then([&](const Differ &differ) {
      std::string project = plan.isTree()            ? plan.root
                            : plan.items.size() == 1 ? plan.items.front().path
                                                     : baseFolder(plan);
      return writeStream("-", htmlReport(fileNameOf(project), reports, run, maps, differ));
    });
  }
  return {};
}

void dateAfterHeaders(const Plan &plan, std::span<const Outcome> outcomes, const KnownFiles &known,
                      const SupportHeaders &support) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  std::map<std::string_view, fs::file_time_type> newestRead;
  std::map<std::set<std::string>, fs::file_time_type> newestSupport;
  for (auto [item, outcome] : llvm::zip(plan.items, outcomes)) {
    auto file = known.find(item.path);
    if (!outcome.report || file == known.end()) continue;
    auto [headers, isNew] =
        newestSupport.try_emplace(outcome.report->translation.supportHeaders, fs::file_time_type::min());
    for (const std::string &name : isNew ? support.closureOf(headers->first) : std::set<std::string>())
      headers->second = std::max(headers->second, fs::last_write_time(joinPath(item.supportDir, name), ignored));
    fs::file_time_type date = std::max(headers->second, fs::last_write_time(item.output, ignored));
    for (const Unit *unit : file->second.units) {
      fs::file_time_type &newest = newestRead.try_emplace(unit->file, date).first->second;
      newest = std::max(newest, date);
    }
  }
  for (const Item &item : plan.items)
    if (auto newest = newestRead.find(item.path);
        newest != newestRead.end() && fs::last_write_time(item.output, ignored) < newest->second)
      fs::last_write_time(item.output, newest->second, ignored);
}

Result<> writeDepfile(const Plan &plan, const KnownFiles &known, const Options &options) {
  std::set<std::string> read(std::from_range, std::views::keys(known));
  for (const Item &item : plan.items)
    if (item.kind == TreeEntry::Kind::File) read.insert(item.path);
  if (!options.configurationFile.empty()) read.insert(options.configurationFile);
  std::string target =
      options.depfileTarget.empty() && !plan.items.empty() ? plan.items.front().output : options.depfileTarget;
  if (target.empty()) return failure("--depfile needs --depfile-target where no file is written");

  std::string rule = escapedForMake(target) + ":";
  std::string phonies; // So that Make does not stop at a header that has gone.
  for (const std::string &path : read) {
    if (path.contains('\n')) return failure("a depfile cannot name '{}', which holds a line break", path);
    rule += " \\\n  " + escapedForMake(path);
    phonies += escapedForMake(path) + ":\n";
  }
  removeLeftovers({parentOf(options.depfile)});
  return replaceFile(options.depfile, rule + "\n" + phonies);
}

} // namespace hipshift
