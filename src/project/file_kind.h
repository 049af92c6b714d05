#pragma once

#include "core/result.h"
#include "core/unit.h"

#include <optional>
#include <string_view>

namespace hipshift {

/// The language that a compiler takes the file for; nothing if the suffix is not a source's.
std::optional<Language> languageOfSuffix(std::string_view path);

bool hasHeaderSuffix(std::string_view path);

/// Whether the build makes a source or header of the file, as of `config.h.in`.
bool isSourceTemplate(std::string_view path);

/// The file's text, or why it is no source that can be translated: `readText` refuses it, or it nests too deeply.
Result<std::string> readSource(const std::string &path);

} // namespace hipshift
