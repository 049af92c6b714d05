#include "core/standard.h"

namespace hipshift {

std::string_view raisedStandard(std::string_view year, bool usesTemplateLibrary) {
  bool isBefore11 = year == "98" || year == "03";
  if (usesTemplateLibrary) return isBefore11 || year == "11" || year == "14" ? "17" : "";
  return isBefore11 ? "11" : "";
}

} // namespace hipshift
