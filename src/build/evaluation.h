// Just enough of Make and of CMake to learn a source's macros and include folders where there is no compile database.
// Nothing is run. What depends on a program, a function or the machine is unknown, and a flag that holds it is dropped.
#pragma once

#include "build/words.h"

#include <map>
#include <optional>

namespace hipshift::build {

/// Compiler flags by a source's file name, by a pattern such as `%.cu`, or under "" for all other sources.
using FlagsBySource = std::map<std::string, Strings>;

FlagsBySource evaluateMakefile(const std::string &path);

/// `paths` are the CMakeLists.txt of a folder and of those above it, the outermost first.
FlagsBySource evaluateCMakeLists(std::span<const std::string> paths);

/// Stands in an expansion for what cannot be known.
inline constexpr StringRef unknownText = "\1";

/// Ends the expansion of variables that read themselves, or that double at each step.
class ExpansionBudget {
public:
  bool allows(StringRef text, int depth) {
    constexpr size_t mostBytes = 16 << 20;
    spent += text.size() + sizeof(std::string);
    return depth <= deepestNesting && spent <= mostBytes;
  }

private:
  size_t spent = 0;
};

/// The open conditionals. After a condition that cannot be decided, no arm is taken.
class Branches {
public:
  void open(std::optional<bool> condition) {
    arms.push_back({.isSettled = !isTaken()});
    otherwise(condition);
  }
  void otherwise(std::optional<bool> condition) {
    if (!arms.empty())
      arms.back() = {!arms.back().isSettled && condition == true, arms.back().isSettled || condition != false};
  }
  void close() {
    if (!arms.empty()) arms.pop_back();
  }
  bool isTaken() const { return arms.empty() || arms.back().isTaken; }

private:
  struct Arm {
    bool isTaken = false;
    bool isSettled = false; ///< No later arm is taken.
  };
  std::vector<Arm> arms;
};

/// The `-D`, `-U`, `-I` and `-isystem` among the words, each joined to its value, which is known.
Strings preprocessorFlagsIn(std::span<const std::string> words, const std::string &folder);

} // namespace hipshift::build
