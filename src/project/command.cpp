#include "project/command.h"

#include "core/files.h"
#include "project/file_kind.h"
#include "project/text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/StringSaver.h>

#include <deque>

namespace hipshift {
namespace {

using llvm::StringRef;

/// Options files may name each other, so there is a limit.
constexpr int mostOptionsFiles = 64;

bool isLauncher(StringRef word) {
  return llvm::is_contained({"ccache", "sccache", "distcc", "icecc", "buildcache", "env", "time", "nice"},
                            StringRef(fileNameOf(word))) ||
         (word.contains('=') && !word.starts_with('-'));
}

/// Options that mean nothing to a parse, but whose value must not be taken for a source or an option.
bool takesIgnoredValue(StringRef option) {
  return llvm::is_contained({"-o",
                             "--output-file",
                             "-odir",
                             "--output-directory",
                             "-MF",
                             "-MT",
                             "-MQ",
                             "--dependency-output",
                             "--dependency-target-name",
                             "-Xptxas",
                             "--ptxas-options",
                             "-Xlinker",
                             "--linker-options",
                             "-Xnvlink",
                             "--nvlink-options",
                             "-Xfatbin",
                             "-Xcudafe",
                             "-Xcicc",
                             "-Xarchive",
                             "-Xassembler",
                             "-Xclang",
                             "-mllvm",
                             "-include-pch",
                             "-keep-dir",
                             "--keep-dir",
                             "-L",
                             "-l",
                             "-Xcuda-ptxas"},
                            option);
}

/// nvcc's lists are separated by commas, which a backslash or quotes protect.
std::vector<std::string> splitList(StringRef list) {
  std::vector<std::string> items(1);
  int depth = 0;
  bool isQuoted = false;
  for (size_t at = 0; at < list.size(); ++at) {
    char character = list[at];
    isQuoted ^= character == '"';
    depth += (character == '(') - (character == ')');
    if (list.substr(at).starts_with("\\,"))
      items.back() += list[++at];
    else if (character == ',' && !isQuoted && depth == 0)
      items.emplace_back();
    else
      items.back() += character;
  }
  std::erase(items, "");
  return items;
}

/// The highest architecture in text such as `arch=compute_80,code=[sm_80,sm_90a]`, as `__CUDA_ARCH__`.
uint32_t highestArch(StringRef text) {
  uint32_t highest = 0;
  for (StringRef prefix : {"compute_", "sm_"}) {
    for (StringRef rest = text; !(rest = rest.split(prefix).second).empty();) {
      uint32_t number = 0;
      if (!rest.consumeInteger(10, number)) highest = std::max(highest, number * 10);
    }
    if (highest) break; // Real architectures only run what was compiled for the virtual one.
  }
  return highest;
}

void dropRepeats(std::vector<std::string> &paths) {
  llvm::StringSet<> seen;
  std::erase_if(paths, [&](const std::string &path) { return !seen.insert(path).second; });
}

class Reader {
public:
  Reader(Unit &unit, std::span<const std::string> flags, const std::string &directory, bool isNvcc)
      : unit(unit), words(flags.begin(), flags.end()), directory(directory), isNvcc(isNvcc) {}

  struct SourceFile {
    std::string path;
    std::optional<Language> language;
  };
  std::vector<SourceFile> sources;
  std::optional<Language> language; ///< The last `-x`.

  Result<> read() {
    while (!words.empty()) {
      word = std::move(words.front());
      words.pop_front();
      if (auto files = word.starts_with('@') ? std::optional(word.substr(1)) : value("-optf", "--options-file")) {
        if (auto included = includeOptionsFiles(*files); !included) return included;
      } else if (!word.starts_with('-')) {
        if (languageOfSuffix(word) || (language && !word.ends_with(".o"))) sources.push_back({path(word), language});
      } else if (takesIgnoredValue(word)) {
        next();
      } else if (!readPaths() && !readMacros() && !readLanguage() && !readHostOptions()) {
        readMeaningfulFlag();
      }
    }
    for (auto *paths : {&unit.includeDirs, &unit.quoteDirs, &unit.systemDirs}) dropRepeats(*paths);
    return {};
  }

private:
  std::string next() {
    if (words.empty()) return {};
    std::string value = std::move(words.front());
    words.pop_front();
    return value;
  }

  /// The value of the current word if it is one of these options, after a space, a `=` or, if `joins`, nothing.
  std::optional<std::string> value(StringRef shortName, StringRef longName = "", bool joins = false) {
    for (StringRef name : {shortName, longName}) {
      StringRef rest = word;
      if (name.empty() || !rest.consume_front(name)) continue;
      if (rest.empty()) return next();
      if (rest.consume_front("=") || (joins && name == shortName)) return rest.str();
    }
    return std::nullopt;
  }

  std::vector<std::string> items(const std::string &list) const { return isNvcc ? splitList(list) : std::vector{list}; }
  std::string path(StringRef spelled) const { return resolvePath(spelled.trim('"'), directory); }

  bool readPathsInto(std::vector<std::string> &paths, StringRef shortName, StringRef longName = "") {
    auto list = value(shortName, longName, true);
    for (const std::string &item : list ? items(*list) : std::vector<std::string>()) paths.push_back(path(item));
    return list.has_value();
  }

  bool readPaths() {
    if (auto list = value("-include", "--pre-include")) {
      // One that is not in the working folder is looked up like a quoted include.
      for (const std::string &item : items(*list))
        unit.forcedIncludes.push_back(llvm::sys::fs::exists(path(item)) ? path(item) : item);
      return true;
    }
    return readPathsInto(unit.includeDirs, "-I", "--include-path") || readPathsInto(unit.quoteDirs, "-iquote") ||
           readPathsInto(unit.systemDirs, "-isystem", "--system-include") ||
           readPathsInto(unit.systemDirs, "-idirafter");
  }

  bool readMacros() {
    bool undefines = false;
    auto list = value("-D", "--define-macro", true);
    if (!list) undefines = (list = value("-U", "--undefine-macro", true)).has_value();
    if (word.starts_with("-fopenmp")) list = "_OPENMP=201511";
    if (!list) return false;
    for (const std::string &item : items(*list)) {
      auto [name, text] = StringRef(item).split('=');
      unit.macros.push_back({name.str(), item.contains('=') ? text.split('\n').first.str() : "1", undefines});
    }
    return true;
  }

  bool readLanguage() {
    if (auto standard = value("-std", "--std")) {
      unit.standard = *standard;
    } else if (auto name = value("-x", "--x", !isNvcc || word == "-xcu")) {
      language = *name == "cu" || *name == "cuda" ? std::optional(Language::Cuda)
                 : *name == "c"                   ? std::optional(Language::C)
                 : *name == "c++"                 ? std::optional(Language::Cxx)
                                                  : std::nullopt;
    } else {
      auto arch = value("-arch", "--gpu-architecture");
      if (!arch) arch = value("-gencode", "--generate-code");
      if (!arch) arch = value("--cuda-gpu-arch", "--offload-arch");
      if (!arch) return false;
      unit.arch = std::max(unit.arch, highestArch(*arch));
    }
    return true;
  }

  bool readHostOptions() {
    if (auto compiler = value("-ccbin", "--compiler-bindir")) {
      unit.hostCompiler = *compiler;
    } else if (auto list = value("-Xcompiler", "--compiler-options")) {
      std::vector<std::string> flags;
      for (const std::string &item : splitList(StringRef(*list).trim('"'))) flags.append_range(splitCommand(item));
      // No host compiler takes these, and each would have the rest split once more.
      std::erase_if(flags,
                    [](StringRef flag) { return flag.starts_with("-Xcompiler") || flag.starts_with("--compiler-"); });
      words.prepend_range(flags);
    } else {
      return false;
    }
    return true;
  }

  void readMeaningfulFlag() {
    unit.warningsAreErrors |= word == "-Werror" || word.contains("all-warnings");
    if (word == "--use_fast_math" || word == "-use_fast_math") unit.meaningfulFlags.emplace_back("use_fast_math");
    for (StringRef name : {"fmad", "ftz", "default-stream"})
      if (auto setting = value(("-" + name).str(), ("--" + name).str()))
        unit.meaningfulFlags.push_back(formatted("{}={}", name.str(), *setting));
  }

  Result<> includeOptionsFiles(const std::string &list) {
    std::vector<std::string> flags;
    for (const std::string &file : splitList(list)) {
      if (++optionsFiles > mostOptionsFiles)
        return failure("the options file '{}' includes itself, or is past the limit of {}", file, mostOptionsFiles);
      auto read = readOptionsFile(path(file));
      if (!read) return std::unexpected(read.error());
      flags.append_range(*read);
    }
    words.prepend_range(flags);
    return {};
  }

  Unit &unit;
  std::deque<std::string> words;
  std::string word;
  const std::string &directory;
  bool isNvcc;
  int optionsFiles = 0;
};

/// One command may give C and C++ sources the same `-std`.
void dropForeignStandard(Unit &unit) {
  if (unit.standard.contains("++") == (unit.language == Language::C)) unit.standard.clear();
}

} // namespace

std::vector<std::string> splitCommand(std::string_view command) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  llvm::SmallVector<const char *> words;
  llvm::cl::TokenizeGNUCommandLine(command, saver, words);
  return {words.begin(), words.end()};
}

Result<std::vector<std::string>> readOptionsFile(const std::string &path) {
  if (!llvm::sys::fs::is_regular_file(path)) return failure("cannot read the options file '{}'", path);
  return readText(path).transform([](const std::string &text) { return splitCommand(withoutByteOrderMark(text)); });
}

Result<std::vector<Unit>> normaliseCommand(std::span<const std::string> words, const std::string &directory) {
  while (!words.empty() && isLauncher(words.front())) words = words.subspan(1);
  if (words.empty()) return failure("the command is empty");
  std::string_view compiler = fileNameOf(words.front());
  bool isNvcc = compiler.contains("nvcc");

  Unit common{.hostCompiler = isNvcc ? "" : words.front()};
  Reader reader(common, words.subspan(1), directory, isNvcc);
  if (auto read = reader.read(); !read) return std::unexpected(read.error());

  std::vector<Unit> units;
  for (const auto &source : reader.sources) {
    // nvcc's -x holds for all its sources; GCC's for those that follow.
    std::optional<Language> named = isNvcc ? reader.language : source.language;
    Unit &unit = units.emplace_back(common);
    unit.file = source.path;
    unit.language = named.value_or(languageOfSuffix(source.path).value_or(Language::Cxx));
    if (!named && unit.language == Language::C && compiler.contains("++")) unit.language = Language::Cxx;
    dropForeignStandard(unit);
  }
  return units;
}

Result<> addFlags(Unit &unit, std::span<const std::string> flags, const std::string &directory) {
  std::string standard = unit.standard;
  Reader reader(unit, flags, directory, /*isNvcc=*/false);
  Result<> read = reader.read();
  unit.language = reader.language.value_or(unit.language);
  dropForeignStandard(unit);
  if (unit.standard.empty()) unit.standard = standard;
  return read;
}

} // namespace hipshift
