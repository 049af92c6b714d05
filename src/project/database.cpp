#include "project/database.h"

#include "core/files.h"
#include "project/command.h"
#include "project/text.h"

namespace hipshift {
namespace {

constexpr std::string_view databaseName = "compile_commands.json";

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
  return normaliseCommand(words, resolvePath(entry->getString("directory").value_or("."), databaseFolder));
}

} // namespace

Result<Database> readDatabase(const std::string &path) {
  std::error_code ignored;
  std::string file = std::filesystem::is_directory(path, ignored) ? joinPath(path, databaseName) : path;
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

std::string findDatabaseAbove(const std::string &folder) {
  std::error_code ignored;
  for (std::filesystem::path above = folder;; above = above.parent_path()) {
    if (std::filesystem::exists(above / databaseName, ignored)) return above / databaseName;
    if (!above.has_relative_path()) return {};
  }
}

} // namespace hipshift
