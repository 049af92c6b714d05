#include "build_file.h"

#include "build/cmake_syntax.h"
#include "build/evaluation.h"

using namespace hipshift;
using namespace hipshift::build;

void fuzz(StringRef text) {
  for (const CMakeCommand &command : parseCMake(text).value_or(std::vector<CMakeCommand>())) {
    uint32_t at = command.nameRange.end;
    for (const CMakeArgument &argument : command.arguments) {
      require(at <= argument.range.begin && command.range.contains(argument.range) &&
                  argument.range.contains(argument.inner),
              "arguments are in order");
      StringRef between = text.slice(at, argument.range.begin).ltrim(" \t\r\n\v\f()");
      require(between.empty() || between.starts_with("#"), "no text is lost between arguments");
      at = argument.range.end;
    }
    for (const CMakeWord &word : cmakeWordsOf(text, command))
      require(word.range.size() > 0 && word.argument->inner.contains(word.range), "a word lies in its argument");
  }
  port(Format::CMake, text);
  evaluateCMakeLists(Strings{fileWith(text)});
}
