// Reads the project's text files, within limits that real ones never reach. docs/usage.md states them.
#pragma once

#include "core/result.h"

#include <llvm/Support/JSON.h>

namespace hipshift {

/// The file's bytes, or why it is no text that can be translated: unreadable, binary, UTF-16 or too large.
Result<std::string> readText(const std::string &path);

llvm::StringRef withoutByteOrderMark(llvm::StringRef text);

/// `path` is where the text came from.
Result<llvm::json::Value> parseJson(llvm::StringRef text, const std::string &path);

} // namespace hipshift
