#include "build/cmake_syntax.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift::build {
namespace {

/// The length of the `[==[` that the text starts with, or 0.
size_t bracketOpenerIn(StringRef text) {
  return text.consume_front("[") && text.ltrim('=').starts_with("[") ? text.size() - text.ltrim('=').size() + 2 : 0;
}

class Parser {
public:
  explicit Parser(StringRef text) : text(text), at(startOf(text)) {}

  std::expected<std::vector<CMakeCommand>, uint32_t> run() {
    std::vector<CMakeCommand> commands;
    while (skipBlanks()) {
      size_t begin = at;
      if (text[at] == '@' && text.find('@', at + 1) < text.find('\n', at)) {
        at = text.find('@', at + 1) + 1;
        continue;
      }
      StringRef name = text.substr(at).take_while(isNameCharacter);
      CMakeCommand command{.nameRange = rangeIn(text, name), .name = name.lower()};
      at += name.size();
      if (name.empty() || !skipBlanks() || text[at] != '(' || !readArguments(command)) return std::unexpected(begin);
      command.range = rangeOf(begin, at);
      commands.push_back(std::move(command));
    }
    return commands;
  }

private:
  /// And comments. Returns whether anything follows.
  bool skipBlanks() {
    while (at < text.size() && (llvm::isSpace(text[at]) || text[at] == '#'))
      if (text[at++] == '#' && !skipBrackets()) at = text.find('\n', at);
    return at < text.size();
  }

  bool skipBrackets() {
    size_t opener = bracketOpenerIn(text.substr(at));
    if (opener) at = std::min(text.find("]" + std::string(opener - 2, '=') + "]", at), text.size()) + opener;
    return opener;
  }

  void skipQuotes() {
    for (++at; at < text.size() && text[at] != '"';) at += text[at] == '\\' ? 2 : 1;
    ++at;
  }

  /// Returns the length of its opening delimiter.
  size_t skipArgument() {
    if (size_t opener = bracketOpenerIn(text.substr(at)); skipBrackets()) return opener;
    if (text[at] == '"') {
      skipQuotes();
      return 1;
    }
    while (at < text.size() && !llvm::isSpace(text[at]) && !StringRef("()#").contains(text[at])) {
      if (text[at] == '"')
        skipQuotes();
      else
        at = text[at] == '\\' ? at + 2 : endOfReference(text, at, "(");
    }
    return 0;
  }

  bool readArguments(CMakeCommand &command) {
    for (int depth = 0; skipBlanks();) {
      if (text[at] == '(' || text[at] == ')') {
        depth += text[at++] == '(' ? 1 : -1;
        if (depth == 0) return true;
        continue;
      }
      size_t begin = at;
      size_t delimiter = skipArgument();
      Range inner = rangeOf(begin + delimiter, at - delimiter);
      command.arguments.push_back({rangeOf(begin, at), inner, slice(text, inner)});
    }
    return false;
  }

  StringRef text;
  size_t at;
};

/// A generator expression may open in one argument and close in another.
class WordSplitter {
public:
  explicit WordSplitter(StringRef text) : text(text) {}

  void split(const CMakeArgument &argument) {
    bool isInShell = false;
    for (StringRef rest = argument.value; !rest.empty();) {
      if (rest.consume_front("SHELL:")) {
        isInShell = true;
      } else if (size_t length = openerIn(rest)) {
        StringRef condition = rest.take_front(length);
        open.push_back({isForCuda() || (condition.contains("CUDA") && condition.contains("LANG")), hasArms(rest)});
        rest = rest.substr(length);
        ++group;
      } else if (endsArm(rest.front())) {
        if (rest.front() == '>') open.pop_back();
        rest = rest.drop_front();
        ++group;
      } else if (size_t blanks = separatorIn(rest)) {
        isInShell &= rest.front() != ';';
        rest = rest.substr(blanks);
      } else {
        StringRef word = rest.take_front(wordIn(rest));
        words.push_back({rangeIn(text, word), &argument, group, isForCuda(), isInShell, !open.empty()});
        rest = rest.substr(word.size());
      }
    }
  }

  std::vector<CMakeWord> words;

private:
  struct Expression {
    bool isForCuda = false;
    bool hasArms = false;
  };

  static bool hasArms(StringRef rest) { return rest.starts_with("$<IF:"); }
  bool isForCuda() const { return !open.empty() && open.back().isForCuda; }
  bool endsArm(char character) const {
    return !open.empty() && (character == '>' || (character == ',' && open.back().hasArms));
  }

  /// The length of a `$<condition:` whose expression yields what follows, or 0.
  static size_t openerIn(StringRef rest) {
    if (!rest.starts_with("$<")) return 0;
    bool yieldsText = rest.substr(2).starts_with("$") ||
                      isListed("0 1 IF BUILD_INTERFACE INSTALL_INTERFACE HOST_LINK DEVICE_LINK LINK_ONLY",
                               rest.substr(2).take_while(isNameCharacter));
    for (size_t at = 2; yieldsText && at < rest.size() && rest[at] != '>'; at = endOfReference(rest, at))
      if (rest[at] == (hasArms(rest) ? ',' : ':')) return at + 1;
    return 0;
  }

  static size_t separatorIn(StringRef rest) {
    if (rest.front() == ';' || llvm::isSpace(rest.front())) return 1;
    return rest.size() > 1 && rest.front() == '\\' && llvm::isSpace(rest[1]) ? 2 : 0;
  }

  size_t wordIn(StringRef rest) const {
    size_t end = 0;
    while (end < rest.size() && !separatorIn(rest.substr(end)) && !endsArm(rest[end])) {
      StringRef quote = rest.substr(end, rest[end] == '\\' ? 2 : 1);
      size_t closer = isListed("\\\" \" '", quote) ? rest.find(quote, end + quote.size()) : StringRef::npos;
      end = closer != StringRef::npos ? closer + quote.size() : std::max(endOfReference(rest, end), end + quote.size());
    }
    return end;
  }

  StringRef text;
  std::vector<Expression> open;
  unsigned group = 0;
};

} // namespace

bool CMakeCommand::has(StringRef argument) const {
  return llvm::any_of(arguments, [&](const CMakeArgument &each) { return each.value == argument; });
}

StringRef CMakeCommand::assigned() const {
  if (name == "set") return (*this)[0];
  return is("list string") && isListed("APPEND PREPEND CONCAT", (*this)[0]) ? (*this)[1] : "";
}

std::expected<std::vector<CMakeCommand>, uint32_t> parseCMake(StringRef text) { return Parser(text).run(); }

std::vector<CMakeWord> cmakeWordsOf(StringRef text, const CMakeCommand &command) {
  WordSplitter splitter(text);
  for (const CMakeArgument &argument : command.arguments) splitter.split(argument);
  return std::move(splitter.words);
}

} // namespace hipshift::build
