// NVIDIA's headers include others that their twins do not, so a translation has to name those itself.
#pragma once

#include "parse/declarations.h"

namespace hipshift {

/// The header that a use of the name needs, or nothing.
std::string_view headerToAdd(const clang::NamedDecl &declaration, Recorder &recorder);

} // namespace hipshift
