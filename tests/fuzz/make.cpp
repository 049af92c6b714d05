#include "build_file.h"

#include "build/evaluation.h"
#include "build/make_syntax.h"

using namespace hipshift;
using namespace hipshift::build;

void fuzz(StringRef text) {
  uint32_t done = 0;
  for (const MakeStatement &statement : parseMakefile(text)) {
    require(done <= statement.range.begin && statement.range.end <= text.size(), "statements are in order");
    done = statement.range.end;
    uint32_t at = statement.value.begin;
    for (Range word : makeWordsOf(text, statement.value)) {
      require(at <= word.begin && word.size() > 0 && statement.range.contains(word), "words are in order");
      require(text.slice(at, word.begin).trim(" \t\r\n\v\f\\").empty(), "no text is lost between words");
      at = word.end;
    }
    require(text.slice(at, statement.value.end).trim(" \t\r\n\v\f\\").empty(), "no text is lost after the words");
  }
  port(Format::Make, text);
  // An include could lead to any file of the machine.
  if (!text.contains("include ")) evaluateMakefile(fileWith(text));
}
