#include "build/evaluation.h"

#include "build/cmake_syntax.h"
#include "core/files.h"
#include "project/command.h"
#include "project/text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace hipshift::build {
namespace {

using Arguments = std::span<const std::string>;

bool isTrue(StringRef value) {
  return !value.empty() && !isListed("0 OFF NO FALSE N IGNORE", value.upper()) && !value.ends_with("NOTFOUND");
}

bool isKeyword(StringRef word) { return isListed("PUBLIC PRIVATE INTERFACE SYSTEM BEFORE AFTER", word); }

class Evaluator {
public:
  FlagsBySource run(std::span<const std::string> paths) {
    for (const std::string &path : paths) read(path);
    for (const char *name : {"CMAKE_CXX_FLAGS", "CMAKE_CUDA_FLAGS", "CUDA_NVCC_FLAGS"})
      for (const std::string &item : splitAt(variables.lookup(name), ";"))
        common.append_range(preprocessorFlagsIn(splitCommand(item), folder));

    FlagsBySource flags;
    for (const Target &target : targets) {
      Strings all = common;
      all.append_range(target.flags);
      std::string spelled = llvm::join(all, " ");
      if (!budget.allows(spelled, 0)) break;
      // A list of sources that is not known is most often a glob.
      for (StringRef source : target.sources)
        if (budget.allows(spelled, 0))
          flags.try_emplace(source == unknownText ? "" : std::string(fileNameOf(source)), all);
    }
    if (!common.empty()) flags.try_emplace("", common);
    return flags;
  }

private:
  struct Target {
    Strings sources;
    Strings flags;
  };

  void read(const std::string &path) {
    Result<std::string> text = readText(path);
    if (!text) return;
    folder = parentOf(path);
    variables.try_emplace("CMAKE_SOURCE_DIR", folder);
    variables["CMAKE_CURRENT_SOURCE_DIR"] = variables["CMAKE_CURRENT_LIST_DIR"] = folder;
    Branches branches;
    for (const CMakeCommand &command : parseCMake(*text).value_or(std::vector<CMakeCommand>())) {
      if (command.is("if foreach while function macro"))
        branches.open(command.name == "if" ? decide(argumentsOf(command)) : std::nullopt);
      else if (command.is("elseif else"))
        branches.otherwise(command.name == "else" ? true : decide(argumentsOf(command)));
      else if (command.is("endif endforeach endwhile endfunction endmacro"))
        branches.close();
      else if (Strings arguments = branches.isTaken() ? argumentsOf(command) : Strings(); !arguments.empty())
        execute(command, arguments);
    }
  }

  void execute(const CMakeCommand &command, Arguments arguments) {
    const std::string &name = arguments.front();
    Arguments rest = arguments.subspan(1);
    if (command.name == "project") {
      variables["PROJECT_NAME"] = name;
      variables["PROJECT_SOURCE_DIR"] = variables[name + "_SOURCE_DIR"] = folder;
    } else if (command.name == "option") {
      variables.try_emplace(name, rest.size() > 1 ? rest[1] : "OFF");
    } else if (command.name == "set") {
      auto end = llvm::find(rest, "CACHE");
      bool keeps =
          command.has("PARENT_SCOPE") || (end != rest.end() && !command.has("FORCE") && variables.contains(name));
      if (!keeps) variables[name] = llvm::join(rest.begin(), end, ";");
    } else if (command.is("list string") && name == "APPEND" && !rest.empty()) {
      StringRef separator = command.name == "list" ? ";" : "";
      for (const std::string &item : rest.subspan(1)) variables[rest.front()] += (separator + item).str();
    } else if (command.is("add_executable add_library cuda_add_executable cuda_add_library target_sources")) {
      targetNamed(name).sources.append_range(rest);
    } else if (command.is("target_compile_definitions target_compile_options target_include_directories")) {
      targetNamed(name).flags.append_range(flagsOf(command, rest));
    } else if (command.is("add_definitions add_compile_definitions add_compile_options include_directories "
                          "cuda_include_directories")) {
      common.append_range(flagsOf(command, arguments));
    }
  }

  Target &targetNamed(const std::string &name) {
    auto [index, isNew] = targetIndices.try_emplace(name, targets.size());
    return isNew ? targets.emplace_back() : targets[index->second];
  }

  Strings flagsOf(const CMakeCommand &command, Arguments arguments) const {
    StringRef option = command.name.ends_with("directories")           ? "-I"
                       : command.name.ends_with("compile_definitions") ? "-D"
                                                                       : "";
    Strings words;
    for (StringRef word : arguments) {
      if (command.name == "add_definitions")
        words.append_range(splitCommand(word));
      else if (!isKeyword(word))
        words.push_back(word.starts_with(option) ? word.str() : (option + word).str());
    }
    return preprocessorFlagsIn(words, folder);
  }

  std::optional<bool> decide(Arguments words) const {
    bool isNegated = !words.empty() && words.front() == "NOT";
    words = words.subspan(isNegated);
    if (words.size() == 2 && words[0] == "DEFINED") return variables.contains(words[1]) != isNegated;
    bool compares = words.size() == 3 && words[1] == "STREQUAL";
    if (words.size() != 1 && !compares) return std::nullopt;
    const std::string &subject = words.front();
    bool isSet = variables.contains(subject);
    std::string value = isSet ? variables.lookup(subject) : subject;
    // CMake sets these by what it finds on the machine.
    if (StringRef(value).contains(unknownText) ||
        (!isSet && (subject.starts_with("CMAKE_") || subject.ends_with("_FOUND"))))
      return std::nullopt;
    return (compares ? value == words[2] : isSet ? isTrue(value) : isListed("1 ON YES TRUE Y", value)) != isNegated;
  }

  Strings argumentsOf(const CMakeCommand &command) {
    Strings arguments;
    for (const CMakeArgument &argument : command.arguments) {
      // A generator expression that spans arguments hides which of the rest count.
      if (argument.value.count("$<") > argument.value.count('>')) break;
      std::string value = expand(argument.value, 0);
      bool isWhole = argument.isQuoted() && (!command.name.contains('_') || !value.contains(';'));
      arguments.append_range(isWhole ? Strings{value} : splitAt(value, ";"));
    }
    return arguments;
  }

  std::string expand(StringRef text, int depth) {
    if (!budget.allows(text, depth)) return unknownText.str();
    std::string result;
    while (!text.empty()) {
      bool isEscaped = text.size() > 1 && text.consume_front("\\");
      StringRef piece = text.take_front(isEscaped ? 1 : endOfReference(text, 0, "{<"));
      result += piece.size() == 1 ? piece.str() : expandReference(piece.drop_back(), depth + 1);
      text = text.drop_front(piece.size());
    }
    return result;
  }

  /// `inner` lacks the closing bracket.
  std::string expandReference(StringRef inner, int depth) {
    if (inner.consume_front("$<BUILD_INTERFACE:") || inner.consume_front("$<$<COMPILE_LANGUAGE:CUDA>:"))
      return expand(inner, depth);
    auto variable = inner.consume_front("${") ? variables.find(expand(inner, depth)) : variables.end();
    return variable != variables.end() && budget.allows(variable->second, depth) ? variable->second : unknownText.str();
  }

  std::string folder;
  /// The build is one on Linux that has found CUDA.
  llvm::StringMap<std::string> variables{
      {"UNIX", "1"}, {"LINUX", "1"}, {"CUDA_FOUND", "1"}, {"CUDAToolkit_FOUND", "1"}, {"CMAKE_CUDA_COMPILER", "nvcc"}};
  Strings common;
  std::vector<Target> targets;
  llvm::StringMap<size_t> targetIndices;
  ExpansionBudget budget;
};

} // namespace

FlagsBySource evaluateCMakeLists(std::span<const std::string> paths) { return Evaluator().run(paths); }

} // namespace hipshift::build
