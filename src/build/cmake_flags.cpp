#include "build/cmake_context.h"

#include "build/flags.h"
#include "build/toolkit_paths.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <ranges>

namespace hipshift::build {
namespace {

class FlagPorter {
public:
  FlagPorter(CMakeContext &context, const CMakeCommand &command)
      : context(context), editor(context.editor), command(command), words(cmakeWordsOf(editor.text, command)) {}

  void run() {
    joinQuotedValues();
    for (const CMakeWord &word : words) {
      texts.push_back(withPaths(word));
      ++wordsLeftIn[word.argument];
    }
    if (isCondition(command) || command.is("file install add_test project function macro")) return;
    for (size_t at = 0; at < words.size();) at += portWord(at);
  }

private:
  /// In `-Xcompiler "-O2 -Wall"`, all of the second argument is the value.
  void joinQuotedValues() {
    for (size_t at = 1; at < words.size(); ++at) {
      const CMakeArgument &argument = *words[at].argument;
      StringRef flag = editor[words[at - 1].range];
      if (!(flag.starts_with("-X") || flag.ends_with("-options")) || flag.contains('=') ||
          !words[at - 1].isWholeArgument() || argument.value.find_first_of(";<") != StringRef::npos)
        continue;
      words[at].range = argument.inner;
      auto next = words.begin() + at + 1;
      words.erase(next,
                  std::find_if(next, words.end(), [&](const CMakeWord &word) { return word.argument != &argument; }));
    }
  }

  std::string withPaths(const CMakeWord &word) {
    std::string renamed = editor.take(word.range);
    ToolkitRoots roots{"${ROCM_PATH}"};
    if (renamed != editor[word.range]) roots.references[roots.rocm] = roots.rocm;
    std::string ported = translatePaths(renamed, roots);
    context.required.module |= ported != renamed;
    if (ported != editor[word.range]) editor.replace(word.range, ported);
    return ported;
  }

  bool runsPrograms() const { return command.is("add_custom_command add_custom_target execute_process"); }
  bool links() const { return command.name.ends_with("link_libraries"); }
  bool takesOptions() const { return command.name.ends_with("_options") || command.name == "add_definitions"; }

  bool holdsNvccFlags() const {
    StringRef variable = command.assigned();
    return takesOptions() || command.name.contains("propert") || command.name.starts_with("cuda_") ||
           ((variable.contains_insensitive("cuda") || variable.contains_insensitive("nvcc")) &&
            (variable.contains_insensitive("flags") || variable.contains_insensitive("opt")));
  }

  /// Returns how many words it has seen to.
  size_t portWord(size_t at) {
    if (runsPrograms() && portProgram(at)) return 1;
    if (command.name.starts_with("find_") && portSearched(at)) return 1;
    if ((links() || command.assigned().contains_insensitive("lib")) && portLibrary(at)) return 1;
    bool isGroupsLast = at + 1 == words.size() || words[at + 1].group != words[at].group;
    std::optional<FlagRewrite> rewrite =
        translateFlag(std::span(texts).subspan(at, isGroupsLast ? 1 : 2),
                      {context.file.needs, context.options, followsNvcc || words[at].isForCuda || holdsNvccFlags()});
    if (!rewrite) return 1;
    if (rewrite->problem) editor.report(words[at].range.begin, *rewrite->problem);
    if (rewrite->isKept) return 1;

    // CMake passes the architectures by itself, and `portProgram` sees to a command that calls the compiler.
    for (StringRef variable : rewrite->architecture ? context.architectureLoops : std::set<StringRef>())
      if (std::string read = ("${" + variable + "}").str(); rewrite->architecture->contains(read))
        rewrite->words = {"--offload-arch=" + read};
    if (texts[at].contains("compiler") && llvm::any_of(rewrite->words, [&](StringRef word) {
          return word.contains("${") && context.project.mayRelaxArithmetic(word);
        }))
      editor.report(words[at].range.begin,
                    {"build-option",
                     "these flags may turn on fast math, which was for host code and now reaches device code too",
                     "put -Xarch_host before that flag where it goes to the HIP compiler"});
    editor.result.writtenFlags.insert_range(rewrite->words);
    if (!rewrite->words.empty()) write(words[at], rewrite->words);
    for (size_t gone = at + !rewrite->words.empty(); gone < at + rewrite->count; ++gone) remove(words[gone]);
    return rewrite->count;
  }

  bool portProgram(size_t at) {
    StringRef word = texts[at];
    if (isListed("COMMAND COMMENT DEPENDS WORKING_DIRECTORY && |", word)) followsNvcc = false;
    if (namesVendorTool(word)) editor.report(words[at].range.begin, vendorTool(word));
    if (auto [folder, file] = editor[words[at].range].split("}/");
        folder.starts_with("${CUDA") && folder.contains("INCLUDE") && !file.empty())
      editor.report(words[at].range.begin,
                    {"build-script", "this command takes a header of the toolkit, which ROCm does not have there",
                     "take ROCm's twin instead, or leave it out"});
    bool wasNvcc = word == "${CMAKE_HIP_COMPILER}" && word != editor[words[at].range];
    if (!wasNvcc && !namesNvcc(word)) return false;
    followsNvcc = true;
    Strings compiler{"${CMAKE_HIP_COMPILER}"};
    auto rest = std::span(texts).subspan(at + 1) |
                std::views::take_while([](StringRef each) { return each != "COMMAND" && !namesNvcc(each); });
    auto has = [&](auto test) { return std::ranges::any_of(rest, test); };
    if (has([](StringRef each) { return isListed("--version -V", each); })) {
      editor.report(words[at].range.begin, {"build-script", "this reads nvcc's version, and Clang prints another text",
                                            "use ${HIPSHIFT_CUDA_VERSION}", Severity::Warning});
    } else {
      // Clang would take a .cu file for CUDA.
      if (!has([](StringRef each) {
            return isListed("-dlink --device-link -lib --lib", each) || each.ends_with(".o");
          }) ||
          has([](StringRef each) { return isListed("-c -dc", each); }))
        compiler.append_range(Strings{"-x", "hip"});
      compiler.emplace_back("${HIPSHIFT_OFFLOAD_FLAGS}");
    }
    context.required.module = true;
    write(words[at], compiler);
    return true;
  }

  /// The name after `find_library`, `find_path` or `find_program`.
  bool portSearched(size_t at) {
    StringRef name = texts[at];
    isPastNames |= isListed("HINTS PATHS PATH_SUFFIXES DOC", name);
    if (at == 0 || isPastNames) return false;
    std::string twin = command.name == "find_program" && name == "nvcc" ? "hipcc" : twinOfHeader(name).str();
    if (command.name == "find_library") {
      if (!libraryNameIn(name).empty()) name = libraryNameIn(name);
      auto twins = twinsOf(name, context.file.needs, context.options.useRoc);
      if (twins && twins->empty()) editor.report(words[at].range.begin, missingTwin(name));
      if (twins && !twins->empty()) twin = twins->front()->name;
    }
    if (twin.empty()) return false;
    context.required.module = true;
    editor.replace(words[at].range, std::move(twin));
    return true;
  }

  /// By its bare name, which only a target can stand for where ROCm is not on the linker's path.
  bool portLibrary(size_t at) {
    StringRef name = texts[at];
    size_t firstValue = command.name == "link_libraries" ? 0 : command.is("list string") ? 2 : 1;
    bool isOwn = at < firstValue || context.project.targets.contains(name);
    if (!(links() && name.consume_front("-l")) && (isOwn || name == "toolkit" || name.starts_with("CU"))) return false;
    Strings targets = context.targetsFor(name, words[at].range.begin, /*mayLackRuntime=*/true);
    if (!targets.empty()) write(words[at], targets);
    return !targets.empty();
  }

  /// Whether blanks separate the flags here, rather than semicolons.
  bool isInString(const CMakeWord &word) const {
    StringRef variable = command.assigned();
    size_t index = word.argument - command.arguments.data();
    if (word.isInShell || command.name == "string" || (variable.starts_with("CMAKE_") && variable.contains("_FLAGS")))
      return true;
    if (index > 0 && isListed("COMPILE_FLAGS LINK_FLAGS", command[index - 1])) return true;
    return word.argument->isQuoted() && !takesOptions() && !word.argument->value.contains(';') &&
           (word.argument->value.contains(' ') || context.project.readInStrings.contains(variable));
  }

  void write(const CMakeWord &word, const Strings &flags) {
    bool isQuoted = word.argument->isQuoted();
    bool isAlone = word.isWholeArgument() && !word.isExpression;
    if (isInString(word)) {
      std::string joined = llvm::join(flags, isQuoted || isAlone ? " " : "\\ ");
      return editor.replace(word.range, !isQuoted && isAlone && flags.size() > 1 ? '"' + joined + '"' : joined);
    }
    // CMake drops an option that repeats, unless SHELL: ties it to its value.
    bool isOptionList = !runsPrograms() && !command.assigned().starts_with("CUDA_NVCC_FLAGS");
    bool isOneValue = command.name.ends_with("_properties");
    Strings items;
    for (size_t at = 0; at < flags.size(); ++at) {
      if (!isOptionList || !takesNextWord(flags[at]) || at + 1 == flags.size()) {
        items.push_back(flags[at]);
        continue;
      }
      bool getsQuotes = isAlone && !isQuoted && !isOneValue;
      std::string tied = "SHELL:" + flags[at] + (isQuoted || getsQuotes ? " " : "\\ ") + flags[at + 1];
      items.push_back(getsQuotes ? '"' + tied + '"' : tied);
      ++at;
    }
    if (isAlone && isQuoted && (runsPrograms() || takesOptions() || links() || command.name == "list"))
      return editor.replace(word.range, llvm::join(items, "\" \""));
    std::string joined = llvm::join(items, isAlone && !isQuoted && !isOneValue ? " " : ";");
    editor.replace(word.range, isAlone && !isQuoted && isOneValue && items.size() > 1 ? '"' + joined + '"' : joined);
  }

  void remove(const CMakeWord &word) {
    bool isValue = command.name.ends_with("_properties") || (command.name == "set" && command.arguments.size() == 2);
    if (word.isWholeArgument() && isValue)
      editor.replace(word.argument->range, "\"\"");
    else
      editor.removeWord(word.isWholeArgument() ? word.argument->range : word.range);

    // A generator expression goes with the last of its words.
    StringRef all = word.argument->value;
    if (--wordsLeftIn[word.argument] == 0 && !isValue && all.starts_with("$<") && endOfReference(all, 0) == all.size())
      editor.removeWord(word.argument->range);
  }

  CMakeContext &context;
  Editor &editor;
  const CMakeCommand &command;
  std::vector<CMakeWord> words;
  Strings texts;
  std::map<const CMakeArgument *, int> wordsLeftIn;
  bool followsNvcc = false;
  bool isPastNames = false;
};

} // namespace

void portFlags(CMakeContext &context, const CMakeCommand &command) { FlagPorter(context, command).run(); }

} // namespace hipshift::build
