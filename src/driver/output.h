#pragma once

#include "driver/plan.h"
#include "report/file_report.h"

namespace hipshift {

/// What became of an item: its translation, or nothing if it is copied or has failed.
struct Outcome {
  std::optional<FileReport> report;
  bool hasFailed = false;
};

/// Writes the translations, one outcome for each item, and the support headers that they include.
void writeOutputs(const Plan &plan, std::span<const Outcome> outcomes, const SupportHeaders &support,
                  const Options &options, Log &log);

/// The texts of the support headers that the translations include, by their paths.
std::map<std::string, std::string> supportFiles(const Plan &plan, std::span<const Outcome> outcomes,
                                                const SupportHeaders &support);

} // namespace hipshift
