#include "driver/in_place.h"

#include "cache/archive.h"
#include "core/files.h"
#include "driver/writing.h"

#include <llvm/Support/FileSystem.h>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;

constexpr std::string_view journalSuffix = ".hipshift-journal";

/// Runs on different files of one folder each have their own.
std::string journalOf(const Plan &plan, const Options &options) {
  if (isWholeTree(plan, options)) return joinPath(plan.root, journalSuffix);
  return formatted("{}{}", resolvePath(options.inputs.front()), journalSuffix);
}

/// An earlier backup is never overwritten: a different text gets the next free number.
Result<> backUp(const std::string &path, const std::string &text) {
  for (unsigned number = 0;; ++number) {
    std::string backup = number ? formatted("{}.prehip.{}", path, number) : path + ".prehip";
    if (!fs::exists(backup)) return replaceFile(backup, text, permissionsOf(path));
    if (fs::is_regular_file(backup) && readFile(backup) == text) return {};
  }
}

Result<> apply(const Replacement &replacement, const Options &options) {
  const std::string &path = replacement.path;
  return readFile(path).and_then([&](const std::string &old) -> Result<> {
    if (old == replacement.text) return {};
    if (digestOf(old) != replacement.oldDigest)
      return failure("'{}' changed while it was being translated", shownPath(path));
    if (auto kept = options.keepsBackup ? backUp(path, old) : Result<>(); !kept) return kept;
    return replaceFile(path, replacement.text, permissionsOf(path));
  });
}

} // namespace

void replaceInPlace(const std::vector<Replacement> &replacements, const Plan &plan, const Options &options, Log &log) {
  std::string journal = journalOf(plan, options);
  bool needsJournal = replacements.size() > 1;
  if (auto kept = needsJournal ? replaceFile(journal, pack(replacements)) : Result<>(); !kept)
    return log.fail(kept.error());
  for (const Replacement &replacement : replacements) log.failIf(apply(replacement, options));
  if (needsJournal) std::ignore = fs::remove(journal);
}

void finishInterruptedRun(const Plan &plan, const Options &options, Log &log) {
  std::string journal = journalOf(plan, options);
  if (!fs::is_regular_file(journal)) return;
  Log::note("finishing an earlier run, which was interrupted");
  std::set<std::string_view> inputs;
  for (const Item &item : plan.items)
    if (item.kind == TreeEntry::Kind::File && item.output == item.path) inputs.insert(item.path);
  // The journal lies in the project, and so is not trusted to name other files.
  auto replacements = unpack<std::vector<Replacement>>(readFile(journal).value_or(""));
  for (const Replacement &replacement : replacements.value_or(std::vector<Replacement>()))
    if (inputs.contains(replacement.path) && readFile(replacement.path).transform(digestOf) == replacement.oldDigest)
      log.failIf(apply(replacement, options));
  std::ignore = fs::remove(journal);
}

bool isJournal(std::string_view path) { return path.ends_with(journalSuffix); }

} // namespace hipshift
