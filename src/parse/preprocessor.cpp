#include "parse/preprocessor.h"

#include <clang/Lex/MacroArgs.h>
#include <clang/Lex/Preprocessor.h>

namespace hipshift {
namespace {

using clang::SourceLocation;

/// Whether the macro may build an asm statement's text from its arguments.
bool spellsAssembly(const clang::MacroInfo &macro) {
  auto isAssembly = [](const clang::Token &token) {
    return token.getIdentifierInfo() && token.getIdentifierInfo()->getName().contains_insensitive("asm");
  };
  return llvm::any_of(macro.tokens(), [](const clang::Token &token) { return token.is(clang::tok::hash); }) &&
         llvm::any_of(macro.tokens(), isAssembly);
}

class Watcher : public clang::PPCallbacks {
public:
  Watcher(clang::Preprocessor &preprocessor, Recorder &recorder)
      : preprocessor(preprocessor), recorder(recorder), maps(recorder.job.environment.maps),
        sources(*recorder.sources) {}

  void LexedFileChanged(clang::FileID file, LexedFileChangeReason reason, clang::SrcMgr::CharacteristicKind,
                        clang::FileID, SourceLocation) override {
    FileFacts *facts = reason == LexedFileChangeReason::EnterFile ? recorder.fileOf(file) : nullptr;
    if (!facts) return;
    openRange[file] = facts->active.size();
    facts->active.push_back({0, static_cast<uint32_t>(sources.getBufferData(file).size())});
  }

  void SourceRangeSkipped(clang::SourceRange range, SourceLocation) override {
    auto [file, begin] = sources.getDecomposedLoc(range.getBegin());
    FileFacts *facts = recorder.fileOf(file);
    if (!facts) return;
    // Clang's range holds the directives at both ends, whose conditions were read.
    llvm::StringRef text = sources.getBufferData(file);
    size_t firstLineEnd = text.find('\n', begin);
    while (firstLineEnd != llvm::StringRef::npos && text.take_front(firstLineEnd).rtrim('\r').ends_with("\\"))
      firstLineEnd = text.find('\n', firstLineEnd + 1);
    uint32_t end = sources.getFileOffset(range.getEnd());
    size_t lastDirective = text.take_front(end).rfind('#');
    if (firstLineEnd >= lastDirective) return;
    uint32_t fileEnd = std::exchange(facts->active[openRange[file]].end, firstLineEnd);
    openRange[file] = facts->active.size();
    facts->active.push_back({static_cast<uint32_t>(lastDirective), fileEnd});
  }

  /// Returning true lets the parse go on, where a missing header would be fatal.
  bool FileNotFound(llvm::StringRef name) override {
    const clang::PreprocessorLexer *lexer = preprocessor.getCurrentFileLexer();
    FileFacts *facts = lexer ? recorder.fileOf(lexer->getFileID()) : nullptr;
    recorder.lacksSharedHeader |= !facts && lexer && lexer->getFileID() == sources.getMainFileID();
    if (!facts) return true;
    recorder.externalIncludes.emplace(name);
    llvm::StringRef text = sources.getBufferData(lexer->getFileID());
    llvm::StringRef read = text.take_front(static_cast<const clang::Lexer *>(lexer)->getBufferLocation() - text.data());
    size_t spelled = read.rfind(name);
    auto offset = static_cast<uint32_t>(spelled != llvm::StringRef::npos ? spelled : read.rfind('#'));
    if (!isHipHeader(name))
      recorder.add({facts, {offset, offset}}, {.kind = FactKind::MissingHeader, .name = name.str()});
    return true;
  }

  void InclusionDirective(SourceLocation hash, const clang::Token &, llvm::StringRef name, bool, clang::CharSourceRange,
                          clang::OptionalFileEntryRef, llvm::StringRef, llvm::StringRef, const clang::Module *, bool,
                          clang::SrcMgr::CharacteristicKind type) override {
    if ((type != clang::SrcMgr::C_User || isHipHeader(name)) &&
        (sources.isWrittenInMainFile(hash) || recorder.isUsers(hash)))
      recorder.externalIncludes.emplace(name);
  }

  void MacroExpands(const clang::Token &token, const clang::MacroDefinition &definition, clang::SourceRange,
                    const clang::MacroArgs *arguments) override {
    const clang::MacroInfo *macro = definition.getMacroInfo();
    if (!macro || macro->isBuiltinMacro() || !recorder.isUsers(token.getLocation())) return;
    llvm::StringRef name = token.getIdentifierInfo()->getName();
    const Origin &origin = recorder.originOf(macro->getDefinitionLoc());
    const NameRow *row = maps.find(name);
    if (origin.owner == Owner::User) {
      if (used.insert(macro).second)
        recorder.add(recorder.placeOf(macro->getDefinitionLoc()), {.kind = FactKind::MacroUsed});
      notePastes(*macro, arguments);
      if (arguments && spellsAssembly(*macro)) noteArguments(*macro, *arguments);
    }
    if (name == "assert" && origin.owner == Owner::System && recorder.job.unit.language == Language::Cuda)
      recorder.add(recorder.placeOf(sources.getExpansionLoc(token.getLocation())),
                   {.kind = FactKind::LibraryFunction, .name = "assert.h"});
    bool isAssumedVersion = origin.owner != Owner::User && (name == "CUDA_VERSION" || name == "CUDART_VERSION");
    if (origin.owner != Owner::Vendor && !isAssumedVersion) {
      if (row && !row->isPlain()) recorder.add(recorder.placeOf(token.getLocation()), {.kind = FactKind::OwnName});
    } else if (row ? !row->isPlain() : hasVendorPrefix(name) && !name.starts_with("__")) {
      recorder.veil.noteUse(macro->getDefinitionLoc(), sources);
      recorder.add(recorder.placeOf(token.getLocation()),
                   {.name = name.str(), .detail{origin.hasNoTwin ? fromHeaderWithoutTwin : ""}});
    }
  }

private:
  struct Piece {
    std::string text;
    Place place;
  };

  void noteArguments(const clang::MacroInfo &macro, const clang::MacroArgs &arguments) {
    Fact fact{.kind = FactKind::MacroUsed};
    for (unsigned index = 0; index < arguments.getNumMacroArguments(); ++index) {
      const clang::Token *first = arguments.getUnexpArgument(index);
      fact.operands.push_back(
          {.value = clang::MacroArgs::getArgLength(first) == 1 ? preprocessor.getSpelling(*first) : ""});
    }
    recorder.add(recorder.placeOf(macro.getDefinitionLoc()), std::move(fact));
  }

  /// Clang reports no paste, so each chain of `##` is followed here as the macro is about to be expanded.
  void notePastes(const clang::MacroInfo &macro, const clang::MacroArgs *arguments) {
    llvm::ArrayRef<clang::Token> body = macro.tokens();
    for (size_t at = 0; at + 2 < body.size(); ++at) {
      if (body[at + 1].isNot(clang::tok::hashhash)) continue;
      std::vector<Piece> pieces;
      bool isName = addPiece(pieces, body[at], macro, arguments);
      for (; at + 2 < body.size() && body[at + 1].is(clang::tok::hashhash); at += 2)
        isName &= addPiece(pieces, body[at + 2], macro, arguments);
      if (isName && pieces.size() > 1) notePaste(std::move(pieces));
    }
  }

  bool addPiece(std::vector<Piece> &pieces, const clang::Token &token, const clang::MacroInfo &macro,
                const clang::MacroArgs *arguments) {
    const clang::Token *piece = &token;
    if (int parameter = token.getIdentifierInfo() && arguments ? macro.getParameterNum(token.getIdentifierInfo()) : -1;
        parameter >= 0) {
      piece = arguments->getUnexpArgument(parameter);
      if (unsigned length = clang::MacroArgs::getArgLength(piece); length != 1) return length == 0;
    }
    if (!piece->getIdentifierInfo() && piece->isNot(clang::tok::numeric_constant)) return false;
    std::string text = preprocessor.getSpelling(*piece);
    Place place = recorder.placeOf(piece->getLocation());
    if (auto earlier = pasted.find(text); !place && earlier != pasted.end())
      pieces.append_range(earlier->second);
    else
      pieces.push_back({text, place});
    return true;
  }

  void notePaste(std::vector<Piece> pieces) {
    Fact fact{.kind = FactKind::PastedPiece};
    for (const Piece &piece : pieces) {
      fact.name += piece.text;
      fact.operands.push_back({.value = piece.text});
    }
    const NameRow *row = maps.find(fact.name);
    if (!hasVendorPrefix(fact.name) && (!row || row->isPlain())) return;
    for (auto [piece, operand] : llvm::zip(pieces, fact.operands)) {
      operand.range = piece.place.range;
      recorder.add(piece.place, fact);
      operand.range = {};
    }
    pasted[fact.name] = std::move(pieces);
  }

  clang::Preprocessor &preprocessor;
  Recorder &recorder;
  const Maps &maps;
  const clang::SourceManager &sources;
  llvm::DenseMap<clang::FileID, size_t> openRange; ///< The active range that reaches to the end of each inclusion.
  llvm::DenseSet<const clang::MacroInfo *> used;
  llvm::StringMap<std::vector<Piece>> pasted; ///< The result of one paste can be a piece of the next.
};

} // namespace

void watchPreprocessor(clang::Preprocessor &preprocessor, Recorder &recorder) {
  preprocessor.addPPCallbacks(std::make_unique<Watcher>(preprocessor, recorder));
}

} // namespace hipshift
