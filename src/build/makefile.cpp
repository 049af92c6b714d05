#include "build/makefile.h"

#include "build/flags.h"
#include "build/libraries.h"
#include "core/format.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift::build {
namespace {

using Kind = MakeStatement::Kind;
using Words = std::span<const Range>;

constexpr StringRef rocmDefault = "ROCM_PATH ?= /opt/rocm";

bool namesHostCompiler(StringRef word) {
  return isListed("cc c++ gcc g++ clang clang++ mpicc mpicxx mpic++", word.split('-').first);
}

class Porter {
public:
  Porter(const BuildFile &file, Makefiles &makefiles, const BuildOptions &options)
      : file(file), makefile(makefiles[file]), options(options), variables(makefiles.variablesOf(makefile)),
        editor(file.text) {}

  PortedBuild run() && {
    for (const MakeStatement &statement : makefile.statements) {
      if (nestsTooDeeply(editor[statement.range])) return refuseNesting(file.text, statement.range);
      editor.isConditional = statement.isConditional;
      port(statement);
      std::string ported = editor.take(statement.range);
      noteUses(statement, ported);
      editor.replace(statement.range, std::move(ported));
    }
    addDefaults();
    return std::move(editor).finish();
  }

private:
  void port(const MakeStatement &statement) {
    switch (statement.kind) {
    case Kind::Assignment: return portAssignment(statement);
    case Kind::Recipe:
      for (const std::vector<Range> &command : shellCommandsOf(file.text, statement.value)) {
        portCommand(command, variables.holdsNvccFlags(editor[statement.name]));
        if (statement.prerequisites.begin) completeCommand(command, editor[statement.prerequisites]);
      }
      return;
    case Kind::Comparison:
      for (Range side : comparedIn(file.text, statement.value)) portWords(makeWordsOf(file.text, side), false);
      return;
    case Kind::DefinedTest:
      if (variables.isRenamedRoot(editor[statement.value])) editor.replace(statement.value, "ROCM_PATH");
      return;
    case Kind::Rule:
    case Kind::Include: return portPaths(statement.range);
    case Kind::Else:
    case Kind::End: return;
    case Kind::Other: return portWords(makeWordsOf(file.text, statement.value), false);
    }
  }

  void portAssignment(const MakeStatement &statement) {
    StringRef name = editor[statement.name];
    if (variables.isRenamedRoot(name))
      editor.replace({statement.name.begin, statement.range.end}, rocmDefault.str());
    else if (variables.holdsArchitecture(name))
      editor.replace(statement.value, "$(GPU_TARGETS)");
    else if (editor[statement.assigner] == "!=")
      portShell(statement.value);
    else
      portCommand(makeWordsOf(file.text, statement.value), variables.holdsNvccFlags(name));
  }

  void portShell(Range line) {
    for (const std::vector<Range> &command : shellCommandsOf(file.text, line)) portCommand(command, false);
  }

  bool printsText(Words command) const { return isListed("echo printf", editor[command.front()]); }

  Words::iterator findCompiler(Words command) const {
    return llvm::find_if(command, [&](Range word) { return variables.isCompiler(editor[word]); });
  }

  void portCommand(Words command, bool isNvcc) {
    if (command.empty()) return;
    written.clear();
    if (printsText(command)) return portPaths({command.front().begin, command.back().end});
    auto compiler = findCompiler(command);
    portWords({command.begin(), compiler}, isNvcc);
    portWords({compiler, command.end()}, true);
    if (compiler != command.end() && compiler + 1 != command.end() && isListed("--version -V", editor[compiler[1]]) &&
        file.text.substr(command.back().end, 3).contains('|'))
      editor.report(compiler->begin, {"build-script", "this reads nvcc's version, and hipcc prints another text",
                                      "set what depends on the version by hand", Severity::Warning});
  }

  void portPaths(Range range) { editor.replace(range, translatePaths(editor[range], variables.roots)); }

  void portWords(Words words, bool isNvcc, bool isPattern = false) {
    Strings texts;
    for (Range word : words) texts.push_back(translatePaths(editor[word], variables.roots));
    for (StringRef flag : {"-c", "-g"})
      if (llvm::is_contained(texts, flag)) written.insert(flag.str());
    for (size_t at = 0; at < words.size();) {
      std::optional<FlagRewrite> rewrite = translateFlag(std::span(texts).subspan(at), {file.needs, options, isNvcc});
      if (rewrite && rewrite->problem) editor.report(words[at].begin, *rewrite->problem);
      // A pattern that lost its words would match something else.
      if (rewrite && !rewrite->isKept && !(isPattern && rewrite->words.empty())) {
        apply(words.subspan(at, rewrite->count), std::move(*rewrite));
        at += rewrite->count;
        continue;
      }
      portWord(words[at], isNvcc);
      bool isIncluded = texts[at].starts_with("-I") || (at > 0 && isListed("-I -isystem", texts[at - 1]));
      if (isIncluded && isToolkitInclude(editor[words[at]])) editor.append(words[at], " " + platformFlag.str());
      ++at;
    }
  }

  bool isToolkitInclude(StringRef word) const {
    word.consume_front("-I");
    word = unquoted(word).rtrim('/');
    return word.consume_back("/include") && isToolkitRoot(word, variables.roots);
  }

  void apply(Words words, FlagRewrite rewrite) {
    if (rewrite.architecture) {
      StringRef variable = variableOf(*rewrite.architecture);
      rewrite.words = {formatted("$({}:%=--offload-arch=%)",
                                 variables.holdsArchitecture(variable) ? variable.str() : "GPU_TARGETS")};
    }
    // Several architectures, or the driver and the runtime, become one word.
    std::erase_if(rewrite.words, [&](const std::string &word) {
      bool isOnce = rewrite.architecture || word.starts_with("-l") || isListed("-c -g", word);
      return isOnce && !written.insert(word).second;
    });
    if (editor[words.front()].contains("compiler"))
      for (std::string &word : rewrite.words) word = keptFromDevice(word);
    std::string replacement = llvm::join(rewrite.words, " ");
    editor.result.writtenFlags.insert_range(rewrite.words);
    if (!replacement.empty()) editor.replace(words.front(), replacement);
    for (Range word : words.subspan(!replacement.empty())) editor.removeWord(word);
  }

  /// Variables that nvcc handed to the host compiler alone may hold a flag such as -ffast-math.
  std::string keptFromDevice(StringRef flags) const {
    std::string kept = flags.str();
    for (StringRef flag : llvm::split(relaxingFlags, ' '))
      if (flags.contains('$') && variables.reaches(flags, WordTest::anyOf(flag)))
        kept = formatted("$(subst {},{},{})", flag.str(), llvm::join(translateHostFlag(flag), " "), kept);
    return kept;
  }

  void portWord(Range word, bool isNvcc) {
    StringRef text = editor[word];
    std::vector<MakeCall> calls = makeCallsIn(file.text, word);
    // A value may be handed to another make, as in CC=nvcc or FLAGS="-G -O3".
    StringRef value = text.starts_with("-") ? text : text.substr(text.find_first_of("=$") + 1);
    if (text.substr(text.find_first_of("=$")).starts_with("$")) value = text;
    if (namesNvcc(value.trim('`'))) return editor.replace(rangeIn(file.text, value.trim('`')), "$(HIPCC)");
    if (namesVendorTool(text)) editor.report(word.begin, vendorTool(text));
    if (calls.empty() && unquoted(value) != value && unquoted(value).starts_with("-")) {
      portPaths(rangeOf(word.begin, rangeIn(file.text, value).begin));
      return portWords(makeWordsOf(file.text, rangeIn(file.text, unquoted(value))), isNvcc);
    }
    uint32_t done = word.begin;
    for (const MakeCall &call : calls) {
      portPaths({done, call.range.begin});
      portCall(call, isNvcc);
      done = call.range.end;
    }
    portPaths({done, word.end});
  }

  void portCall(const MakeCall &call, bool isNvcc) {
    if (isListed("error warning info", call.function)) return portPaths(call.range);
    if (call.function == "shell") return portShell(call.arguments.front());
    if (call.function == "addprefix" && call.arguments.size() == 2 &&
        isListed("-Xcompiler -Xcompiler= --compiler-options", editor[call.arguments.front()].trim())) {
      StringRef flags = editor[call.arguments.back()].trim();
      return editor.replace(call.range, keptFromDevice(translatePaths(flags, variables.roots)));
    }
    for (Range argument : call.arguments) {
      // Each may be the arm of a condition, which cannot count on the words of another.
      std::set<std::string> outside = written;
      if (argument == call.arguments.front() && isListed("filter filter-out findstring subst patsubst", call.function))
        portWords(makeWordsOf(file.text, argument), isNvcc, /*isPattern=*/true);
      else
        portCommand(makeWordsOf(file.text, argument), isNvcc);
      written = std::move(outside);
    }
  }

  /// Adds what nvcc did unasked, and what HIP's headers ask of a host compiler.
  void completeCommand(Words command, StringRef prerequisites) {
    if (printsText(command)) return;
    Range whole{command.front().begin, command.back().end};
    auto has = [&](const WordTest &test) { return variables.reaches(editor[whole], test); };
    auto hasAny = [&](StringRef flags) { return has(WordTest::anyOf(flags)); };
    bool isNvcc = findCompiler(command) != command.end();
    bool links =
        !hasAny(flagsThatStopBeforeLinking) && hasAny("-o") && (isNvcc || hasAny("-lcudart -lcudart_static -lcuda"));
    std::string added;
    constexpr StringRef separatingFlags = "-rdc -rdc=true --relocatable-device-code=true";
    if (isNvcc && links && !hasAny(separatingFlags) && (mentionsAny(separatingFlags) || mentionsAny("-dc --device-c")))
      added += " -fgpu-rdc";
    if (links && file.needs.libraries.contains(markerLibrary().name) && !hasAny("-lnvToolsExt"))
      added += " -l" + markerLibrary().name.str();
    // nvcc ignores a C++ standard for a C source, and Clang rejects it.
    if (isNvcc && hasAny("-c") && compilesC(command, prerequisites) &&
        has({"a C++ standard", [](StringRef word) { return word.contains("std=c++"); }}))
      added += " -std=gnu17";
    WordTest nvcc{"nvcc", [&](StringRef word) { return variables.isCompiler(word); }};
    WordTest headers{"the toolkit's headers",
                     [&](StringRef word) { return isToolkitInclude(word) || word.starts_with(platformFlag); }};
    bool isPortedAlready = mentionsAny("$(HIPCC)");
    if (!isNvcc && file.needs.hipInHostCode && hasAny("-c") && isHostCompiler(editor[command.front()]) &&
        variables.mentions(nvcc) && !has(nvcc) && !has(headers) && !isPortedAlready)
      added += formatted(" -I$(ROCM_PATH)/include {}", platformFlag.str());
    if (!added.empty()) editor.append(whole, std::move(added));
  }

  bool mentionsAny(StringRef words) const { return variables.mentions(WordTest::anyOf(words)); }

  bool compilesC(Words command, StringRef prerequisites) const {
    std::vector<StringRef> needed = makeWordsOf(prerequisites);
    bool isFirstC = !needed.empty() && needed.front().ends_with(".c");
    return llvm::none_of(command, [&](Range word) { return editor[word] == "-x"; }) &&
           llvm::any_of(command, [&](Range word) {
             return editor[word].ends_with(".c") || (isFirstC && isListed("$< $^", editor[word]));
           });
  }

  bool isHostCompiler(StringRef word) const {
    return isListed("CC CXX", variableOf(word)) || variables.reaches(word, {"a host compiler", namesHostCompiler});
  }

  void noteUses(const MakeStatement &statement, StringRef ported) {
    StringRef original = editor[statement.range];
    auto isNew = [&](StringRef text) { return ported.count(text) > original.count(text); };
    usesHipcc |= isNew("$(HIPCC)");
    usesTargets |= isNew("$(GPU_TARGETS");
    usesRocm |= isNew("ROCM_PATH");
    isRocmUndefined |= isNew("ROCM_PATH") && !isRocmDefined && !ported.contains(rocmDefault);
    isRocmDefined |= ported.contains(rocmDefault) && !statement.isConditional;
  }

  void addDefaults() {
    Strings lines;
    if (isRocmUndefined) lines.push_back(rocmDefault.str());
    if (usesHipcc)
      lines.emplace_back(usesRocm ? "HIPCC ?= $(firstword $(wildcard $(ROCM_PATH)/bin/hipcc) hipcc)"
                                  : "HIPCC ?= hipcc");
    if (usesTargets && !options.targets.empty()) lines.push_back("GPU_TARGETS ?= " + llvm::join(options.targets, " "));
    if (lines.empty()) return;
    lines.emplace_back();
    editor.insertLines(makefile.statements.front().range.begin, lines);
  }

  const BuildFile &file;
  const Makefile &makefile;
  const BuildOptions &options;
  MakeVariables &variables;
  Editor editor;
  std::set<std::string> written; ///< In this command.
  bool usesHipcc = false, usesTargets = false, usesRocm = false;
  bool isRocmDefined = false, isRocmUndefined = false;
};

} // namespace

PortedBuild portMakefile(const BuildFile &file, Makefiles &makefiles, const BuildOptions &options) {
  return Porter(file, makefiles, options).run();
}

} // namespace hipshift::build
