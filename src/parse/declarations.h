// What the walk and the probes ask of a declaration.
#pragma once

#include "parse/recorder.h"

#include <clang/AST/Type.h>

namespace clang {
class NamedDecl;
}

namespace hipshift {

/// A name is NVIDIA's if one of its declarations lies in one of NVIDIA's headers, and none in the C library's.
const Origin &originOf(const clang::NamedDecl &declaration, Recorder &recorder);

/// Whether only a layer declares it, in headers that the unit does not include.
bool isVeiled(const clang::NamedDecl &declaration, Recorder &recorder);

/// The name as users write it and the maps list it: without inline namespaces or template arguments.
std::string qualifiedName(const clang::NamedDecl &declaration);

/// The canonical type, without qualifiers or a tag keyword.
std::string spellType(clang::QualType type, const Recorder &recorder);

/// The name of the struct or enum if it is NVIDIA's, else nothing.
llvm::StringRef vendorTypeName(clang::QualType type, Recorder &recorder);

} // namespace hipshift
