#include "driver/remedies.h"

#include "build/words.h"
#include "core/files.h"

namespace hipshift {

void Remedies::add(const build::PortedBuild &ported, const std::string &folder) {
  std::set<std::string> &flags = flagsByFolder[folder];
  flags.insert_range(ported.writtenFlags);
  for (const char *raised : {"-std=c++17", "-std=gnu++17"})
    if (flags.contains(raised)) flags.insert({"-std=c++11", "-std=c++17"});
  if (flags.contains("-std=gnu++11")) flags.insert("-std=c++11");
  if (ported.writtenFlags.contains("--offload-device-only")) codeObjectBuilds += ported.text;
}

void Remedies::settle(const std::string &source, std::vector<Finding> &findings) const {
  std::erase_if(findings, [&](const Finding &finding) {
    if (finding.rule == "run-time-failure") return makesCodeObject(finding);
    return finding.rule == "build-flag" &&
           hasFlag(source, llvm::StringRef(finding.remedy).split(" with ").second.split(' ').first.str());
  });
}

bool Remedies::hasFlag(const std::string &source, const std::string &flag) const {
  for (std::filesystem::path folder = source; folder.has_relative_path();) {
    folder = folder.parent_path();
    if (auto found = flagsByFolder.find(folder); found != flagsByFolder.end() && found->second.contains(flag))
      return true;
  }
  return false;
}

bool Remedies::makesCodeObject(const Finding &finding) const {
  llvm::StringRef name = fileNameOf(llvm::StringRef(finding.sourceLine).substr(finding.column).split('"').first);
  return build::isListed("ptx cubin fatbin", name.rsplit('.').second) && !name.starts_with(".") &&
         codeObjectBuilds.contains(name);
}

} // namespace hipshift
