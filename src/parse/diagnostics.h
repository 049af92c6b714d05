#pragma once

#include "parse/recorder.h"

#include <clang/Basic/Diagnostic.h>

namespace hipshift {

/// Sorts Clang's errors in the user's files into those that we can repair and those that we must report.
class DiagnosticWatcher : public clang::DiagnosticConsumer {
public:
  DiagnosticWatcher(Recorder &recorder, bool isDevicePass) : recorder(recorder), isDevicePass(isDevicePass) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic &diagnostic) override;

private:
  bool applyFixes(const clang::Diagnostic &diagnostic);
  bool nameBracedType(const clang::Diagnostic &diagnostic);
  bool dropStrayUnroll(const clang::Diagnostic &diagnostic);
  bool typeNullPointer(const clang::Diagnostic &diagnostic);
  bool uniteSpaces(const clang::Diagnostic &diagnostic);

  Recorder &recorder;
  bool isDevicePass;
  unsigned errors = 0;
  std::vector<std::string> repairedFunctions;
};

} // namespace hipshift
