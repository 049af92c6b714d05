#include "project/text.h"

#include "core/files.h"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/FileSystem.h>

namespace hipshift {
namespace {

/// Offsets are 32 bits wide, and a source near this size takes Clang minutes.
constexpr uint64_t largestText = uint64_t{128} << 20;

/// LLVM's parser recurses, with no limit of its own.
constexpr int deepestJson = 256;

bool isTooDeep(llvm::StringRef json) {
  int depth = 0;
  bool isInString = false;
  for (size_t at = 0; at < json.size() && depth <= deepestJson; at += json[at] == '\\' ? 2 : 1) {
    isInString ^= json[at] == '"';
    if (!isInString) depth += (json[at] == '[' || json[at] == '{') - (json[at] == ']' || json[at] == '}');
  }
  return depth > deepestJson;
}

} // namespace

Result<std::string> readText(const std::string &path) {
  auto refused = [&](std::string_view cause) { return failure("cannot translate '{}': {}", path, cause); };
  if (llvm::sys::fs::file_status status; !llvm::sys::fs::status(path, status)) {
    if (!llvm::sys::fs::is_regular_file(status)) return refused("it is not a plain file");
    if (status.getSize() > largestText) return refused("it is larger than the limit of 128 MiB");
  }
  Result<std::string> text = readFile(path);
  if (text && llvm::hasUTF16ByteOrderMark({text->data(), text->size()}))
    return refused("it is UTF-16; save it as UTF-8");
  if (text && text->contains('\0')) return refused("it is a binary file");
  return text;
}

llvm::StringRef withoutByteOrderMark(llvm::StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  return text;
}

Result<llvm::json::Value> parseJson(llvm::StringRef text, const std::string &path) {
  if (isTooDeep(text)) return failure("'{}' nests deeper than the limit of {}", path, deepestJson);
  auto json = llvm::json::parse(withoutByteOrderMark(text));
  if (!json) return failure("'{}' is not valid JSON: {}", path, llvm::toString(json.takeError()));
  return std::move(*json);
}

} // namespace hipshift
