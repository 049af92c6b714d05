// How the driver puts bytes where they go. A file is always the old one or the new one, and what a killed run leaves
// beside it is removed by the next.
#pragma once

#include "core/result.h"

#include <filesystem>
#include <optional>
#include <set>

namespace hipshift {

using Permissions = std::optional<std::filesystem::perms>;

/// The file's, but writable: the output is there to be worked on.
Permissions permissionsOf(const std::string &path);

/// Neither writes through a link that is at `path`.
Result<> replaceFile(const std::string &path, std::string_view text, Permissions permissions = std::nullopt);
Result<> replaceLink(const std::string &path, const std::string &target);

/// Writes only if the bytes differ, so that a build sees no change where there is none.
Result<> updateFile(const std::string &path, std::string_view text);

/// As `updateFile`, for a report or another file that is alone in its folder: it also removes the leftovers there.
Result<> publishFile(const std::string &path, std::string_view text);

/// For stdout, which is `-`, a pipe or a device, which cannot be renamed over.
Result<> writeStream(const std::string &path, std::string_view text);

/// The failure for a write that a link would lead out of the output folder.
Result<> refuseEscape(const std::string &path);

/// Removes the temporary files of killed runs from each folder in which no other run is writing.
void removeLeftovers(const std::set<std::string> &folders);

} // namespace hipshift
