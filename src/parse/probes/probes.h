// A probe records facts of one kind that take types to see. The walk shows it every statement, or every declaration,
// of the user's, those of template instances too. To add one, write it in this folder and list it below.
#pragma once

#include "parse/declarations.h"

#include <array>

namespace clang {
class Expr;
class Stmt;
} // namespace clang

namespace hipshift {

struct Site {
  Recorder &recorder;
  llvm::ArrayRef<const clang::Stmt *> ancestors; ///< Outermost first.
};

/// An argument's type before conversions, and its value if it is a literal.
Operand describeOperand(const clang::Expr &argument, Recorder &recorder);

/// Has the text put around the place, as a repair.
void recordWrap(Place place, std::string before, std::string after, Recorder &recorder);

/// Whether the name is that of one of CUDA's vector types, such as `float3`.
bool isVectorName(llvm::StringRef name);

void probeLaunch(const clang::Stmt &statement, Site site);
void probeLibraryFunction(const clang::Stmt &statement, Site site);
void probeVendorOperator(const clang::Stmt &statement, Site site);
void probeSpinWait(const clang::Stmt &statement, Site site);
void probeBracedValue(const clang::Stmt &statement, Site site);
void probeOperatorUse(const clang::Stmt &statement, Site site);
void probeEnumNumber(const clang::Stmt &statement, Site site);
void probeDevicePointer(const clang::Stmt &statement, Site site);
void probeErrorOverloadUse(const clang::Stmt &statement, Site site);
void probeUncheckedCall(const clang::Stmt &statement, Site site);
void probeDimensionCast(const clang::Stmt &statement, Site site);
void probeSharedObjects(const clang::Stmt &statement, Site site);
void probeMissingTemplateKeyword(const clang::Stmt &statement, Site site);
void probeDivergentSync(const clang::Stmt &statement, Site site);
void probeBfloat16Conversion(const clang::Stmt &statement, Site site);
void probeCharComponent(const clang::Stmt &statement, Site site);
void probeArrayInTuple(const clang::Stmt &statement, Site site);
void probeNumberedStatus(const clang::Stmt &statement, Site site);

void probeVectorOperator(const clang::NamedDecl &declaration, Recorder &recorder);
void probeWideVectorField(const clang::NamedDecl &declaration, Recorder &recorder);
void probeGlobalSharedObject(const clang::NamedDecl &declaration, Recorder &recorder);
void probeErrorOverload(const clang::NamedDecl &declaration, Recorder &recorder);
void probeUnmatchedSpaces(const clang::NamedDecl &declaration, Recorder &recorder);
void probeDevicePointerVariable(const clang::NamedDecl &declaration, Recorder &recorder);

inline constexpr std::array statementProbes{
    probeLaunch,        probeLibraryFunction, probeSpinWait,           probeBracedValue,   probeOperatorUse,
    probeEnumNumber,    probeDevicePointer,   probeErrorOverloadUse,   probeUncheckedCall, probeDivergentSync,
    probeDimensionCast, probeVendorOperator,  probeBfloat16Conversion, probeSharedObjects, probeMissingTemplateKeyword,
    probeCharComponent, probeArrayInTuple,    probeNumberedStatus};
inline constexpr std::array declarationProbes{probeVectorOperator,     probeWideVectorField,
                                              probeErrorOverload,      probeDevicePointerVariable,
                                              probeGlobalSharedObject, probeUnmatchedSpaces};

} // namespace hipshift
