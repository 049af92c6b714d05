#include "parse/veil.h"

#include "core/files.h"

#include <clang/Lex/Preprocessor.h>
#include <llvm/Support/Path.h>

#include <algorithm>

namespace hipshift {
namespace {

class Lifter : public clang::PPCallbacks {
public:
  Lifter(Veil &veil, clang::Preprocessor &preprocessor) : veil(veil), preprocessor(preprocessor) {}

  void withholdIfCovered(clang::IdentifierInfo *name) {
    clang::MacroInfo *macro = preprocessor.getMacroInfo(name);
    if (!macro || !isCovered(*macro)) return;
    preprocessor.appendMacroDirective(name, new (preprocessor.getPreprocessorAllocator())
                                                clang::UndefMacroDirective(macro->getDefinitionLoc()));
    withheld.emplace_back(name, macro);
  }

  void InclusionDirective(clang::SourceLocation, const clang::Token &, llvm::StringRef, bool, clang::CharSourceRange,
                          clang::OptionalFileEntryRef file, llvm::StringRef, llvm::StringRef, const clang::Module *,
                          bool, clang::SrcMgr::CharacteristicKind) override {
    if (file) veil.noteInclude(identityOf(*file));
    std::erase_if(withheld, [&](const auto &entry) {
      return !isCovered(*entry.second) && preprocessor.appendDefMacroDirective(entry.first, entry.second);
    });
  }

  void MacroDefined(const clang::Token &name, const clang::MacroDirective *) override { noteChange(name); }
  void MacroUndefined(const clang::Token &name, const clang::MacroDefinition &,
                      const clang::MacroDirective *undefinition) override {
    // The preamble undefines `linux` and `unix`, which headers test only beside their reserved spellings.
    if (undefinition && !isInPreamble(name)) noteChange(name);
  }

private:
  bool isInPreamble(const clang::Token &name) const {
    return preprocessor.getSourceManager().getFileID(name.getLocation()) == preprocessor.getPredefinesFileID();
  }

  /// Installed headers agree among themselves, in whichever order they are included.
  void noteChange(const clang::Token &name) {
    if (isInPreamble(name) || !preprocessor.getSourceManager().isInSystemHeader(name.getLocation()))
      veil.noteDefinition(name.getIdentifierInfo()->getName());
  }

  bool isCovered(const clang::MacroInfo &macro) const {
    return veil.covers(macro.getDefinitionLoc(), preprocessor.getSourceManager());
  }

  Veil &veil;
  clang::Preprocessor &preprocessor;
  std::vector<std::pair<clang::IdentifierInfo *, clang::MacroInfo *>> withheld;
};

auto linksFrom(const std::vector<Outline::Link> &links, uint64_t from) {
  return std::ranges::equal_range(links, from, {}, &Outline::Link::from);
}

} // namespace

uint64_t identityOf(clang::FileEntryRef file) {
  llvm::SmallString<256> path = file.getName();
  llvm::sys::path::remove_dots(path, /*remove_dot_dot=*/true);
  return digestOf(path.str());
}

uint64_t identityAt(clang::SourceLocation place, const clang::SourceManager &sources) {
  clang::OptionalFileEntryRef file = sources.getFileEntryRefForID(sources.getFileID(sources.getExpansionLoc(place)));
  return file ? identityOf(*file) : 0;
}

Veil::Veil(std::span<const Outline> layers) : layers(layers), unnoticed(layers.size()) {
  if (layers.size() < 2) return;
  for (auto [level, layer] : llvm::enumerate(layers))
    for (const Outline::Link &include : layer.includes) covered.try_emplace(include.file, level);
  for (const Outline::Link &include : layers.front().includes) covered.erase(include.file);
}

void Veil::drawOver(clang::Preprocessor &preprocessor, const llvm::StringSet<> &testedMacros) {
  if (covered.empty()) return;
  auto lifter = std::make_unique<Lifter>(*this, preprocessor);
  for (llvm::StringRef name : testedMacros.keys()) lifter->withholdIfCovered(preprocessor.getIdentifierInfo(name));
  preprocessor.addPPCallbacks(std::move(lifter));
}

bool Veil::covers(clang::SourceLocation place, const clang::SourceManager &sources) const {
  return !covered.empty() && covered.contains(identityAt(place, sources));
}

void Veil::noteUse(clang::SourceLocation place, const clang::SourceManager &sources) {
  if (auto file = covered.find(identityAt(place, sources)); file != covered.end())
    unnoticed = std::min(unnoticed, file->second);
}

void Veil::noteInclude(uint64_t file) {
  auto entry = covered.find(file);
  if (entry == covered.end()) return;
  if (misread.contains(file)) unnoticed = std::min(unnoticed, entry->second);
  covered.erase(entry);
  for (const Outline &layer : layers)
    for (const Outline::Link &include : linksFrom(layer.includes, file)) noteInclude(include.file);
}

void Veil::noteDefinition(llvm::StringRef macro) {
  for (const Outline &layer : layers.subspan(1))
    for (const Outline::Link &test : linksFrom(layer.tests, digestOf(macro))) misread.insert(test.file);
}

} // namespace hipshift
