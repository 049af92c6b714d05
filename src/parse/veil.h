// A layer holds more headers than any one unit includes, read without the unit's macros. The veil lies over each
// header until the unit reaches it, and notices if the unit could tell: then the parse is repeated with fewer layers.
#pragma once

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringSet.h>

#include <span>
#include <tuple>
#include <vector>

namespace clang {
class FileEntryRef;
class Preprocessor;
class SourceLocation;
class SourceManager;
} // namespace clang

namespace hipshift {

uint64_t identityOf(clang::FileEntryRef file);

/// Of the file that holds the place, or 0.
uint64_t identityAt(clang::SourceLocation place, const clang::SourceManager &sources);

/// How the headers of one layer hang together. Both lists are sorted.
struct Outline {
  struct Link {
    uint64_t from = 0;
    uint64_t file = 0;

    auto operator<=>(const Link &) const = default;
    auto fields(this auto &self) { return std::tie(self.from, self.file); }
  };
  std::vector<Link> includes; ///< From the includer, which is 0 for the layer's own text.
  std::vector<Link> tests;    ///< From the digest of a macro's name, to a file whose conditions read it.

  auto fields(this auto &self) { return std::tie(self.includes, self.tests); }
};

class Veil {
public:
  /// The lowest layer comes before the user's code in any case, and so is never covered.
  explicit Veil(std::span<const Outline> layers);

  /// Withholds the covered ones among `testedMacros`, and from then on follows the unit's includes and definitions.
  void drawOver(clang::Preprocessor &preprocessor, const llvm::StringSet<> &testedMacros);

  /// Whether the place is in a header that the unit has not included so far.
  bool covers(clang::SourceLocation place, const clang::SourceManager &sources) const;

  /// The unit's code means something that is declared at the place.
  void noteUse(clang::SourceLocation place, const clang::SourceManager &sources);
  void noteInclude(uint64_t file);
  void noteDefinition(llvm::StringRef macro);

  /// How many layers, from the lowest, the unit could not tell from its own includes.
  size_t unnoticedLayers() const { return unnoticed; }

private:
  std::span<const Outline> layers;
  size_t unnoticed;
  llvm::DenseMap<uint64_t, size_t> covered; ///< Each file with the lowest layer that holds it.
  llvm::DenseSet<uint64_t> misread;         ///< Covered files that the unit's macros may have changed.
};

} // namespace hipshift
