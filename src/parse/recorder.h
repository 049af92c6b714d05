// Where Clang's locations become offsets in the user's files. Macro ranges are solved here, once, below every probe.
#pragma once

#include "parse/survey.h"
#include "parse/veil.h"

#include <clang/Basic/SourceManager.h>

namespace clang {
class ASTContext;
class FunctionDecl;
class LangOptions;
} // namespace clang

namespace hipshift {

/// A stretch of one of the user's files.
struct Place {
  FileFacts *file = nullptr;
  Range range;

  explicit operator bool() const { return file != nullptr; }
};

class Recorder {
public:
  Recorder(const Job &job, const Survey &survey, Origins &origins, Veil &veil)
      : job(job), survey(survey), veil(veil), origins(origins) {}

  /// Whose file the location is written in or, for one in a macro, expanded in.
  const Origin &originOf(clang::SourceLocation location);
  const Origin &originOf(clang::FileID file) { return entryOf(file).origin; }
  /// What our preamble declares, in place of nvcc, is NVIDIA's. Null for any other location.
  const Origin *originIfSupplied(clang::SourceLocation declared) const;
  bool isUsers(clang::SourceLocation location) { return originOf(location).owner == Owner::User; }

  /// Where the token is spelled, if that is in one of the user's files.
  Place placeOf(clang::SourceLocation token);

  /// The text of the tokens: where they are expanded if that is all of a macro's use, else in the macro's definition.
  Place placeOf(clang::SourceRange tokens);

  /// The user's file that this inclusion is of, or null.
  FileFacts *fileOf(clang::FileID file) { return entryOf(file).facts; }

  /// Does nothing for no place. The fact gets the place's range, and the sides of the function being walked.
  void add(Place place, Fact fact);

  /// Forgets the parse errors that quote the name, or lie at the place.
  void withdrawErrors(std::string_view name, Place place);

  /// For a fact at `place`: the other range, or an empty one if it lies in another file.
  Range rangeBeside(Place place, clang::SourceRange tokens);

  UnitFacts finish() &&;

  const Job &job;
  const Survey &survey;
  Veil &veil;
  const clang::ASTContext *ast = nullptr;
  const clang::SourceManager *sources = nullptr;
  const clang::LangOptions *language = nullptr;
  std::set<OwnDeclaration> declarations;
  std::set<std::string> externalIncludes;
  std::set<clang::SourceLocation> rejectedShared; ///< The variables in shared memory that Clang will not construct.
  const clang::FunctionDecl *function = nullptr;  ///< The one being walked.
  bool lacksSharedHeader = false;                 ///< An include in the opening of a cohort found nothing.
  bool onHost = true;
  bool onDevice = false;

private:
  struct Entry {
    Origin origin;
    FileFacts *facts = nullptr;
  };
  const Entry &entryOf(clang::FileID file);
  Place placeOfSpelled(clang::SourceLocation first, clang::SourceLocation last);

  Origins &origins;
  Origin supplied{Owner::Vendor};
  std::map<clang::FileID, Entry> entries;
  std::map<std::string, FileFacts> files;
};

} // namespace hipshift
