// Precompiled headers, stacked: what nvcc supplies, the common standard headers, then libraries. Parsing these again
// for each file is nearly all of a translator's time. What keeps a layer from showing in the output is in veil.h.
#pragma once

#include "parse/survey.h"
#include "parse/veil.h"

namespace hipshift {

struct Layer {
  std::string key;         ///< Of its manifest.
  std::string precompiled; ///< The key of the header itself, which is named for its contents.

  auto operator<=>(const Layer &) const = default;
  auto fields(this auto &self) { return std::tie(self.key, self.precompiled); }
};

struct LayerStack {
  std::vector<Layer> layers; ///< Lowest first.
  std::vector<Outline> outlines;
};

/// The layers that suit the unit. Builds those that the cache lacks. Without `mayWait`, nothing if another process is
/// building one, since this one's core is better spent on another unit.
std::optional<LayerStack> layersFor(const Job &job, const Survey &survey, WatchedFiles &files, bool mayWait);

/// How many layers the unit would have, were none refused.
size_t wantedLayers(const Job &job, const Survey &survey);

/// Whether the installed headers that the layer was made from are unchanged.
bool isCurrent(const Layer &layer, const Cache &cache, FreshnessCheck &freshness);

} // namespace hipshift
