#include "build/source_flags.h"

#include "core/files.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <ranges>

namespace hipshift::build {

/// The folder, and those above it within the root.
Strings SourceFlags::foldersFrom(std::string folder) const {
  Strings folders{folder};
  while (folder != root && isWithin(folder, root)) folders.push_back(folder = parentOf(folder));
  return folders;
}

const SourceFlags::Evaluated &SourceFlags::evaluatedIn(const std::string &folder) {
  auto [known, isNew] = byFolder.try_emplace(folder);
  if (!isNew) return known->second;
  for (const char *name : {"GNUmakefile", "makefile", "Makefile"})
    if (std::string path = joinPath(folder, name); known->second.path.empty() && llvm::sys::fs::exists(path))
      known->second = {path, evaluateMakefile(path)};
  if (!known->second.flags.empty() || !llvm::sys::fs::exists(joinPath(folder, "CMakeLists.txt"))) return known->second;
  Strings lists;
  for (const std::string &each : foldersFrom(folder) | std::views::reverse)
    lists.push_back(joinPath(each, "CMakeLists.txt"));
  return known->second = {lists.back(), evaluateCMakeLists(lists)};
}

SourceFlags::Found SourceFlags::of(const std::string &source) {
  Strings keys{std::string(fileNameOf(source)), "%" + llvm::sys::path::extension(source).str(), ""};
  for (const std::string &folder : foldersFrom(parentOf(source))) {
    const auto &[path, flags] = evaluatedIn(folder);
    for (const std::string &key : keys)
      if (auto found = flags.find(key); found != flags.end()) return {path, found->second};
  }
  return {};
}

} // namespace hipshift::build
