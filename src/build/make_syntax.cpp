#include "build/make_syntax.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift::build {
namespace {

using Kind = MakeStatement::Kind;

/// Steps over a reference or an escaped character.
size_t after(StringRef text, size_t at) {
  return text[at] == '\\' ? std::min(at + 2, text.size()) : endOfReference(text, at, "({");
}

size_t findOutsideReferences(StringRef text, StringRef characters) {
  size_t at = 0;
  while (at < text.size() && !characters.contains(text[at])) at = after(text, at);
  return at;
}

/// Without the blanks and line continuations at its start.
StringRef skipBlanks(StringRef text) {
  do text = text.ltrim();
  while (text.consume_front("\\\n") || text.consume_front("\\\r\n"));
  return text;
}

StringRef takeLogicalLine(StringRef &text) {
  size_t end = text.find('\n');
  for (; end != StringRef::npos; end = text.find('\n', end + 1)) {
    StringRef line = text.take_front(end).rtrim('\r');
    if ((line.size() - line.rtrim('\\').size()) % 2 == 0) break;
  }
  StringRef line = text.take_front(end);
  text = text.substr(line.size() + 1);
  return line;
}

class Parser {
public:
  explicit Parser(StringRef text) : text(text) {}

  std::vector<MakeStatement> run() {
    for (StringRef rest = text.substr(startOf(text)); !rest.empty();) read(takeLogicalLine(rest));
    return std::move(statements);
  }

private:
  MakeStatement &add(Kind kind, StringRef line, StringRef value) {
    return statements.emplace_back(MakeStatement{.kind = kind,
                                                 .range = rangeIn(text, line),
                                                 .value = rangeIn(text, skipBlanks(value).rtrim()),
                                                 .isConditional = conditions > 0,
                                                 .isLocal = !definitions.empty()});
  }

  void addRecipe(StringRef line) {
    MakeStatement &recipe = add(Kind::Recipe, line, line.ltrim(" \t@+-"));
    recipe.prerequisites = prerequisites.value_or(Range());
    if (!definitions.empty()) recipe.name = definitions.back();
  }

  void read(StringRef line) {
    if (line.starts_with("\t") && (prerequisites || !definitions.empty())) return addRecipe(line);
    line = line.take_front(findOutsideReferences(line, "#")).trim();
    if (line.empty() || readDirective(line) || readAssignment(line)) return;
    size_t colon = findOutsideReferences(line, ":");
    if (!definitions.empty() && line.take_front(colon).contains(' '))
      addRecipe(line);
    else if (colon < line.size())
      readRule(line, line.substr(colon).ltrim(':'));
    else
      add(Kind::Other, line, line);
  }

  bool readDirective(StringRef line) {
    StringRef rest = line;
    auto takeKeyword = [&] {
      StringRef keyword = rest.take_while([](char character) { return llvm::isAlpha(character) || character == '-'; });
      rest = rest.substr(keyword.size());
      bool isWhole = rest.empty() || StringRef(" \t(").contains(rest.front());
      rest = rest.ltrim();
      return isWhole ? keyword : "";
    };
    StringRef keyword = takeKeyword();
    bool isElse = keyword == "else";
    if (isElse || isListed("override export", keyword)) keyword = takeKeyword();
    if (isListed("ifeq ifneq ifdef ifndef", keyword)) {
      conditions += !isElse;
      MakeStatement &condition = add(keyword.ends_with("eq") ? Kind::Comparison : Kind::DefinedTest, line, rest);
      condition.isNegated = keyword.starts_with("ifn");
      condition.followsElse = isElse;
    } else if (keyword == "endif") {
      conditions -= conditions > 0;
      add(Kind::End, line, line.take_front(0));
    } else if (keyword == "define") {
      add(Kind::Other, line, line.take_front(0));
      definitions.push_back(rangeIn(text, rest.rtrim(" \t:+?=")));
    } else if (keyword == "endef") {
      if (!definitions.empty()) definitions.pop_back();
    } else if (isListed("include -include sinclude", keyword) && !rest.starts_with("=")) {
      add(Kind::Include, line, rest);
    } else {
      if (isElse) add(Kind::Else, line, line.take_front(0));
      return isElse;
    }
    return true;
  }

  bool readAssignment(StringRef line, bool isForTarget = false) {
    size_t equals = findOutsideReferences(line, "=;");
    if (!line.substr(equals).starts_with("=")) return false;
    StringRef left = line.take_front(equals).rtrim(":+?!");
    StringRef name = left.trim();
    for (StringRef modifier : {"override ", "export ", "private "})
      if (name.consume_front(modifier)) name = name.ltrim();
    if (name.empty() || findOutsideReferences(name, ": \t") < name.size()) return false;
    MakeStatement &assignment = add(Kind::Assignment, line, line.substr(equals + 1));
    assignment.name = rangeIn(text, name);
    assignment.assigner = rangeIn(text, line.slice(left.size(), equals + 1));
    assignment.isLocal |= isForTarget;
    if (!isForTarget) prerequisites.reset();
    return true;
  }

  void readRule(StringRef line, StringRef rest) {
    if (readAssignment(rest.trim(), /*isForTarget=*/true)) return;
    StringRef needed = rest.take_front(findOutsideReferences(rest, ";"));
    add(Kind::Rule, line.drop_back(rest.size() - needed.size()), needed);
    // An old suffix rule, `.c.o:`, names its source in the target.
    prerequisites = rangeIn(text, line.starts_with(".c.o") ? line.take_front(2) : needed);
    if (needed.size() < rest.size()) addRecipe(rest.substr(needed.size() + 1));
  }

  StringRef text;
  std::vector<MakeStatement> statements;
  std::optional<Range> prerequisites; ///< Set while a line that starts with a tab is a recipe.
  std::vector<Range> definitions;
  unsigned conditions = 0;
};

/// Commas separate this many arguments; any more belong to the last.
size_t arityOf(StringRef function) {
  if (isListed("call and or", function)) return StringRef::npos;
  if (isListed("subst patsubst wordlist foreach if", function)) return 3;
  return isListed("addprefix addsuffix filter filter-out findstring word join", function) ? 2 : 1;
}

std::vector<Range> splitArguments(StringRef text, StringRef list, size_t arity) {
  std::vector<Range> arguments;
  for (size_t comma = 0; arguments.size() + 1 < arity && (comma = findOutsideReferences(list, ",")) < list.size();
       list = list.substr(comma + 1))
    arguments.push_back(rangeIn(text, list.take_front(comma)));
  arguments.push_back(rangeIn(text, list));
  return arguments;
}

} // namespace

std::vector<MakeStatement> parseMakefile(StringRef text) { return Parser(text).run(); }

std::vector<Range> makeWordsOf(StringRef text, Range range) {
  std::vector<Range> words;
  for (StringRef rest = skipBlanks(slice(text, range)); !rest.empty();) {
    size_t end = rest.starts_with(";");
    while (!rest.starts_with(";") && end < rest.size() && rest[end] != ';' &&
           skipBlanks(rest.substr(end)).size() == rest.size() - end) {
      StringRef quoted = rest.substr(end + 1);
      size_t length = rest[end] == '"' || rest[end] == '\'' ? findOutsideReferences(quoted, rest.substr(end, 1)) : -1;
      end = length < quoted.size() ? end + length + 2 : after(rest, end);
    }
    words.push_back(rangeIn(text, rest.take_front(end)));
    rest = skipBlanks(rest.substr(end));
  }
  return words;
}

std::vector<StringRef> makeWordsOf(StringRef text) {
  std::vector<StringRef> words;
  for (Range word : makeWordsOf(text, rangeIn(text, text))) words.push_back(slice(text, word));
  return words;
}

std::vector<std::vector<Range>> shellCommandsOf(StringRef text, Range range) {
  std::vector<std::vector<Range>> commands(1);
  for (Range word : makeWordsOf(text, range)) {
    if (slice(text, word).starts_with("#")) break;
    if (isListed("; && || | then else do", slice(text, word)))
      commands.emplace_back();
    else
      commands.back().push_back(word);
  }
  std::erase(commands, std::vector<Range>());
  return commands;
}

std::vector<MakeCall> makeCallsIn(StringRef text, Range range) {
  std::vector<MakeCall> calls;
  StringRef part = slice(text, range);
  for (size_t at = 0, end = 0; at < part.size(); at = end) {
    end = after(part, at);
    if (end < at + 4) continue;
    StringRef inner = part.slice(at + 2, end - 1);
    StringRef function = inner.take_while([](char character) { return llvm::isLower(character) || character == '-'; });
    StringRef list = inner.substr(function.size());
    if (!function.empty() && skipBlanks(list).size() < list.size())
      calls.push_back(
          {rangeIn(text, part.slice(at, end)), function, splitArguments(text, skipBlanks(list), arityOf(function))});
  }
  return calls;
}

std::vector<Range> comparedIn(StringRef text, Range range) {
  StringRef list = slice(text, range);
  return list.consume_front("(") && list.consume_back(")") ? splitArguments(text, list, 2) : std::vector{range};
}

std::vector<StringRef> variablesIn(StringRef text) {
  std::vector<StringRef> names;
  for (size_t at = text.find('$'); at != StringRef::npos; at = text.find('$', at + 1)) {
    StringRef rest = text.substr(at + 1);
    if (!rest.consume_front("(") && !rest.consume_front("{")) continue;
    StringRef name = rest.take_until([](char character) { return StringRef(" \t:$)}").contains(character); });
    if (rest.substr(name.size(), 1).find_first_of(":)}") == 0) names.push_back(name);
  }
  return names;
}

StringRef variableOf(StringRef word) {
  word = unquoted(word);
  if (word.starts_with("$$")) word = word.drop_front();
  std::vector<StringRef> names = variablesIn(word);
  return names.size() == 1 && names.front().size() + 3 == word.size() ? names.front() : "";
}

} // namespace hipshift::build
