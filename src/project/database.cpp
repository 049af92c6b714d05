#include "project/database.h"

#include "core/files.h"
#include "project/command.h"
#include "project/text.h"

#include <llvm/Support/FileSystem.h>

namespace hipshift {
namespace {

/// Looks `depth` levels down.
std::string newestBelow(const std::string &folder, int depth, bool isInBuild) {
  std::string newest = joinPath(folder, databaseName);
  if (llvm::sys::fs::exists(newest)) return newest;
  newest.clear();
  std::error_code error;
  for (const auto &entry :
       depth ? std::filesystem::directory_iterator(folder, error) : std::filesystem::directory_iterator()) {
    std::string name = entry.path().filename();
    if (!entry.is_directory(error) || (!isInBuild && !name.contains("build") && name != "out")) continue;
    std::string found = newestBelow(entry.path(), depth - 1, true);
    if (!found.empty() && (newest.empty() || std::filesystem::last_write_time(found, error) >
                                                 std::filesystem::last_write_time(newest, error)))
      newest = found;
  }
  return newest;
}

Result<std::vector<Unit>> readEntry(const llvm::json::Value &value, const std::string &databaseFolder) {
  const llvm::json::Object *entry = value.getAsObject();
  auto file = entry ? entry->getString("file") : std::nullopt;
  if (!file) return failure("it has no \"file\"");
  std::vector<std::string> words;
  if (const llvm::json::Array *arguments = entry->getArray("arguments")) {
    for (const llvm::json::Value &argument : *arguments) words.emplace_back(argument.getAsString().value_or(""));
  } else if (auto command = entry->getString("command")) {
    words = splitCommand(*command);
  } else {
    return failure("it has neither \"command\" nor \"arguments\"");
  }
  std::string directory = resolvePath(entry->getString("directory").value_or("."), databaseFolder);
  Result<std::vector<Unit>> units = normaliseCommand(words, directory);
  if (!units || !units->empty()) return units;
  // A database that is written by hand may give only the flags, which AMD's tool accepts.
  words.push_back(resolvePath(*file, directory));
  return normaliseCommand(words, directory);
}

} // namespace

std::string databaseAt(const std::string &path) {
  return llvm::sys::fs::is_directory(path) ? joinPath(path, databaseName) : path;
}

Result<Database> readDatabase(const std::string &path) {
  std::string file = databaseAt(path);
  auto json = readFile(file).and_then([&](const std::string &text) { return parseJson(text, file); });
  if (!json) return std::unexpected(json.error());
  const llvm::json::Array *entries = json->getAsArray();
  if (!entries) return failure("'{}' is not a compile database: it holds no array of commands", file);

  Database database;
  std::string folder = resolvePath(parentOf(file));
  for (auto [index, entry] : llvm::enumerate(*entries)) {
    if (auto units = readEntry(entry, folder))
      database.units.append_range(std::move(*units));
    else
      database.problems.push_back(formatted("entry {} of '{}' was skipped: {}", index + 1, file, units.error()));
  }
  return database;
}

std::string findDatabaseBelow(const std::string &folder) {
  constexpr int deepestBuild = 3; // As in out/build/release.
  return newestBelow(folder, deepestBuild, /*isInBuild=*/false);
}

std::string findDatabaseAbove(const std::string &folder) {
  std::error_code ignored;
  for (std::filesystem::path above = folder;; above = above.parent_path()) {
    if (std::filesystem::exists(above / databaseName, ignored)) return above / databaseName;
    if (!above.has_relative_path()) return {};
  }
}

} // namespace hipshift
