#pragma once

#include <string_view>

namespace hipshift {

/// The year of the C++ standard that HIP needs in place of this one, or nothing if this one will do.
/// rocThrust and its kin need C++17.
std::string_view raisedStandard(std::string_view year, bool usesTemplateLibrary);

} // namespace hipshift
