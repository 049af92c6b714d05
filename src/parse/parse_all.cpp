#include "parse/parse_all.h"

#include "parse/parse_queue.h"
#include "parse/parse_unit.h"

namespace hipshift {
namespace {

class CachedParses {
public:
  explicit CachedParses(const Cache *cache) : cache(cache) {}

  std::string keyOf(const Job &job) const {
    const ParseEnvironment &environment = job.environment;
    return !cache ? ""
                  : cache->keyOf("unit", job.unit, job.installedDirs, environment.projectRoot,
                                 environment.toolkit ? environment.toolkit->version : 0U);
  }

  std::optional<UnitFacts> load(const std::string &key) {
    auto parsed = cache ? cache->load<ParsedUnit>(key) : std::nullopt;
    if (!parsed || !freshness.holds(parsed->dependencies)) return std::nullopt;
    for (const Layer &layer : parsed->layers) {
      auto [known, isNew] = currentLayers.try_emplace(layer);
      if (isNew) known->second = isCurrent(layer, *cache, freshness);
      if (!known->second) return std::nullopt;
    }
    return std::move(parsed->facts);
  }

private:
  const Cache *cache;
  FreshnessCheck freshness;
  std::map<Layer, bool> currentLayers;
};

Job jobFor(Unit unit, const ParseEnvironment &environment, HostCompilers &compilers,
           llvm::StringMap<bool> &isToolkitDir) {
  std::vector<std::string> installed = installedDirsOf(unit, environment, compilers);
  // A build names its own toolkit's folders, which may not be the toolkit that we read.
  auto isInstalled = [&](llvm::StringRef folder) {
    auto [known, isNew] = isToolkitDir.try_emplace(folder);
    if (isNew)
      known->second = holdsToolkitHeaders(folder.ends_with("/cccl") ? folder.drop_back(5).str() : folder.str());
    return known->second || llvm::is_contained(installed, folder);
  };
  std::erase_if(unit.includeDirs, isInstalled);
  std::erase_if(unit.systemDirs, isInstalled);
  return {environment, std::move(unit), std::move(installed)};
}

} // namespace

std::vector<std::string> installedDirsOf(const Unit &unit, const ParseEnvironment &environment,
                                         HostCompilers &compilers) {
  std::vector<std::string> folders;
  auto add = [&](const std::string &folder) {
    if (!llvm::is_contained(folders, folder)) folders.push_back(folder);
  };
  const std::vector<std::string> &host = compilers.includeDirs(unit);
  if (environment.toolkit && unit.language == Language::Cuda) add(environment.resourceDir + "/include/cuda_wrappers");
  // A toolkit in /usr/include must keep that folder's place, after the C++ library that wraps it.
  for (const std::string &folder : environment.toolkit ? environment.toolkit->includeDirs : std::vector<std::string>())
    if (!llvm::is_contained(host, folder)) add(folder);
  for (const std::string &folder : host)
    if (folder.contains("/c++")) add(folder);
  add(environment.resourceDir + "/include");
  llvm::for_each(host, add);
  return folders;
}

std::vector<Result<UnitFacts>> parseAll(std::span<const Unit> units, const ParseEnvironment &environment,
                                        HostCompilers &compilers, WorkerLimits limits,
                                        llvm::function_ref<void(const Unit &, bool isCached)> onProgress) {
  std::vector<Result<UnitFacts>> results(units.size());
  std::vector<PendingUnit> pending;
  std::vector<size_t> indices;
  CachedParses cached(environment.cache);
  llvm::StringMap<bool> isToolkitDir;
  for (auto [index, unit] : llvm::enumerate(units)) {
    Job job = jobFor(unit, environment, compilers, isToolkitDir);
    std::string key = cached.keyOf(job);
    if (auto facts = cached.load(key)) {
      results[index] = std::move(*facts);
      onProgress(unit, true);
    } else {
      pending.push_back({std::move(job), std::move(key)});
      indices.push_back(index);
    }
  }

  auto answers = parseInWorkers(pending, limits, [&](size_t at) { onProgress(units[indices[at]], false); });
  for (auto [index, answer] : llvm::zip(indices, answers)) {
    results[index] = answer.and_then([](const std::string &bytes) -> Result<UnitFacts> {
      if (auto facts = unpack<UnitFacts>(bytes)) return std::move(*facts);
      return failure("Clang could not start on it");
    });
  }
  return results;
}

} // namespace hipshift
