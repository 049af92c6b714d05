#include "driver/output.h"

#include "core/files.h"
#include "driver/in_place.h"
#include "driver/mirror.h"
#include "driver/writing.h"
#include "project/file_kind.h"

namespace hipshift {
namespace {

namespace fs = std::filesystem;

/// A link into the tree leads, in the mirror, to the same place in the mirror; one out of it, to where it led.
std::string linkTarget(const Plan &plan, const Item &link) {
  std::error_code error;
  fs::path written = fs::read_symlink(link.path, error);
  std::string target = (fs::path(parentOf(link.path)) / written).lexically_normal();
  if (!isWithin(target, plan.root)) return target;
  return written.is_relative() ? written : fs::path(target).lexically_relative(parentOf(link.path));
}

MirrorEntry mirrorEntry(const Plan &plan, const Item &item, const Outcome &outcome) {
  using Kind = MirrorEntry::Kind;
  if (item.kind == TreeEntry::Kind::EmptyFolder) return {item.output, Kind::Folder};
  if (item.kind == TreeEntry::Kind::Link) return {item.output, Kind::Link, linkTarget(plan, item)};
  if (outcome.hasFailed) return {item.output, Kind::Keep};
  if (!outcome.report) return {item.output, Kind::Copy, item.path, permissionsOf(item.path)};
  return {item.output, Kind::Text, outcome.report->translation.text, permissionsOf(item.path)};
}

void writeMirror(const Plan &plan, std::span<const Outcome> outcomes, std::map<std::string, std::string> &support,
                 const Options &options, Log &log) {
  std::vector<MirrorEntry> entries;
  for (auto [item, outcome] : llvm::zip(plan.items, outcomes))
    if (!support.contains(item.output)) entries.push_back(mirrorEntry(plan, item, outcome));
  for (auto file = support.begin(); file != support.end();) {
    if (isWithin(file->first, plan.outputRoot)) entries.push_back({file->first, MirrorEntry::Kind::Text, file->second});
    file = isWithin(file->first, plan.outputRoot) ? support.erase(file) : std::next(file);
  }
  // The earlier output of a file that has failed now may need support headers that no other file does.
  std::error_code error;
  if (llvm::any_of(outcomes, [](const Outcome &outcome) { return outcome.hasFailed; }))
    for (const auto &header : fs::directory_iterator(plan.items.front().supportDir, error))
      if (isWithin(header.path().string(), plan.outputRoot) &&
          !std::ranges::contains(entries, header.path().string(), &MirrorEntry::path))
        entries.push_back({header.path(), MirrorEntry::Kind::Keep});

  MirrorOutcome outcome = updateMirror(plan.outputRoot, entries, options.force);
  for (const std::string &note : outcome.notes) Log::note(note);
  for (const std::string &failure : outcome.failures) log.fail(failure);
}

/// The folder has our name, so a link in its place is none that the user asked us to follow.
Result<> writeSupportFile(const std::string &path, std::string_view text, const Options &options) {
  std::string folder = parentOf(path);
  if (options.supportDir.empty() && !isWithin(resolvePath(folder), resolvePath(parentOf(folder))))
    return refuseEscape(path);
  return updateFile(path, text);
}

void writeBesideOrInPlace(const Plan &plan, std::span<const Outcome> outcomes, const Options &options, Log &log) {
  std::vector<Replacement> replacements;
  for (auto [item, outcome] : llvm::zip(plan.items, outcomes)) {
    if (!outcome.report) continue;
    const Translation &translation = outcome.report->translation;
    if (item.output.empty() || item.isStream)
      log.failIf(writeStream(item.isStream ? item.output : "-", translation.text));
    else if (item.output != item.path && !options.inPlace)
      log.failIf(updateFile(item.output, translation.text));
    else if (translation.isChanged && plan.isTree() && !isWithin(item.path, plan.root))
      log.failIf(refuseEscape(item.output));
    else if (translation.isChanged)
      replacements.push_back({item.path, outcome.report->digest, translation.text});
  }
  replaceInPlace(replacements, plan, options, log);
}

} // namespace

std::map<std::string, std::string> supportFiles(const Plan &plan, std::span<const Outcome> outcomes,
                                                const SupportHeaders &support) {
  std::map<std::string, std::set<std::string>> byFolder;
  for (auto [item, outcome] : llvm::zip(plan.items, outcomes))
    if (outcome.report && !item.isStream && !isSourceTemplate(item.path))
      byFolder[item.supportDir].insert_range(outcome.report->translation.supportHeaders);
  std::map<std::string, std::string> files;
  for (const auto &[folder, names] : byFolder)
    for (const std::string &name : support.closureOf(names)) files[joinPath(folder, name)] = support.textOf(name);
  return files;
}

void writeOutputs(const Plan &plan, std::span<const Outcome> outcomes, const SupportHeaders &support,
                  const Options &options, Log &log) {
  if (!options.writesOutput) return;
  std::map<std::string, std::string> headers;
  if (!options.writesToStdout()) headers = supportFiles(plan, outcomes, support);
  if (!plan.outputRoot.empty()) writeMirror(plan, outcomes, headers, options, log);
  std::set<std::string> folders;
  for (const auto &[path, text] : headers) {
    Result<> written = writeSupportFile(path, text, options);
    if (written) folders.insert(parentOf(path));
    log.failIf(written);
  }
  if (plan.outputRoot.empty()) {
    writeBesideOrInPlace(plan, outcomes, options, log);
    for (const Item &item : plan.items)
      if (!item.output.empty() && !item.isStream) folders.insert(parentOf(options.inPlace ? item.path : item.output));
    if (plan.isTree()) folders.insert(plan.root);
  }
  removeLeftovers(folders);
}

} // namespace hipshift
