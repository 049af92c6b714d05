#include "parse/recorder.h"

#include "core/files.h"

#include <clang/Lex/Lexer.h>

namespace hipshift {

const Recorder::Entry &Recorder::entryOf(clang::FileID file) {
  auto [slot, isNew] = entries.try_emplace(file);
  Entry &entry = slot->second;
  clang::OptionalFileEntryRef onDisk = isNew ? sources->getFileEntryRefForID(file) : std::nullopt;
  if (!onDisk) return entry;
  entry.origin = origins.of(onDisk->getName());
  if (entry.origin.owner != Owner::User) return entry;

  std::string path = resolvePath(onDisk->getName());
  entry.facts = &files[path];
  entry.facts->path = path;
  auto surveyed = survey.files.find(path);
  entry.facts->digest =
      surveyed != survey.files.end() ? surveyed->second.facts.digest : digestOf(sources->getBufferData(file));
  return entry;
}

const Origin &Recorder::originOf(clang::SourceLocation location) {
  return originOf(sources->getFileID(sources->getExpansionLoc(location)));
}

const Origin *Recorder::originIfSupplied(clang::SourceLocation declared) const {
  bool isInFile =
      declared.isInvalid() || sources->getFileEntryRefForID(sources->getFileID(sources->getExpansionLoc(declared)));
  return isInFile ? nullptr : &supplied;
}

Place Recorder::placeOfSpelled(clang::SourceLocation first, clang::SourceLocation last) {
  auto [file, begin] = sources->getDecomposedLoc(first);
  auto [lastFile, lastBegin] = sources->getDecomposedLoc(last);
  FileFacts *facts = file == lastFile && begin <= lastBegin ? fileOf(file) : nullptr;
  if (!facts) return {};
  uint32_t end = lastBegin + clang::Lexer::MeasureTokenLength(last, *sources, *language);
  // Clang starts a token at the line splice before it; our lexer does not.
  for (llvm::StringRef text = sources->getBufferData(file); begin < end && text[begin] == '\\';)
    begin = std::min<size_t>(text.find('\n', begin), end - 1) + 1;
  return {facts, {begin, end}};
}

Place Recorder::placeOf(clang::SourceLocation token) {
  if (token.isInvalid()) return {};
  clang::SourceLocation spelled = sources->getSpellingLoc(token);
  return placeOfSpelled(spelled, spelled);
}

Place Recorder::placeOf(clang::SourceRange tokens) {
  if (tokens.isInvalid()) return {};
  clang::CharSourceRange whole =
      clang::Lexer::makeFileCharRange(clang::CharSourceRange::getTokenRange(tokens), *sources, *language);
  if (whole.isValid()) {
    auto [file, begin] = sources->getDecomposedLoc(whole.getBegin());
    return {fileOf(file), {begin, sources->getFileOffset(whole.getEnd())}};
  }
  // Each end moves out of arguments and inner macros until both stand in one macro's body.
  auto outward = [&](clang::SourceLocation location, bool isEnd) {
    clang::CharSourceRange use = sources->getImmediateExpansionRange(location);
    return isEnd ? use.getEnd() : use.getBegin();
  };
  for (clang::SourceLocation first = tokens.getBegin(); first.isMacroID(); first = outward(first, false))
    for (clang::SourceLocation last = tokens.getEnd(); last.isMacroID(); last = outward(last, true))
      if (sources->getFileID(first) == sources->getFileID(last))
        return placeOfSpelled(sources->getSpellingLoc(first), sources->getSpellingLoc(last));
  return {};
}

Range Recorder::rangeBeside(Place place, clang::SourceRange tokens) {
  Place other = placeOf(tokens);
  return other.file == place.file ? other.range : Range();
}

void Recorder::add(Place place, Fact fact) {
  if (!place) return;
  fact.range = place.range;
  fact.onHost = onHost;
  fact.onDevice = onDevice;
  place.file->facts.push_back(std::move(fact));
}

void Recorder::withdrawErrors(std::string_view name, Place place) {
  std::string quoted = formatted("'{}'", name);
  for (auto &[path, file] : files)
    std::erase_if(file.facts, [&](const Fact &fact) {
      return fact.kind == FactKind::ParseError &&
             (fact.detail.contains(quoted) || (&file == place.file && place.range.contains(fact.range.begin)));
    });
}

UnitFacts Recorder::finish() && {
  UnitFacts facts{.declarations{declarations.begin(), declarations.end()},
                  .externalIncludes{externalIncludes.begin(), externalIncludes.end()}};
  for (auto &[path, file] : files) facts.files.push_back(std::move(file));
  return facts;
}

} // namespace hipshift
