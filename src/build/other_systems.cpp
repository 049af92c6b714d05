#include "build/other_systems.h"

#include "build/flags.h"
#include "build/libraries.h"
#include "build/toolkit_paths.h"
#include "core/format.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift::build {
namespace {

/// Words by which a build system turns CUDA on.
constexpr StringRef cudaRules = "CUDAExtension cuda_library cuda_binary cuda_objects cuda_args CudaCompile";

/// The words of all but comments, whatever the language.
std::vector<StringRef> wordsOf(StringRef text) {
  std::vector<StringRef> words;
  for (StringRef line : llvm::split(text, '\n')) {
    llvm::SmallVector<StringRef> pieces;
    if (!line.ltrim().starts_with("#")) llvm::SplitString(line, pieces, " \t\r\"'`()[]<>;\\");
    for (StringRef piece : pieces)
      if (!piece.trim(",:").empty()) words.push_back(piece.trim(",:"));
  }
  return words;
}

std::string twinOf(const FlagRewrite &rewrite) {
  if (rewrite.problem) return "has no twin";
  if (rewrite.architecture) return "-> --offload-arch=CARD";
  return rewrite.words.empty() ? "is not needed" : "-> " + llvm::join(rewrite.words, " ");
}

} // namespace

PortedBuild reviewOtherSystem(const BuildFile &file, const BuildOptions &options) {
  Editor editor(file.text);
  std::vector<StringRef> words = wordsOf(file.text);
  Strings texts(words.begin(), words.end());
  Strings changes;
  std::set<std::string> listed;
  bool namesSource = llvm::any_of(words, [](StringRef word) { return word.ends_with(".cu"); });
  std::optional<uint32_t> first;
  bool buildsCuda = false;
  for (size_t at = 0, count = 1; at < words.size(); at += std::exchange(count, 1)) {
    StringRef word = words[at];
    std::string change;
    std::optional<FlagRewrite> rewrite = translateFlag(std::span(texts).subspan(at), {file.needs, options});
    // Libraries are also named without -l, in quotes.
    bool isQuoted = word.begin() != editor.text.begin() && StringRef("\"'").contains(word.begin()[-1]);
    if (!rewrite && isQuoted && !word.equals_insensitive("cuda") && llvm::all_of(word, isNameCharacter))
      rewrite = translateFlag(Strings{"-l" + word.str()}, {file.needs, options});
    if (rewrite) {
      count = rewrite->count;
      change = formatted("{} {}", llvm::join(std::span(texts).subspan(at, count), " "), twinOf(*rewrite));
    } else if (namesNvcc(word.substr(word.find('=') + 1))) {
      change = "nvcc -> hipcc";
    } else if (isListed(cudaRules, word) || (word == "cuda" && isQuoted)) {
      change = formatted("what {} compiles must go to hipcc", word.str());
    }
    // A script that only installs the toolkit also names nvcc and the libraries.
    buildsCuda |= (rewrite && word.starts_with("-")) || isListed(cudaRules, word) || (!change.empty() && namesSource);
    if (std::string moved = translatePaths(word, {"$ROCM_PATH"}); change.empty() && moved != word)
      change = formatted("{} -> {}", word.str(), moved);
    if (change.empty() || !listed.insert(change).second) continue;
    changes.push_back(std::move(change));
    if (!first) first = rangeIn(file.text, word).begin;
  }
  if (buildsCuda && file.needs.libraries.contains(markerLibrary().name))
    changes.push_back(formatted("link -l{}", markerLibrary().name.str()));
  if (buildsCuda)
    editor.report(*first, {"build-system", "this file builds CUDA, and only CMake files and Makefiles are translated",
                           "change it by hand: " + llvm::join(changes, "; "), Severity::Warning});
  return std::move(editor).finish();
}

} // namespace hipshift::build
