// Builds one layer, and notes all by which a unit could tell it from its own includes.
#pragma once

#include "parse/job.h"
#include "parse/veil.h"

namespace hipshift {

struct Manifest {
  std::string precompiled; ///< The key of the header itself.
  Outline outline;
  std::string searchedNames; ///< What its includes looked for in the include folders, each between line ends.
  std::string dependencies;  ///< Packed, since most readers have no need of them.

  auto fields(this auto &self) {
    return std::tie(self.precompiled, self.outline, self.searchedNames, self.dependencies);
  }
};

/// Saves the manifest under `key`, unless Clang fails. `below` is the key of the header under it, or empty.
void precompile(const Job &job, const std::string &key, const std::string &text, const std::string &below);

/// The key that names a precompiled header for its contents; empty if there is none at the path.
std::string contentKey(const std::string &path);

} // namespace hipshift
