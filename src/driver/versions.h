#pragma once

#include "driver/discover.h"

namespace hipshift {

/// The versions that the user's conditions were evaluated with, for hipshift/version.h.
std::map<std::string, uint32_t> versionSettings(const Discovery &discovery, const ParseEnvironment &environment,
                                                HostCompilers &compilers);

} // namespace hipshift
