// A finding in a source may ask for a change to the build, which a translated build file has already made.
#pragma once

#include "build/build_file.h"

#include <map>

namespace hipshift {

class Remedies {
public:
  /// The build file's flags serve the sources below `folder`.
  void add(const build::PortedBuild &ported, const std::string &folder);

  /// Removes those of the source's findings that are remedied.
  void settle(const std::string &source, std::vector<Finding> &findings) const;

private:
  bool hasFlag(const std::string &source, const std::string &flag) const;
  bool makesCodeObject(const Finding &finding) const;

  std::map<std::string, std::set<std::string>> flagsByFolder;
  std::string codeObjectBuilds; ///< The text of the files that make code objects.
};

} // namespace hipshift
