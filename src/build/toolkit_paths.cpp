#include "build/toolkit_paths.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift::build {
namespace {

bool continuesName(char character) { return isNameCharacter(character) || character == '.' || character == '-'; }

/// Consumes one whole step of a path.
bool consumeFolder(StringRef &path, StringRef folder) {
  StringRef rest = path;
  if (!rest.consume_front(folder) || (!rest.empty() && continuesName(rest.front()))) return false;
  path = rest;
  return true;
}

bool consumeInstalledRoot(StringRef &path) {
  for (StringRef root : {"/usr/local/cuda", "/opt/cuda", "/usr/lib/cuda"}) {
    if (consumeFolder(path, root)) return true;
    StringRef version = path;
    if (!version.consume_front(root) || !version.consume_front("-") || version.empty()) continue;
    if (!llvm::isDigit(version.front()) && version.front() != '$') continue;
    while (!version.empty() && (llvm::isDigit(version.front()) || version.front() == '.' || version.front() == '$'))
      version = version.substr(endOfReference(version, 0));
    path = version;
    return true;
  }
  return false;
}

/// What the root at the start of `path`, which is consumed, becomes.
std::optional<std::string> consumeRoot(StringRef &path, const ToolkitRoots &roots, bool mayBeInstalled) {
  if (StringRef reference = path.take_front(endOfReference(path, 0, "({")); reference.size() > 1) {
    auto known = roots.references.find(reference.str());
    if (known == roots.references.end()) return std::nullopt;
    path = path.drop_front(reference.size());
    return known->second;
  }
  return mayBeInstalled && consumeInstalledRoot(path) ? std::optional(roots.rocm) : std::nullopt;
}

/// ROCm has one folder of headers and one of libraries, where the toolkit has several.
StringRef consumeLayout(StringRef &path) {
  if (path.starts_with("//")) path = path.drop_front();
  for (StringRef target : {"/targets/x86_64-linux", "/targets/sbsa-linux", "/targets/aarch64-linux"})
    consumeFolder(path, target);
  if (consumeFolder(path, "/include")) {
    consumeFolder(path, "/cccl");
    return "/include";
  }
  if (!consumeFolder(path, "/lib64") && !consumeFolder(path, "/lib")) return "";
  consumeFolder(path, "/stubs");
  return "/lib";
}

} // namespace

std::string translatePaths(StringRef word, const ToolkitRoots &roots) {
  std::string result;
  while (!word.empty()) {
    StringRef before = result;
    bool startsPath = before.empty() || StringRef("\"'=,:; \t(`").contains(before.back()) || before.ends_with("-I") ||
                      before.ends_with("-L") || before.ends_with("-isystem");
    if (auto root = consumeRoot(word, roots, startsPath)) {
      result += *root;
      result += consumeLayout(word);
    } else {
      result += word.front();
      word = word.drop_front();
    }
  }
  return result;
}

bool isToolkitRoot(StringRef word, const ToolkitRoots &roots) {
  word = unquoted(word).rtrim('/');
  return consumeRoot(word, roots, true) && word.empty();
}

bool isRootVariable(StringRef name) {
  return isListed(
      "CUDA_HOME CUDA_PATH CUDA_ROOT CUDA_DIR CUDA_ROOT_DIR CUDA_INSTALL_PATH CUDA_INSTALL_DIR CUDAHOME "
      "CUDAPATH CUDAROOT CUDADIR CUDA_TOOLKIT_PATH CUDA_TOOLKIT_ROOT CUDA_TOOLKIT_ROOT_DIR CUDAToolkit_ROOT",
      name);
}

} // namespace hipshift::build
