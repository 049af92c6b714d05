// The rules and Clang walk what nests by recursion, so a source that nests too deeply is refused before either sees it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace hipshift {

inline constexpr int deepestSourceNesting = 1024;

/// The offset at which brackets or conditionals pass the limit, if they do.
std::optional<uint32_t> findExcessNesting(std::string_view text);

} // namespace hipshift
