// The flags that the nearest Makefile or CMakeLists.txt would give a source.
#pragma once

#include "build/evaluation.h"

namespace hipshift::build {

class SourceFlags {
public:
  /// Build files are looked for up to `root`; if that is empty, only beside each source.
  explicit SourceFlags(std::string root) : root(std::move(root)) {}

  struct Found {
    std::string buildFile;
    Strings flags;
  };
  Found of(const std::string &source);

private:
  struct Evaluated {
    std::string path;
    FlagsBySource flags;
  };
  const Evaluated &evaluatedIn(const std::string &folder);
  Strings foldersFrom(std::string folder) const;

  std::string root;
  std::map<std::string, Evaluated> byFolder;
};

} // namespace hipshift::build
