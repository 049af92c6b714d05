#include "driver/versions.h"

#include "parse/parse_all.h"

namespace hipshift {

std::map<std::string, uint32_t> versionSettings(const Discovery &discovery, const ParseEnvironment &environment,
                                                HostCompilers &compilers) {
  std::map<std::string, uint32_t> settings;
  for (const Unit &unit : llvm::concat<const Unit>(discovery.units, discovery.headerUnits))
    if (unit.arch)
      settings["HIPSHIFT_COMPUTE_CAPABILITY"] = std::max(settings["HIPSHIFT_COMPUTE_CAPABILITY"], unit.arch);
  if (!environment.toolkit) return settings;
  uint32_t version = environment.toolkit->version;
  settings["HIPSHIFT_CUDA_VERSION"] = version;
  settings["HIPSHIFT_CUBLAS_VERSION"] = version / 1000 * 10000 + version % 1000 * 10;
  std::vector<std::string> folders = installedDirsOf(Unit(), environment, compilers);
  auto part = [&](std::string_view header, std::string_view macro) {
    return readVersionMacro(folders, header, macro).value_or(0);
  };
  if (uint32_t major = part("cusparse.h", "CUSPARSE_VER_MAJOR"))
    settings["HIPSHIFT_CUSPARSE_VERSION"] = major * 1000 + part("cusparse.h", "CUSPARSE_VER_MINOR") * 100;
  if (uint32_t major = part("cudnn_version.h", "CUDNN_MAJOR"))
    settings["HIPSHIFT_CUDNN_VERSION"] =
        major * (major < 9 ? 1000 : 10000) + part("cudnn_version.h", "CUDNN_MINOR") * 100;
  return settings;
}

} // namespace hipshift
