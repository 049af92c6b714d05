#include "build/compile_database.h"

#include "build/flags.h"
#include "build/toolkit_paths.h"
#include "core/files.h"
#include "project/command.h"
#include "project/text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

namespace hipshift::build {
namespace {

namespace json = llvm::json;

class EntryPorter {
public:
  EntryPorter(const BuildFile &file, const Relocation &relocate, const BuildOptions &options, json::Object &entry)
      : file(file), relocate(relocate), options(options), entry(entry),
        directory(resolvePath(entry.getString("directory").value_or("."), parentOf(file.path))) {}

  void run() {
    Strings words = splitCommand(entry.getString("command").value_or(""));
    if (const json::Array *arguments = entry.getArray("arguments")) {
      words.clear();
      for (const json::Value &argument : *arguments) words.emplace_back(argument.getAsString().value_or(""));
    }
    std::optional<StringRef> source = entry.getString("file");
    if (words.empty() || !source) return;
    Strings ported = translate(withOptionsFiles(words), *source);
    entry["file"] = moved(*source);
    if (auto mirrored = relocate(directory); mirrored && mirrored != directory) entry["directory"] = *mirrored;
    if (ported == words) return;
    entry.erase("command");
    entry["arguments"] = json::Array(ported);
  }

private:
  /// CMake keeps the include folders in such a file, where they could not be moved.
  Strings withOptionsFiles(const Strings &words) const {
    Strings all;
    for (size_t at = 0; at < words.size(); ++at) {
      auto [name, value] = StringRef(words[at]).split('=');
      bool isSeparate = value.empty() && at + 1 < words.size();
      Result<Strings> read =
          isListed("--options-file -optf", name)
              ? readOptionsFile(resolvePath(isSeparate ? StringRef(words[at + 1]) : value, directory))
              : failure("no options file");
      all.append_range(read.value_or(Strings{words[at]}));
      at += read && isSeparate;
    }
    return all;
  }

  std::string moved(StringRef path) const {
    if (!path.starts_with("/") && relocate(directory)) return path.str();
    std::string resolved = resolvePath(path, directory);
    std::optional<std::string> mirrored = relocate(resolved);
    return mirrored && mirrored != resolved ? *mirrored : path.str();
  }

  Strings translate(Strings words, StringRef source) const {
    bool isNvcc = llvm::any_of(words, namesNvcc);
    bool usesToolkit = false;
    for (std::string &word : words) {
      std::string inRocm = namesNvcc(word) ? "hipcc" : translatePaths(word, {"/opt/rocm"});
      usesToolkit |= std::exchange(word, inRocm) != inRocm;
    }
    Strings ported = translateFlags(words, {file.needs, options, isNvcc}).words;
    for (size_t at = 1; at < ported.size(); ++at) {
      bool isPath = isListed("-c -I -isystem -iquote -include", ported[at - 1]) && !ported[at].starts_with("-");
      if (isPath || ported[at] == source)
        ported[at] = moved(ported[at]);
      else if (ported[at].starts_with("-I") && ported[at].size() > 2)
        ported[at] = "-I" + moved(ported[at].substr(2));
    }
    if (isNvcc)
      for (const std::string &target : options.targets) ported.push_back("--offload-arch=" + target);
    else if (usesToolkit)
      ported.push_back(platformFlag.str());
    return ported;
  }

  const BuildFile &file;
  const Relocation &relocate;
  const BuildOptions &options;
  json::Object &entry;
  std::string directory;
};

} // namespace

PortedBuild portDatabase(const BuildFile &file, const Relocation &relocate, const BuildOptions &options) {
  Result<json::Value> original = parseJson(file.text, file.path);
  if (!original || !original->getAsArray()) return {file.text};
  json::Value ported = *original;
  for (json::Value &entry : *ported.getAsArray())
    if (json::Object *object = entry.getAsObject()) EntryPorter(file, relocate, options, *object).run();
  return {ported == *original ? file.text : llvm::formatv("{0:2}\n", ported).str()};
}

} // namespace hipshift::build
