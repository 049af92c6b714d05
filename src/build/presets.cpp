#include "build/presets.h"

#include "build/flags.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift::build {
namespace {

struct JsonString {
  Range range; ///< Without its quotes.
  bool isKey = false;
};

std::vector<JsonString> stringsOf(StringRef text) {
  std::vector<JsonString> strings;
  for (size_t at = text.find('"'), end = 0; at != StringRef::npos; at = text.find('"', end + 1)) {
    for (end = at + 1; end < text.size() && text[end] != '"';) end += text[end] == '\\' ? 2 : 1;
    if (end < text.size()) strings.push_back({rangeOf(at + 1, end), text.substr(end + 1).ltrim().starts_with(":")});
  }
  return strings;
}

/// The compiler's variables stay, and go unused: CMake finds HIP's, and refuses hipcc.
std::string twinOfVariable(StringRef name) {
  if (name == "CMAKE_CUDA_ARCHITECTURES" || name == "CUDAARCHS") return "GPU_TARGETS";
  if (name == "CUDAFLAGS") return "HIPFLAGS";
  return !name.ends_with("COMPILER") && name.consume_front("CMAKE_CUDA_") ? "CMAKE_HIP_" + name.str() : "";
}

void portFlags(Editor &editor, Range value, const FlagContext &context) {
  Strings words = splitAt(editor[value], " ");
  auto [ported, problems] = translateFlags(words, context);
  for (Problem &problem : problems) editor.report(value.begin, std::move(problem));
  editor.result.writtenFlags.insert_range(ported);
  if (ported != words) editor.replace(value, llvm::join(ported, " "));
}

} // namespace

PortedBuild portPresets(const BuildFile &file, const BuildOptions &options) {
  Editor editor(file.text);
  std::string variable;
  StringRef key;
  for (JsonString string : stringsOf(file.text)) {
    if (string.isKey) {
      // A variable is a string, or an object with a type and a value.
      key = editor[string.range];
      if (!isListed("type value", key)) variable = twinOfVariable(key);
      if (!isListed("type value", key) && !variable.empty()) editor.replace(string.range, variable);
    } else if (key == "type") {
      continue;
    } else if (variable == "GPU_TARGETS") {
      editor.replace(string.range, options.targets.empty() ? "$penv{GPU_TARGETS}" : llvm::join(options.targets, ";"));
    } else if (variable.contains("FLAGS")) {
      portFlags(editor, string.range, {file.needs, options, true});
    }
  }
  return std::move(editor).finish();
}

} // namespace hipshift::build
