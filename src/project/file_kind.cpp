#include "project/file_kind.h"

#include "core/lines.h"
#include "project/nesting.h"
#include "project/text.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace hipshift {

std::optional<Language> languageOfSuffix(std::string_view path) {
  llvm::StringRef suffix = llvm::sys::path::extension(path);
  if (suffix == ".cu") return Language::Cuda;
  if (suffix == ".c") return Language::C;
  if (llvm::is_contained({".cpp", ".cc", ".cxx", ".c++", ".C"}, suffix)) return Language::Cxx;
  return std::nullopt;
}

bool hasHeaderSuffix(std::string_view path) {
  return llvm::is_contained(
      {".h", ".cuh", ".hpp", ".hh", ".hxx", ".h++", ".H", ".hu", ".inl", ".inc", ".ipp", ".tpp", ".tcc", ".txx"},
      llvm::sys::path::extension(path));
}

bool isSourceTemplate(std::string_view path) {
  llvm::StringRef made = path;
  return (made.consume_back(".in") || made.consume_back(".cmake")) && (languageOfSuffix(made) || hasHeaderSuffix(made));
}

Result<std::string> readSource(const std::string &path) {
  Result<std::string> text = readText(path);
  if (std::optional<uint32_t> offset = text ? findExcessNesting(*text) : std::nullopt)
    return failure("cannot translate '{}': line {} nests deeper than the limit of {}", path,
                   Lines(*text).lineOf(*offset), deepestSourceNesting);
  return text;
}

} // namespace hipshift
