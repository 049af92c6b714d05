// Turns a compile command, nvcc's or a host compiler's, into plain units. Only what decides the meaning of the source
// is kept, so a command can never make us load a plugin or write a file.
#pragma once

#include "core/result.h"
#include "core/unit.h"

#include <span>

namespace hipshift {

/// `words` start with the compiler or its launcher. There is one unit for each source among them.
Result<std::vector<Unit>> normaliseCommand(std::span<const std::string> words, const std::string &directory);

/// Adds compiler flags, such as those after `--`, to a unit.
Result<> addFlags(Unit &unit, std::span<const std::string> flags, const std::string &directory);

/// The words of a file that a command names with `@` or `--options-file`.
Result<std::vector<std::string>> readOptionsFile(const std::string &path);

/// Splits a command line as a POSIX shell would.
std::vector<std::string> splitCommand(std::string_view command);

} // namespace hipshift
