// What a parse saw in the user's files, as plain data: it leaves the child process and is what the cache stores.
#pragma once

#include "core/range.h"

#include <string>
#include <tuple>
#include <vector>

namespace hipshift {

/// Each kind says what its fact's `range` covers and what the other members hold.
enum class FactKind : uint8_t {
  VendorName,      ///< A name of NVIDIA's. `name` is qualified; where it is called, `operands` are the arguments.
  OwnName,         ///< A name that is spelled like one of NVIDIA's, but is not.
  MacroUsed,       ///< The name in a `#define` that was expanded.
  PastedPiece,     ///< A piece of a name built with `##`. `operands` hold all pieces, and mark this one with a range.
  ProjectInclude,  ///< The `#` of an include that finds one of the user's files.
  VendorInclude,   ///< The `#` of an include that finds a copy of NVIDIA's header `name` outside the toolkit.
  MissingHeader,   ///< The include of `name`, which was not found.
  ParseError,      ///< Where Clang gave the error in `detail`.
  Repair,          ///< Text that nvcc accepts and Clang does not. `detail` replaces it.
  MissingSpace,    ///< The name of a function that another declaration gives the execution space in `detail`.
  StrictWarning,   ///< Where Clang makes an error of the warning `name`, about code whose meaning it keeps.
  LibraryFunction, ///< A use of what nvcc or NVIDIA's libraries declare unasked, from the header `name`.
  Launch,          ///< A `<<<`. `operands` are the configuration as written.
  VectorOperator,  ///< The name of the user's operator on vectors, or other overload, where HIP has one as good.
  OperatorUse, ///< The last token of such an operator, which HIP's would beat in a use; `detail` is an exact overload.
               ///< Or, for GCC, the use itself: `name` is the function, and the operand is the whole expression.
  BracedValue, ///< The initialisers of NVIDIA's type `name`: an operand for each field, with its name as the type.
  WideVectorField, ///< A field whose place, or whose struct's size, would change with HIP's alignment.
  EnumNumber,      ///< A number that stands for NVIDIA's enumerator `name`.
  DevicePointer,   ///< A value that passes between the integers and HIP's pointer type `name`, as `detail` says.
  DimensionCast,   ///< A `uint3` that is converted to a `dim3`, or the reverse. `name` is the result's type.
  ErrorOverload,   ///< The name of a function that differs from another only in `CUresult` and `cudaError_t`.
  UncheckedCall,   ///< A call whose status is dropped, in a unit that is built with `-Werror`.
  SharedObject,    ///< A declaration of `__shared__` objects with constructors. `operands` are their names, if the
                   ///< declaration can be rewritten.
  SpinWait,        ///< A loop that waits for another thread.
  DivergentSync,   ///< An `if` that parts the lanes of a warp, which then meet in warp functions of both branches.
};

struct Operand {
  Range range;       ///< Empty where it is not one stretch of the fact's file.
  std::string type;  ///< Canonical, before implicit conversions.
  std::string value; ///< Where it is an integer constant; otherwise as the kind says.

  auto operator<=>(const Operand &) const = default;
  auto fields(this auto &self) { return std::tie(self.range, self.type, self.value); }
};

struct Fact {
  Range range;
  FactKind kind = FactKind::VendorName;
  std::string name;
  std::string detail;
  std::vector<Operand> operands;
  bool onHost = false;   ///< In a function that is compiled for the host.
  bool onDevice = false; ///< In a function that is compiled for the device.

  auto operator<=>(const Fact &) const = default;
  auto fields(this auto &self) {
    return std::tie(self.range, self.kind, self.name, self.detail, self.operands, self.onHost, self.onDevice);
  }
};

/// Values of a `VendorName`'s `detail`.
inline constexpr std::string_view fromHeaderWithoutTwin = "no twin"; ///< The include has the finding.
inline constexpr std::string_view fieldIsNotRead = "not read";       ///< Assigned, addressed or only printed.
inline constexpr std::string_view cLibraryOnHost = "C library";      ///< The host's function of a device name.

/// A `ParseError`'s `name`, or a `MissingHeader`'s `detail`, where the real build may well not have it.
inline constexpr std::string_view unproven = "unproven";

/// Values of a `BracedValue`'s `detail`.
inline constexpr std::string_view bracesElided = "elided";
inline constexpr std::string_view fieldsDesignated = "designated";

/// Values of a `DevicePointer`'s `detail`. It is empty where no cast can be written.
inline constexpr std::string_view pointerAsNumber = "number";
inline constexpr std::string_view numberAsPointer = "pointer";
inline constexpr std::string_view pointerUpdated = "updated"; ///< By `+=` or its kin: the operands are both sides.

/// An `ErrorOverload`'s `detail`, for the overload that takes a `CUresult`.
inline constexpr std::string_view takesDriverError = "driver";

struct FileFacts {
  std::string path;                 ///< With links resolved.
  std::vector<std::string> aliases; ///< Other paths, through links, by which includes reach it.
  uint64_t digest = 0;
  std::vector<Range> active; ///< What the preprocessor kept.
  std::vector<Fact> facts;
  bool isFragment = false;         ///< Included between braces, where it cannot include anything itself.
  bool isQuotedByMainFile = false; ///< What `--local-headers` follows.

  auto fields(this auto &self) {
    return std::tie(self.path, self.aliases, self.digest, self.active, self.facts, self.isFragment,
                    self.isQuotedByMainFile);
  }
};

/// A name of NVIDIA's that the user declares too.
struct OwnDeclaration {
  std::string name;
  bool isGlobal = false;

  auto operator<=>(const OwnDeclaration &) const = default;
  auto fields(this auto &self) { return std::tie(self.name, self.isGlobal); }
};

struct UnitFacts {
  std::vector<FileFacts> files;
  std::vector<OwnDeclaration> declarations;
  std::vector<std::string> externalIncludes; ///< What the user's active code includes from outside, as spelled.
  bool mentionsCuda = true;                  ///< If not, the unit was not worth parsing.

  auto fields(this auto &self) {
    return std::tie(self.files, self.declarations, self.externalIncludes, self.mentionsCuda);
  }
};

} // namespace hipshift
