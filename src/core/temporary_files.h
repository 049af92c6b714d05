// The files that `writeFile` renames into place, which stay behind when a run is killed outright.
#pragma once

#include <string>
#include <vector>

namespace hipshift {

inline constexpr std::string_view temporaryFileModel = ".hipshift-%%%%%%%%.tmp";

bool isTemporaryFile(std::string_view path);

std::vector<std::string> temporaryFilesIn(const std::string &folder);

} // namespace hipshift
