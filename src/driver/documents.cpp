#include "driver/documents.h"

#include "core/files.h"
#include "driver/writing.h"
#include "report/explain.h"

namespace hipshift {
namespace {

constexpr std::string_view versions = "[HIPIFY] Supports ROCm HIP from 7.2.0 up to 7.2.0\n"
                                      "[HIPIFY] Supports CUDA Toolkit from 12.0 up to 13.0\n"
                                      "[HIPIFY] Supports cuDNN from 7.0.0 up to 9.19.0\n";

Result<> linkPerlEntryPoint(const std::string &folder) {
  std::string link = joinPath(folder.empty() ? "." : folder, "hipify-perl");
  std::string self = resolvePath("/proc/self/exe");
  return resolvePath(link) == self ? Result<>() : replaceLink(link, self);
}

} // namespace

void writeDocuments(const Options &options, const Maps &maps, Log &log) {
  for (bool asCsv : {false, true}) {
    if (!(asCsv ? options.writesCsv : options.writesMarkdown)) continue;
    TableStyle style = options.tableStyle;
    style.asCsv = asCsv;
    for (const auto &[name, text] : apiTables(maps, style))
      log.failIf(publishFile(joinPath(options.outputDir, name), text));
  }
  if (options.writesPython)
    log.failIf(publishFile(joinPath(options.pythonDir, "cuda_to_hip_mappings.py"), pythonMap(maps)));
  if (options.writesPerl) log.failIf(linkPerlEntryPoint(options.perlDir));
  if (!options.subjectToExplain.empty())
    log.failIf(explain(options.subjectToExplain, maps, options.useRoc).transform([](const std::string &text) {
      llvm::outs() << text;
    }));
  if (options.printsVersions) llvm::outs() << versions;
}

} // namespace hipshift
