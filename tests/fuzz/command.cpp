#include "fuzz.h"

#include "build/flags.h"
#include "project/command.h"

#include <llvm/ADT/STLExtras.h>

using namespace hipshift;

void fuzz(llvm::StringRef text) {
  std::vector<std::string> words = splitCommand(text);
  for (const Unit &unit : normaliseCommand(words, "/project").value_or(std::vector<Unit>())) {
    require(unit.file.starts_with('/'), "a source's path is absolute");
    for (const std::string &folder : llvm::concat<const std::string>(unit.includeDirs, unit.quoteDirs, unit.systemDirs))
      require(folder.starts_with('/'), "an include folder is absolute, and so cannot pass for an option");
  }
  for (bool isNvcc : {false, true})
    for (std::span<const std::string> rest = words; !rest.empty(); rest = rest.subspan(1))
      if (auto rewrite = build::translateFlag(rest, {{.cxx17 = true}, {}, isNvcc}))
        require(rewrite->count > 0 && rewrite->count <= rest.size(), "a flag takes some of the words that are there");
}
