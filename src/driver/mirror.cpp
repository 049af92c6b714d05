#include "driver/mirror.h"

#include "core/files.h"
#include "driver/writing.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Parallel.h>

#include <ranges>

namespace hipshift {
namespace {

namespace fs = std::filesystem;
using Kind = MirrorEntry::Kind;

constexpr std::string_view recordTitle = "# hipshift wrote these files, and overwrites none that has changed since.\n";

/// For each path below the root, the digests of what a run of ours may have left there.
using Record = std::map<std::string, std::set<uint64_t>>;

Record readRecord(const std::string &text) {
  Record record;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    auto [digits, path] = line.split(' ');
    bool isBelowRoot = !path.empty() && !path.starts_with("/") && !llvm::is_contained(llvm::split(path, '/'), "..");
    if (uint64_t digest = 0; !digits.getAsInteger(16, digest) && isBelowRoot) record[path.str()].insert(digest);
  }
  return record;
}

std::string textOf(const Record &record) {
  std::string text(recordTitle);
  for (const auto &[path, digests] : record)
    for (uint64_t digest : digests)
      if (!path.contains('\n')) text += formatted("{:016x} {}\n", digest, path);
  return text;
}

Result<std::unique_ptr<llvm::MemoryBuffer>> mapFile(const std::string &path) {
  auto bytes = llvm::MemoryBuffer::getFile(path, false, /*RequiresNullTerminator=*/false);
  if (!bytes) return failure("cannot read '{}': {}", path, bytes.getError().message());
  return std::move(*bytes);
}

Result<uint64_t> digestOfFile(const std::string &path) {
  return mapFile(path).transform([](const auto &bytes) { return digestOf(bytes->getBuffer()); });
}

uint64_t digestOfLink(const std::string &target) { return digestOf("-> " + target); }

/// Nothing if there is nothing; 0 for what is neither a readable file nor a link.
std::optional<uint64_t> digestOnDisk(const std::string &path) {
  std::error_code error;
  fs::file_status status = fs::symlink_status(path, error);
  if (fs::is_symlink(status)) return digestOfLink(fs::read_symlink(path, error));
  if (!fs::exists(status)) return std::nullopt;
  return fs::is_regular_file(status) ? digestOfFile(path).value_or(0) : 0;
}

Result<uint64_t> wantedDigest(const MirrorEntry &entry) {
  if (entry.kind == Kind::Copy) return digestOfFile(entry.content);
  return entry.kind == Kind::Link ? digestOfLink(entry.content) : digestOf(entry.content);
}

Result<> put(const MirrorEntry &entry) {
  if (entry.kind == Kind::Text) return replaceFile(entry.path, entry.content, entry.permissions);
  if (entry.kind == Kind::Copy)
    return mapFile(entry.content).and_then([&](const auto &bytes) {
      return replaceFile(entry.path, bytes->getBuffer(), entry.permissions);
    });
  if (entry.kind == Kind::Link) return replaceLink(entry.path, entry.content);
  std::error_code error;
  fs::create_directories(entry.path, error);
  if (error) return failure("cannot write '{}': {}", entry.path, error.message());
  return {};
}

class Update {
public:
  Update(const std::string &root, bool force)
      : root(root), recordPath(joinPath(root, mirrorRecordName)), recordText(readFile(recordPath).value_or("")),
        before(readRecord(recordText)), force(force) {}

  MirrorOutcome run(std::span<const MirrorEntry> entries) {
    removeLeftovers(foldersOf(entries));
    removeStale(entries);
    std::vector<Step> steps(entries.size());
    llvm::parallelFor(0, entries.size(), [&](size_t index) {
      const MirrorEntry &entry = entries[index];
      if (entry.kind != Kind::Keep && entry.kind != Kind::Folder)
        steps[index] = {wantedDigest(entry), digestOnDisk(entry.path)};
    });
    for (auto [entry, step] : llvm::zip(entries, steps)) decide(entry, step);

    // The record names both versions while the files change, so that an interrupted run leaves none unaccounted for.
    Record during = after;
    for (auto [entry, step] : llvm::zip(entries, steps))
      if (step.isWritten && entry.kind != Kind::Folder) during[relative(entry.path)].insert(*step.wanted);
    if (!saveRecord(during)) return std::move(outcome);
    llvm::parallelFor(0, entries.size(), [&](size_t index) {
      if (steps[index].isWritten && entries[index].kind != Kind::Link) steps[index].result = put(entries[index]);
    });
    for (auto [entry, step] : llvm::zip(entries, steps)) {
      // Links come last and one by one, so that nothing is written through one that this run has made.
      if (step.isWritten && entry.kind == Kind::Link)
        step.result = isWithin(resolvePath(parentOf(entry.path)), root) ? put(entry) : refuseEscape(entry.path);
      if (!step.result) outcome.failures.push_back(step.result.error());
      if (step.isWritten && step.result && entry.kind != Kind::Folder) after[relative(entry.path)] = {*step.wanted};
    }
    saveRecord(after);
    return std::move(outcome);
  }

private:
  struct Step {
    Result<uint64_t> wanted;
    std::optional<uint64_t> found;
    bool isWritten = false;
    Result<> result;
  };

  std::string relative(const std::string &path) const { return path.substr(std::min(path.size(), root.size() + 1)); }

  /// A link must not lead a write, or a removal, out of the mirror.
  bool staysInside(const std::string &path) {
    auto [known, isNew] = isFolderInside.try_emplace(parentOf(path));
    if (isNew) known->second = isWithin(resolvePath(known->first()), root);
    return known->second || path == root;
  }

  std::set<std::string> foldersOf(std::span<const MirrorEntry> entries) {
    std::set<std::string> folders{root};
    for (const MirrorEntry &entry : entries)
      if (entry.path != root && staysInside(entry.path)) folders.insert(parentOf(entry.path));
    for (const std::string &name : std::views::keys(before))
      if (std::string path = joinPath(root, name); staysInside(path)) folders.insert(parentOf(path));
    return folders;
  }

  void decide(const MirrorEntry &entry, Step &step) {
    std::string name = relative(entry.path);
    const std::set<uint64_t> &ours = before[name];
    if (!ours.empty()) after[name] = ours;
    if (entry.kind == Kind::Keep) return;
    if (!step.wanted)
      step.result = std::unexpected(step.wanted.error());
    else if (!staysInside(entry.path))
      step.result = refuseEscape(entry.path);
    else if (entry.kind != Kind::Folder && step.found == *step.wanted)
      after[name] = {*step.wanted};
    else if (!step.found || ours.contains(*step.found) || force)
      step.isWritten = true;
    else if (ours.contains(*step.wanted))
      outcome.notes.push_back(formatted("'{}' keeps the changes made to it by hand", entry.path));
    else
      step.result = failure("'{}' was not overwritten: {}; merge or remove it, or pass --force", entry.path,
                            ours.empty() ? "hipshift did not write it"
                                         : "both it and its source have changed since the last run");
  }

  void removeStale(std::span<const MirrorEntry> entries) {
    Record stale = before;
    for (const MirrorEntry &entry : entries) stale.erase(relative(entry.path));
    for (const auto &[name, digests] : stale) {
      std::string path = joinPath(root, name);
      if (!staysInside(path)) continue;
      // An interrupted run may have removed the file, and not yet its folders.
      if (std::optional<uint64_t> found = digestOnDisk(path); found && !digests.contains(*found)) continue;
      std::error_code error;
      fs::remove(path, error);
      for (std::string folder = parentOf(path); folder.size() > root.size() && !fs::is_symlink(folder, error);
           folder = parentOf(folder))
        if (!fs::remove(folder, error) && error) break;
    }
    isFolderInside.clear();
  }

  bool saveRecord(const Record &record) {
    std::string text = textOf(record);
    Result<> saved = text == recordText ? Result<>() : replaceFile(recordPath, text);
    if (!saved) outcome.failures.push_back(saved.error());
    recordText = std::move(text);
    return saved.has_value();
  }

  const std::string &root;
  std::string recordPath;
  std::string recordText;
  Record before, after;
  bool force;
  llvm::StringMap<bool> isFolderInside;
  MirrorOutcome outcome;
};

} // namespace

MirrorOutcome updateMirror(const std::string &root, std::span<const MirrorEntry> entries, bool force) {
  return Update(root, force).run(entries);
}

} // namespace hipshift
