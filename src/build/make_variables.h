// What a Makefile's variables stand for. Nothing is evaluated: a variable holds every value that any arm gives it, in
// the file, in those that it includes and in those that include it.
#pragma once

#include "build/build_file.h"
#include "build/make_syntax.h"
#include "build/toolkit_paths.h"

#include <functional>

namespace hipshift::build {

struct Makefile {
  StringRef text;
  std::vector<MakeStatement> statements;
  std::set<const Makefile *> included, includers;
};

struct WordTest {
  /// Holds for the words that blanks separate in `list`.
  static WordTest anyOf(StringRef list);

  StringRef name; ///< Under which its results are kept.
  std::function<bool(StringRef)> holds;
};

class MakeVariables {
public:
  explicit MakeVariables(std::span<const Makefile *const> files);

  /// Whether the word is nvcc, or a variable that holds it.
  bool isCompiler(StringRef word) const;
  bool holdsCompiler(StringRef name) const { return compilers.contains(name); }
  bool holdsNvccFlags(StringRef name) const;

  /// Whether its only job is to give `-arch` one of NVIDIA's names.
  bool holdsArchitecture(StringRef name) const { return architectures.contains(name); }

  /// Whether it is the toolkit's folder under a conventional name, and so becomes `ROCM_PATH`.
  bool isRenamedRoot(StringRef name) const { return renamedRoots.contains(name); }

  /// Whether the test holds for a word of the text, or of a value that it may expand to.
  bool reaches(StringRef text, const WordTest &test);

  /// Whether the test holds for a word of any statement.
  bool mentions(const WordTest &test) { return matchesOf(test).isMentioned; }

  ToolkitRoots roots{"$(ROCM_PATH)"};

private:
  struct Matches {
    std::set<StringRef> variables;
    bool isMentioned = false;
  };

  const Matches &matchesOf(const WordTest &test);
  void findRoots();
  void findCompilers();
  void findNvccFlags();
  void findArchitectures();

  std::vector<StringRef> lines; ///< The values, recipes and conditions of all the files.
  std::map<StringRef, std::vector<StringRef>> values;
  std::map<StringRef, std::vector<StringRef>> reads, readers; ///< The variables in each one's values, and the reverse.
  std::set<StringRef> compilers, nvccFlags, renamedRoots, architectures;
  std::map<StringRef, Matches> matches;
};

/// The Makefiles of a tree.
class Makefiles {
public:
  explicit Makefiles(std::span<const BuildFile> files);
  const Makefile &operator[](const BuildFile &file) const { return byPath.at(file.path); }

  /// The fragments of one build share theirs.
  MakeVariables &variablesOf(const Makefile &makefile);

private:
  std::map<std::string, Makefile> byPath;
  std::map<std::set<const Makefile *>, MakeVariables> byOutermostFiles;
};

} // namespace hipshift::build
