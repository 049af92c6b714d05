#include "parse/diagnostics.h"

#include "parse/declarations.h"

#include <clang/AST/Decl.h>
#include <clang/Basic/Cuda.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Lex/Lexer.h>

namespace hipshift {
namespace {

namespace diag = clang::diag;
using Target = clang::CUDAFunctionTarget;

/// After this many, further errors are the first ones' echo.
constexpr unsigned mostErrors = 20;

/// Errors from which Clang recovers as if its suggestion had been written, which is how nvcc reads the code.
bool hasTrustedFix(unsigned id) {
  return llvm::is_contained<unsigned>(
      {diag::ext_register_storage_class, diag::err_typename_missing, diag::err_missing_dependent_template_keyword,
       diag::err_member_extra_qualification, diag::err_found_in_dependent_base, diag::err_template_spec_needs_header},
      id);
}

/// Warnings that Clang makes errors by default, though it compiles the code as nvcc and GCC do.
bool isMerelyStrict(llvm::StringRef warning, bool hasToolkit) {
  return warning.starts_with("c++11-narrowing") ||
         llvm::is_contained({"reserved-user-defined-literal", "missing-template-arg-list-after-template-kw", "register",
                             "elaborated-enum-base", "dynamic-exception-spec", "increment-bool", "return-mismatch"},
                            warning) ||
         (hasToolkit && warning == "invalid-constexpr");
}

bool isAboutInlineAssembly(unsigned id) {
  return llvm::is_contained<unsigned>({diag::err_asm_invalid_input_constraint, diag::err_asm_invalid_output_constraint,
                                       diag::err_asm_invalid_input_size, diag::err_asm_invalid_output_size,
                                       diag::err_asm_invalid_type_in_input, diag::err_asm_unknown_register_name},
                                      id);
}

/// nvcc takes the operands of an asm statement without commas, and the statement is translated whole.
bool isMissingOperandComma(const clang::Diagnostic &diagnostic, const clang::SourceManager &sources) {
  if (diagnostic.getID() != diag::err_expected) return false;
  auto [file, offset] = sources.getDecomposedSpellingLoc(diagnostic.getLocation());
  llvm::StringRef before = sources.getBufferData(file).take_front(offset).rtrim(" \t\r\n\\");
  llvm::StringRef after = sources.getBufferData(file).drop_front(offset);
  return before.ends_with(")") && after.consume_front("\"") && after.split('"').second.ltrim().starts_with("(");
}

/// Whether Clang only misses a name, or an older form of it, and the maps say what becomes of that.
bool isAboutMappedName(llvm::StringRef message, clang::SourceLocation location, Recorder &recorder) {
  const Maps &maps = recorder.job.environment.maps;
  auto [before, quoted] = message.split('\'');
  auto [name, after] = quoted.split('\'');
  // nvcc's built-in functions have no declaration, and Clang's wrapper hides the DPX functions from the host.
  if ((before.starts_with("use of undeclared") && name.starts_with("__")) ||
      (before == "no matching function for call to " && name.starts_with("__vi")))
    return maps.find(name);
  if (before == "no matching function for call to " && maps.find(name))
    return maps.find(name)->when.contains("any-version");
  // The rest have left CUDA, and are translated only where they are written out.
  if (!recorder.placeOf(location)) return false;
  if (before == "no member named " && after.consume_front(" in '")) {
    after.consume_front("struct ");
    return maps.find(formatted("{}::{}", after.split('\'').first.str(), name.str()));
  }
  return llvm::is_contained({"use of undeclared identifier ", "unknown type name ", "call to undeclared function "},
                            before) &&
         hasVendorPrefix(name) && maps.find(name);
}

clang::QualType typeArgument(const clang::Diagnostic &diagnostic, unsigned index) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a diagnostic stores its arguments as integers.
  return clang::QualType::getFromOpaquePtr(reinterpret_cast<void *>(diagnostic.getRawArg(index)));
}

/// nvcc gives a function the spaces of all its declarations. This is what one of them must add to agree with another.
std::string spacesToAdd(Target own, Target other) {
  if (own == Target::HostDevice || own == Target::Global) return {};
  if (other == Target::Global) return "__global__";
  return own == Target::Device ? "__host__" : "__host__ __device__";
}

} // namespace

bool DiagnosticWatcher::applyFixes(const clang::Diagnostic &diagnostic) {
  if (diagnostic.getNumFixItHints() != 1) return false;
  const clang::FixItHint &fix = diagnostic.getFixItHint(0);
  clang::CharSourceRange removed = fix.RemoveRange;
  Place place = recorder.placeOf(removed.getAsRange());
  if (removed.isCharRange()) {
    place = recorder.placeOf(removed.getBegin());
    place.range.end = recorder.placeOf(removed.getEnd()).range.begin;
  }
  recorder.add(place, {.kind = FactKind::Repair, .detail = fix.CodeToInsert});
  return static_cast<bool>(place);
}

/// In `half = {}`, nvcc takes the braces for a half, where Clang finds several types that they could make.
bool DiagnosticWatcher::nameBracedType(const clang::Diagnostic &diagnostic) {
  if (diagnostic.getID() != diag::err_ovl_ambiguous_oper_binary || diagnostic.getNumRanges() != 2) return false;
  clang::SourceLocation brace = diagnostic.getRange(1).getBegin();
  const NameRow *row = recorder.job.environment.maps.find(vendorTypeName(typeArgument(diagnostic, 1), recorder));
  Place place = recorder.placeOf(brace);
  if (!row || row->hip == noTwin || !place || *recorder.sources->getCharacterData(brace) != '{') return false;
  place.range.end = place.range.begin;
  recorder.add(place, {.kind = FactKind::Repair, .detail{row->hip == unchanged ? row->cuda : row->hip}});
  return true;
}

/// nvcc ignores a `#pragma unroll` that no loop follows.
bool DiagnosticWatcher::dropStrayUnroll(const clang::Diagnostic &diagnostic) {
  if (diagnostic.getID() != diag::err_pragma_loop_precedes_nonloop) return false;
  clang::SourceLocation statement = recorder.sources->getFileLoc(diagnostic.getLocation());
  Place place = recorder.placeOf(statement);
  llvm::StringRef before =
      recorder.sources->getBufferData(recorder.sources->getFileID(statement)).take_front(place.range.begin).rtrim();
  llvm::StringRef line = before.substr(before.rfind('\n') + 1).ltrim();
  if (!place || !line.starts_with("#") || !line.contains("unroll")) return false;
  place.range.begin = place.range.end = line.data() - before.data();
  recorder.add(place, {.kind = FactKind::Repair, .detail = "// "});
  return true;
}

/// nvcc takes `pointer > 0`.
bool DiagnosticWatcher::typeNullPointer(const clang::Diagnostic &diagnostic) {
  if (diagnostic.getID() != diag::err_typecheck_ordered_comparison_of_pointer_and_zero) return false;
  if (typeArgument(diagnostic, 0)->isFunctionPointerType() || typeArgument(diagnostic, 1)->isFunctionPointerType())
    return false;
  for (const clang::CharSourceRange &operand : diagnostic.getRanges()) {
    Place place = recorder.placeOf(operand.getAsRange());
    if (place.range.size() != 1 || *recorder.sources->getCharacterData(operand.getBegin()) != '0') continue;
    recorder.add(place, {.kind = FactKind::Repair, .detail = "(void *)0"});
    return true;
  }
  return false;
}

bool DiagnosticWatcher::uniteSpaces(const clang::Diagnostic &diagnostic) {
  auto targetAt = [&](unsigned argument) { return static_cast<Target>(diagnostic.getRawArg(argument)); };
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a diagnostic stores its arguments as integers.
  const auto *earlier = reinterpret_cast<const clang::NamedDecl *>(diagnostic.getRawArg(3));
  if (!recorder.isUsers(earlier->getLocation())) return false;
  auto repair = [&](clang::SourceLocation name, Target own, Target other) {
    if (std::string spaces = spacesToAdd(own, other); !spaces.empty())
      recorder.add(recorder.placeOf(name), {.kind = FactKind::MissingSpace, .detail = spaces});
  };
  repair(diagnostic.getLocation(), targetAt(0), targetAt(2));
  for (const clang::Decl *declaration : earlier->redecls())
    repair(declaration->getLocation(), targetAt(2), targetAt(0));
  repairedFunctions.push_back(formatted("'{}'", earlier->getNameAsString()));
  return true;
}

void DiagnosticWatcher::HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic &diagnostic) {
  clang::SourceLocation location = diagnostic.getLocation();
  unsigned id = diagnostic.getID();
  if (level < clang::DiagnosticsEngine::Error || location.isInvalid() || !recorder.sources ||
      !recorder.isUsers(location))
    return;
  if (id == diag::err_shared_var_init) {
    recorder.rejectedShared.insert(location); // A probe has the declaration at hand.
    return;
  }
  // Both passes run Clang as the host's compiler, which knows neither PTX nor the device's side of a function.
  if (isAboutInlineAssembly(id) || isMissingOperandComma(diagnostic, *recorder.sources) ||
      (isDevicePass && id == diag::err_ref_bad_target))
    return;
  if ((hasTrustedFix(id) && applyFixes(diagnostic)) || (id == diag::err_cuda_ovl_target && uniteSpaces(diagnostic)) ||
      nameBracedType(diagnostic) || dropStrayUnroll(diagnostic) || typeNullPointer(diagnostic))
    return;

  Place place = recorder.placeOf(recorder.sources->getFileLoc(location));
  llvm::StringRef warning = diagnostic.getDiags()->getDiagnosticIDs()->getWarningOptionForDiag(id);
  if (isMerelyStrict(warning, recorder.job.environment.toolkit.has_value())) {
    recorder.add(recorder.placeOf(recorder.sources->getExpansionLoc(location)),
                 {.kind = FactKind::StrictWarning, .name = warning.str()});
    return;
  }
  llvm::SmallString<128> message;
  diagnostic.FormatDiagnostic(message);
  if (isAboutMappedName(message, location, recorder)) return;
  bool followsRepair =
      llvm::any_of(repairedFunctions, [&](const std::string &name) { return message.str().contains(name); });
  if (!followsRepair && ++errors <= mostErrors)
    recorder.add(place, {.kind = FactKind::ParseError, .detail = message.str().str()});
}

} // namespace hipshift
