#include "parse/layers.h"

#include "core/files.h"
#include "parse/compiler.h"
#include "parse/precompile.h"
#include "parse/workers.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift {
namespace {

constexpr std::string_view standardHeaders =
    "algorithm array cassert cfloat chrono climits cmath complex cstddef cstdint cstdio cstdlib cstring ctime fstream "
    "functional iomanip iostream iterator limits list map memory numeric queue random set sstream stdexcept string "
    "tuple unordered_map unordered_set utility vector";

struct LibraryLayer {
  std::string_view wantedBy; ///< The beginnings of the headers that bring most of it in.
  std::string_view headers;
};

constexpr LibraryLayer narrowFloats{"cuda_fp cuda_bf16.h cublas cusparse cusolver cufftXt.h nccl.h mma.h",
                                    "cuda_fp16.h cuda_bf16.h"};

// Each includes much of those before it, so a unit gets all up to the last that it wants.
constexpr std::array hostLibraries{LibraryLayer{"cuda_runtime cuda.h cufft curand cudnn npp", "cuda_runtime.h cuda.h"},
                                   narrowFloats};
constexpr std::array deviceLibraries{
    narrowFloats, LibraryLayer{"cooperative_groups", "cooperative_groups.h"},
    LibraryLayer{
        "cuda/ cooperative_groups/",
        "cooperative_groups/memcpy_async.h cooperative_groups/reduce.h cuda/atomic cuda/barrier cuda/pipeline"},
    LibraryLayer{"cub/ thrust/",
                 "cub/cub.cuh thrust/device_vector.h thrust/host_vector.h thrust/complex.h thrust/copy.h "
                 "thrust/execution_policy.h thrust/functional.h thrust/random.h thrust/reduce.h thrust/scan.h "
                 "thrust/sort.h thrust/transform_reduce.h"}};

/// Nearly all units share the layers below these, and have nothing else to do while one of those is built.
constexpr size_t firstLibraryLayer = 2;

bool isFresh(const Manifest &manifest, FreshnessCheck &freshness) {
  auto dependencies = unpack<std::vector<Dependency>>(manifest.dependencies);
  return dependencies && freshness.holds(*dependencies);
}

std::optional<Manifest> loadIntact(const Cache &cache, const std::string &key) {
  auto manifest = cache.load<Manifest>(key);
  if (!manifest || cache.isMarkedInThisRun(key)) return manifest;
  FreshnessCheck freshness;
  if (!isFresh(*manifest, freshness) || contentKey(cache.pathOf(manifest->precompiled)) != manifest->precompiled)
    return std::nullopt;
  cache.mark(key);
  return manifest;
}

std::optional<Manifest> buildOnce(const Job &job, const std::string &key, const std::string &text,
                                  const std::string &below) {
  const Cache &cache = *job.environment.cache;
  std::optional<Manifest> manifest;
  cache.exclusively(key, [&] {
    manifest = loadIntact(cache, key);
    if (manifest) return;
    runInChild([&] { precompile(job, key, text, below); }); // So that its memory does not add to the parse's.
    manifest = loadIntact(cache, key);
  });
  return manifest;
}

std::string includesOf(std::string_view headers) {
  std::string text;
  for (llvm::StringRef header : llvm::split(headers, ' ')) text += formatted("#include <{}>\n", header.str());
  return text;
}

std::vector<std::string> layerTexts(const Job &job, const Survey &survey) {
  std::vector<std::string> texts{preamble(job) + "\n"};
  if (job.unit.language != Language::C) texts.push_back(includesOf(standardHeaders));
  if (!job.environment.toolkit) return texts;

  auto isIncluded = [&](llvm::StringRef prefix) {
    auto next = survey.externalIncludes.lower_bound(prefix.str());
    return next != survey.externalIncludes.end() && next->starts_with(prefix);
  };
  std::span<const LibraryLayer> libraries = deviceLibraries;
  if (job.unit.language != Language::Cuda) libraries = hostLibraries;
  while (!libraries.empty() && llvm::none_of(llvm::split(libraries.back().wantedBy, ' '), isIncluded))
    libraries = libraries.first(libraries.size() - 1);
  for (const LibraryLayer &library : libraries) {
    texts.push_back(includesOf(library.headers));
    if (job.unit.language == Language::C) break; // The half types are C++.
  }
  return texts;
}

/// Whether an include folder of the unit holds a file that the layer would have included in place of its own.
bool isShadowed(const Manifest &manifest, const Unit &unit, WatchedFiles &files) {
  llvm::StringRef names = manifest.searchedNames;
  for (const std::string &folder : llvm::concat<const std::string>(unit.includeDirs, unit.systemDirs)) {
    for (const std::string &entry : headerLikeEntries(folder)) {
      for (size_t at = 0; (at = names.find("\n" + entry, at)) != llvm::StringRef::npos; ++at) {
        auto status = files.status(joinPath(folder, names.substr(at + 1).split('\n').first));
        if (status && status->isRegularFile()) return true;
      }
    }
  }
  return false;
}

} // namespace

std::optional<LayerStack> layersFor(const Job &job, const Survey &survey, WatchedFiles &files, bool mayWait) {
  const Cache *cache = job.environment.cache;
  if (!cache) return LayerStack();
  for (const std::string &folder : llvm::concat<const std::string>(job.unit.includeDirs, job.unit.systemDirs))
    files.dependOn(observe(folder, Dependency::Kind::Headers));
  LayerStack stack;
  for (const std::string &text : layerTexts(job, survey)) {
    std::string below = stack.layers.empty() ? "" : stack.layers.back().precompiled;
    std::string key = cache->keyOf("layer", dialectArguments(job), text, below);
    std::optional<Manifest> manifest = loadIntact(*cache, key);
    if (!manifest && !mayWait && stack.layers.size() >= firstLibraryLayer && cache->isBusy(key)) return std::nullopt;
    if (!manifest) manifest = buildOnce(job, key, text, below);
    if (!manifest || isShadowed(*manifest, job.unit, files)) break;
    stack.layers.push_back({key, manifest->precompiled});
    stack.outlines.push_back(std::move(manifest->outline));
  }
  return stack;
}

size_t wantedLayers(const Job &job, const Survey &survey) { return layerTexts(job, survey).size(); }

bool isCurrent(const Layer &layer, const Cache &cache, FreshnessCheck &freshness) {
  auto manifest = cache.load<Manifest>(layer.key);
  return manifest && manifest->precompiled == layer.precompiled && isFresh(*manifest, freshness);
}

} // namespace hipshift
