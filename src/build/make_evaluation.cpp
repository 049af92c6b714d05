#include "build/evaluation.h"

#include "build/make_syntax.h"
#include "core/files.h"
#include "project/command.h"
#include "project/file_kind.h"
#include "project/text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

#include <set>

namespace hipshift::build {
namespace {

using Kind = MakeStatement::Kind;

class Evaluator {
public:
  explicit Evaluator(std::string folder) : folder(std::move(folder)) {}

  FlagsBySource run(const std::string &path) {
    read(path, 0);
    FlagsBySource flags;
    for (const Rule &rule : rules) addCompilations(flags, rule);
    // Make's built-in rules.
    if (Strings builtIn = flagsIn(splitCommand(expand("$(CPPFLAGS) $(CXXFLAGS)"))); !builtIn.empty())
      flags.try_emplace("", std::move(builtIn));
    return flags;
  }

private:
  struct Variable {
    std::string text;
    bool isExpanded = false;
  };

  struct Rule {
    std::string prerequisites;
    Strings recipes;
  };

  void read(const std::string &path, int depth) {
    if (depth > deepestNesting || !files.insert(path).second) return;
    std::string text = readText(path).value_or("");
    Branches branches;
    for (const MakeStatement &statement : parseMakefile(text)) {
      if (statement.isLocal) continue;
      if (statement.kind == Kind::Comparison || statement.kind == Kind::DefinedTest)
        statement.followsElse ? branches.otherwise(decide(text, statement)) : branches.open(decide(text, statement));
      else if (statement.kind == Kind::Else)
        branches.otherwise(true);
      else if (statement.kind == Kind::End)
        branches.close();
      else if (branches.isTaken())
        execute(text, statement, depth);
    }
  }

  void execute(StringRef text, const MakeStatement &statement, int depth) {
    StringRef value = slice(text, statement.value);
    if (statement.kind == Kind::Assignment)
      assign(variables.try_emplace(expand(slice(text, statement.name))), slice(text, statement.assigner), value);
    if (statement.kind == Kind::Rule) rules.push_back({expand(value)});
    if (statement.kind == Kind::Recipe && !rules.empty()) rules.back().recipes.push_back(value.str());
    if (statement.kind == Kind::Include)
      for (const std::string &name : splitCommand(expand(value))) read(resolvePath(name, folder), depth + 1);
  }

  void assign(std::pair<llvm::StringMap<Variable>::iterator, bool> entry, StringRef assigner, StringRef value) {
    Variable &variable = entry.first->second;
    if (assigner == "+=")
      variable.text += (entry.second ? "" : " ") + (variable.isExpanded ? expand(value) : value.str());
    else if (assigner.ends_with(":="))
      variable = {expand(value), true};
    else if (assigner == "!=")
      variable = {unknownText.str()};
    else if (assigner != "?=" || entry.second)
      variable = {value.str()};
  }

  std::optional<bool> decide(StringRef text, const MakeStatement &condition) {
    if (condition.kind == Kind::DefinedTest) {
      auto variable = variables.find(expand(slice(text, condition.value)));
      return (variable != variables.end() && !variable->second.text.empty()) != condition.isNegated;
    }
    std::vector<Range> sides = comparedIn(text, condition.value);
    bool areQuoted = sides.size() == 1;
    if (areQuoted) sides = makeWordsOf(text, condition.value);
    if (sides.size() != 2) return std::nullopt;
    auto valueOf = [&](Range side) {
      return expand(areQuoted ? unquoted(slice(text, side)) : slice(text, side).trim());
    };
    std::string left = valueOf(sides[0]);
    std::string right = valueOf(sides[1]);
    if (StringRef(left + right).contains(unknownText)) return std::nullopt;
    return (StringRef(left).trim() == StringRef(right).trim()) != condition.isNegated;
  }

  std::string expand(StringRef text, int depth = 0) {
    if (!budget.allows(text, depth)) return unknownText.str();
    std::string result;
    while (!text.empty()) {
      StringRef piece = text.take_front(endOfReference(text, 0, "({"));
      if (text.consume_front("\\\n") || text.consume_front("\\\r\n")) {
        result += ' ';
        continue;
      }
      if (piece == "$") piece = text.take_front(2); // An automatic variable, or one of the shell.
      result += piece.size() > 2    ? expandReference(piece, depth + 1)
                : piece.size() == 2 ? unknownText.str()
                                    : piece.str();
      text = text.drop_front(piece.size());
    }
    return result;
  }

  std::string expandReference(StringRef reference, int depth) {
    if (std::vector<MakeCall> calls = makeCallsIn(reference, rangeIn(reference, reference)); !calls.empty())
      return expandCall(reference, calls.front(), depth);
    std::string name = expand(reference.drop_front(2).drop_back(), depth);
    if (name.contains(':') || StringRef(name).contains(unknownText)) return unknownText.str();
    auto variable = variables.find(name);
    if (variable == variables.end()) return isListed("CURDIR PWD", name) ? "." : "";
    const auto &[text, isExpanded] = variable->second;
    return isExpanded && budget.allows(text, depth) ? text : expand(text, depth);
  }

  std::string expandCall(StringRef text, const MakeCall &call, int depth) {
    if (!isListed("strip addprefix", call.function)) return unknownText.str();
    std::string prefix = call.arguments.size() == 2 ? expand(slice(text, call.arguments.front()), depth) : "";
    std::string list = expand(slice(text, call.arguments.back()), depth);
    std::string result;
    for (StringRef word : makeWordsOf(list))
      if (budget.allows(prefix, depth)) result += (result.empty() ? "" : " ") + prefix + word.str();
    return result;
  }

  Strings flagsIn(const Strings &words) const { return preprocessorFlagsIn(words, folder); }

  /// The first command that compiles a source decides.
  void addCompilations(FlagsBySource &flags, const Rule &rule) {
    Strings needed = splitCommand(rule.prerequisites);
    for (const std::string &recipe : rule.recipes) {
      Strings words = splitCommand(expand(recipe));
      if (llvm::none_of(words, [](StringRef word) { return isListed("-c -dc -o", word); })) continue;
      Strings found = flagsIn(words);
      if (!found.empty()) flags.try_emplace("", found);
      std::string spelled = llvm::join(found, " ");
      words.append_range(std::exchange(needed, {}));
      for (const std::string &word : words)
        if (languageOfSuffix(word) && budget.allows(spelled, 0))
          flags.try_emplace(std::string(fileNameOf(word)), found);
    }
  }

  std::string folder;
  std::set<std::string> files;
  llvm::StringMap<Variable> variables;
  std::vector<Rule> rules;
  ExpansionBudget budget;
};

} // namespace

FlagsBySource evaluateMakefile(const std::string &path) { return Evaluator(parentOf(path)).run(path); }

} // namespace hipshift::build
