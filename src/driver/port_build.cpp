#include "driver/port_build.h"

#include "build/compile_database.h"
#include "build/libraries.h"
#include "core/files.h"
#include "core/lines.h"
#include "driver/remedies.h"
#include "project/database.h"
#include "project/file_kind.h"
#include "project/text.h"

#include <algorithm>

namespace hipshift {
namespace {

namespace fs = std::filesystem;

/// What each translated source asks of its build, with its support headers and the headers that it includes.
class SourceNeeds {
public:
  SourceNeeds(const Plan &plan, std::span<const Outcome> outcomes, const KnownFiles &known,
              const SupportHeaders &support)
      : support(support) {
    for (auto [item, outcome] : llvm::zip(plan.items, outcomes)) {
      if (!outcome.report) continue;
      const Translation &translation = outcome.report->translation;
      build::Needs needs = build::needsOfText(translation.text);
      for (const std::string &header : translation.supportHeaders) needs.add(ofSupportHeader(header));
      add(item.path, needs, translation.isChanged);
      if (auto file = known.find(item.path); file != known.end())
        for (const std::string &reader : file->second.quotedBy) add(reader, needs, translation.isChanged);
    }
  }

  /// A build file builds the sources below its folder or, if there are none, any of the tree.
  bool hasSources(const std::string &folder) const { return !sourcesBelow(folder).empty(); }

  build::Needs below(const std::string &folder) const {
    build::Needs needs = hasSources(folder) ? build::Needs() : all;
    for (const auto &[path, own] : sourcesBelow(folder)) needs.add(own);
    return needs;
  }

private:
  using NeedsByName = std::map<std::string, build::Needs>;

  std::ranges::subrange<NeedsByName::const_iterator> sourcesBelow(const std::string &folder) const {
    return {byPath.lower_bound(folder + '/'), byPath.lower_bound(folder + char{'/' + 1})};
  }

  void add(const std::string &path, build::Needs needs, bool usesHip) {
    needs.hipInHostCode = usesHip && languageOfSuffix(path).value_or(Language::Cuda) != Language::Cuda;
    byPath[path].add(needs);
    all.add(needs);
  }

  const build::Needs &ofSupportHeader(const std::string &name) {
    auto [known, isNew] = bySupportHeader.try_emplace(name);
    if (isNew)
      for (const std::string &each : support.closureOf({name}))
        known->second.add(build::needsOfText(support.textOf(each)));
    return known->second;
  }

  const SupportHeaders &support;
  NeedsByName byPath, bySupportHeader;
  build::Needs all;
};

build::Relocation relocationOf(const Plan &plan) {
  std::set<std::string> mirrored{plan.root};
  for (const Item &item : plan.items)
    for (std::string path = item.path; isWithin(path, plan.root) && mirrored.insert(path).second;)
      path = parentOf(path);
  return [&plan, mirrored = std::move(mirrored)](const std::string &path) -> std::optional<std::string> {
    if (!mirrored.contains(path)) return std::nullopt;
    return plan.outputRoot.empty() ? path : plan.outputRoot + path.substr(plan.root.size());
  };
}

void addDatabase(Plan &plan, const std::string &database, Ported &ported) {
  if (database.empty() || plan.outputRoot.empty()) return;
  std::string path = resolvePath(databaseAt(database));
  std::string output = joinPath(plan.outputRoot, databaseName);
  if (fileNameOf(path) != databaseName || isWithin(path, plan.outputRoot) ||
      std::ranges::contains(plan.items, output, &Item::output))
    return;
  plan.items.push_back({.path = path, .shown = shownPath(path), .output = output});
  ported.outcomes.emplace_back();
}

FileReport reportOf(const Item &item, const build::BuildFile &file, build::PortedBuild ported) {
  FileReport report{.path = item.shown, .source = item.path, .digest = digestOf(file.text), .isBuildFile = true};
  Translation &translation = report.translation;
  translation.isChanged = ported.text != file.text;
  translation.text = std::move(ported.text);
  translation.findings = std::move(ported.findings);
  translation.supportHeaders = std::move(ported.supportFiles);
  translation.totalBytes = file.text.size();
  translation.totalLines = Lines(file.text).count();
  return report;
}

} // namespace

void portBuild(Plan &plan, const KnownFiles &known, const std::string &database, const Translator &translator,
               const Options &options, Ported &ported) {
  if (!isWholeTree(plan, options)) return;
  build::Relocation relocate = relocationOf(plan);
  addDatabase(plan, database, ported);

  std::optional<SourceNeeds> needs;
  std::vector<build::BuildFile> files;
  std::vector<size_t> indices;
  for (const auto &[index, item, outcome] : llvm::enumerate(plan.items, ported.outcomes)) {
    std::optional<build::Format> format = build::formatOf(item.path);
    if (!format || item.kind != TreeEntry::Kind::File || outcome.report || outcome.hasFailed) continue;
    Result<std::string> text = readText(item.path);
    if (!text && format != build::Format::Other) Log::warn(text.error() + "; it is left as it is");
    if (!text) continue;
    if (!needs) needs.emplace(plan, ported.outcomes, known, translator.support);
    std::string folder = parentOf(item.output.empty() ? item.path : item.output);
    files.push_back({item.path, *format, std::move(*text), needs->below(parentOf(item.path)),
                     fs::path(item.supportDir).lexically_relative(folder)});
    indices.push_back(index);
  }

  build::BuildOptions settings{options.useRoc, options.cards, translator.options.cudaVersion};
  std::vector<build::PortedBuild> results = build::portBuildFiles(files, settings);
  Remedies remedies;
  for (auto [index, file, result] : llvm::zip(indices, files, results)) {
    if (file.format == build::Format::Database) result = build::portDatabase(file, relocate, settings);
    std::string folder = parentOf(file.path);
    remedies.add(result, needs && needs->hasSources(folder) ? folder : plan.root);
    if (result.text != file.text || !result.findings.empty())
      ported.outcomes[index].report = reportOf(plan.items[index], file, std::move(result));
  }
  for (auto [item, outcome] : llvm::zip(plan.items, ported.outcomes))
    if (outcome.report) remedies.settle(item.path, outcome.report->translation.findings);
}

} // namespace hipshift
