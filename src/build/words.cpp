#include "build/words.h"

#include "project/text.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift::build {

bool nestsTooDeeply(StringRef statement) {
  int depth = 0;
  for (size_t at = 1; at < statement.size() && depth <= deepestNesting; ++at) {
    if (statement[at - 1] == '$' && StringRef("({<").contains(statement[at])) ++depth;
    if (depth > 0 && StringRef(")}>").contains(statement[at])) --depth;
  }
  return depth > deepestNesting;
}

bool isListed(StringRef list, StringRef name) {
  return !name.empty() && llvm::is_contained(llvm::split(list, ' '), name);
}

bool isNameCharacter(char character) { return llvm::isAlnum(character) || character == '_'; }

uint32_t startOf(StringRef text) { return text.size() - withoutByteOrderMark(text).size(); }

size_t endOfReference(StringRef text, size_t at, StringRef openers) {
  if (at + 1 >= text.size() || text[at] != '$' || !openers.contains(text[at + 1])) return at + 1;
  char opener = text[at + 1];
  char closer = opener == '(' ? ')' : opener == '{' ? '}' : '>';
  int depth = 0;
  for (size_t end = at + 1; end < text.size() && depth <= deepestNesting; ++end) {
    depth += (text[end] == opener) - (text[end] == closer);
    if (depth == 0) return end + 1;
  }
  return at + 1;
}

Strings splitAt(StringRef text, StringRef separators) {
  Strings pieces(1);
  for (size_t at = 0, end = 0; at < text.size(); at = end) {
    end = endOfReference(text, at);
    if (separators.contains(text[at]))
      pieces.emplace_back();
    else
      pieces.back() += text.slice(at, end);
  }
  std::erase(pieces, "");
  return pieces;
}

StringRef unquoted(StringRef word) {
  for (StringRef quote : {"\\\"", "\"", "'"})
    if (StringRef inner = word; inner.consume_front(quote) && inner.consume_back(quote) && !inner.contains(quote))
      return inner;
  return word;
}

bool namesNvcc(StringRef word) {
  word = unquoted(word);
  word.consume_back(".exe");
  return word.consume_back("nvcc") && (word.empty() || (word.ends_with("/") && !word.starts_with("-")));
}

bool namesVendorTool(StringRef word) {
  return isListed("nvidia-smi __nvcc_device_query cuobjdump nvdisasm ptxas nvlink fatbinary nvprune bin2c",
                  word.substr(word.find_last_of("/`") + 1));
}

} // namespace hipshift::build
