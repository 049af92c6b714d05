#include "build/evaluation.h"

#include "core/files.h"

#include <llvm/Support/FileSystem.h>

namespace hipshift::build {

Strings preprocessorFlagsIn(std::span<const std::string> words, const std::string &folder) {
  Strings flags;
  for (size_t at = 0; at < words.size(); ++at) {
    for (StringRef option : {"-D", "-U", "-I", "-isystem"}) {
      StringRef value = words[at];
      if (!value.consume_front(option)) continue;
      if (value.empty() && at + 1 < words.size() && !words[at + 1].starts_with('-')) value = words[at + 1];
      value.consume_front("=");
      if (value.empty() || value.contains(unknownText)) continue;
      if (option == "-D" || option == "-U")
        flags.push_back((option + value).str());
      else if (std::string path = resolvePath(value, folder); llvm::sys::fs::is_directory(path))
        flags.push_back(option.str() + path);
    }
  }
  return flags;
}

} // namespace hipshift::build
