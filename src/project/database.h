#pragma once

#include "core/result.h"
#include "core/unit.h"

namespace hipshift {

inline constexpr std::string_view databaseName = "compile_commands.json";

struct Database {
  std::vector<Unit> units;
  std::vector<std::string> problems; ///< One for each entry that could not be read; the others still count.
};

/// `path` is a compile_commands.json or the folder that holds it.
std::string databaseAt(const std::string &path);
Result<Database> readDatabase(const std::string &path);

/// The one in `folder`, or else the newest in its build folders; empty if there is none.
std::string findDatabaseBelow(const std::string &folder);

/// The one in `folder` or the nearest folder above it; empty if there is none.
std::string findDatabaseAbove(const std::string &folder);

} // namespace hipshift
