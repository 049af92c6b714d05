#include "core/temporary_files.h"

#include "core/files.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include <algorithm>

namespace hipshift {

bool isTemporaryFile(std::string_view path) {
  return std::ranges::equal(temporaryFileModel, fileNameOf(path), [](char model, char character) {
    return model == '%' ? llvm::isHexDigit(character) : model == character;
  });
}

std::vector<std::string> temporaryFilesIn(const std::string &folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (llvm::sys::fs::directory_iterator entry(folder, error, false), end; !error && entry != end;
       entry.increment(error))
    if (isTemporaryFile(entry->path())) paths.push_back(entry->path());
  return paths;
}

} // namespace hipshift
