// nvcc's flags as those of HIP's Clang, with the same meaning. This one table serves every format.
#pragma once

#include "build/editor.h"

namespace hipshift::build {

/// What a host compiler needs to read HIP's headers.
inline constexpr StringRef platformFlag = "-D__HIP_PLATFORM_AMD__";

struct FlagContext {
  const Needs &needs;
  const BuildOptions &options;
  bool isNvcc = false; ///< Otherwise only what no other program takes is translated: `-G` is also CMake's.
};

struct FlagRewrite {
  size_t count = 1; ///< The words that it replaces.
  Strings words;
  std::optional<std::string> architecture; ///< The value of a flag that names one, which is each format's to replace.
  std::optional<Problem> problem;
  bool isKept = false; ///< The words stay as they are.
};

/// What becomes of the flag that `words` start with; nothing if it is not nvcc's. Words may hold quotes and references.
std::optional<FlagRewrite> translateFlag(std::span<const std::string> words, const FlagContext &context);

struct TranslatedFlags {
  Strings words;
  std::vector<Problem> problems;
};

/// A whole command or list of flags, for the formats that need no place for each.
TranslatedFlags translateFlags(std::span<const std::string> words, const FlagContext &context);

/// Whether Clang's flag is one with the word after it.
bool takesNextWord(StringRef flag);

/// With one of these, nvcc links neither an executable nor a shared library.
inline constexpr StringRef flagsThatStopBeforeLinking =
    "-c --compile -dc --device-c -dw --device-w -E --preprocess -M -MM --generate-dependencies -ptx --ptx -cubin "
    "--cubin -fatbin --fatbin -dlink --device-link -lib --lib -V --version -S";

/// GCC's flags that would change what device code computes, were they to get there. One comes before any that becomes
/// it.
inline constexpr StringRef relaxingFlags =
    "-ffast-math -Ofast -funsafe-math-optimizations -ffinite-math-only -fassociative-math "
    "-freciprocal-math -fno-signed-zeros";

/// A flag that nvcc handed to the host compiler. Clang is that too, so most need no wrapping.
Strings translateHostFlag(StringRef flag);

Problem vendorTool(StringRef word);

} // namespace hipshift::build
