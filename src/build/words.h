// What the words of all build files have in common: quotes, and references such as $(X), ${X} and $<X>.
#pragma once

#include "core/range.h"

#include <llvm/ADT/StringRef.h>

#include <span>
#include <string>

namespace hipshift::build {

using llvm::StringRef;
using Strings = std::vector<std::string>;

inline StringRef slice(StringRef text, Range range) { return text.slice(range.begin, range.end); }
inline Range rangeOf(size_t begin, size_t end) { return {static_cast<uint32_t>(begin), static_cast<uint32_t>(end)}; }
inline Range rangeIn(StringRef text, StringRef part) {
  return rangeOf(part.begin() - text.begin(), part.end() - text.begin());
}

/// How deeply references, and CMake's blocks, may nest.
inline constexpr int deepestNesting = 256;

bool nestsTooDeeply(StringRef statement);

/// Whether `name` is among those that blanks separate in `list`.
bool isListed(StringRef list, StringRef name);

bool isNameCharacter(char character);

/// Where the text starts, after any byte order mark.
uint32_t startOf(StringRef text);

/// The end of the reference that starts at `at`, or the next offset if none does, it is not closed, or it
/// nests too deeply.
size_t endOfReference(StringRef text, size_t at, StringRef openers = "({<");

/// The pieces between those of the `separators` that are outside references. None is empty.
Strings splitAt(StringRef text, StringRef separators);

/// Without the quotes, plain or escaped, that surround it.
StringRef unquoted(StringRef word);

/// Whether the word is `nvcc`, or a path to it.
bool namesNvcc(StringRef word);

/// Whether the word is a program of the toolkit or the driver that has no drop-in twin.
bool namesVendorTool(StringRef word);

} // namespace hipshift::build
