#include "mesh/part_builder.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

namespace farfell {
namespace {

/// The places of keys in rising order, by a stable counting sort on each half of them.
std::vector<std::uint32_t> orderOf(std::span<const std::uint32_t> keys) {
  const auto lower = [](std::uint32_t key) { return static_cast<std::int16_t>(key); };
  const auto upper = [](std::uint32_t key) { return static_cast<std::int16_t>(key >> 16); };
  std::int16_t least = std::numeric_limits<std::int16_t>::max();
  std::int16_t most = 0;
  std::int16_t mostUpper = 0;
  for (const std::uint32_t key : keys) {
    least = std::min(least, lower(key));
    most = std::max(most, lower(key));
    mostUpper = std::max(mostUpper, upper(key));
  }
  std::vector<std::uint32_t> byLower(std::max(most - least, 0) + 1);
  std::vector<std::uint32_t> byUpper(mostUpper + 1);
  for (const std::uint32_t key : keys) ++byLower[lower(key) - least], ++byUpper[upper(key)];
  for (auto* counts : {&byLower, &byUpper})
    std::exclusive_scan(counts->begin(), counts->end(), counts->begin(), 0U);

  std::vector<std::uint32_t> half(keys.size());
  std::vector<std::uint32_t> order(keys.size());
  for (std::uint32_t n = 0; n < keys.size(); ++n) half[byLower[lower(keys[n]) - least]++] = n;
  for (const std::uint32_t n : half) order[byUpper[upper(keys[n])]++] = n;
  return order;
}

}  // namespace

void PartBuilder::grow() {
  constexpr std::size_t kMostOfAnyLandscape = 1 << 14;
  capacity_ = std::max(2 * capacity_, kMostOfAnyLandscape);
  const auto enlarge = [&]<typename Item>(std::unique_ptr<Item[]>& items) {
    const auto old = std::exchange(items, std::make_unique_for_overwrite<Item[]>(capacity_));
    std::copy_n(old.get(), count_, items.get());
  };
  enlarge(entries_);
  enlarge(places_);
}

std::vector<MeshPart> PartBuilder::finish(BlockMesh& mesh, int parts) {
  using Extent [[gnu::vector_size(16)]] = std::int16_t;
  // Clusters are a few quads long, so this writes each many times over rather than branch.
  struct Run {
    Extent extent;
    std::uint32_t key;
    std::uint32_t end;
  };
  const auto runs = std::make_unique_for_overwrite<Run[]>(count_ + 1);
  auto end = static_cast<std::uint32_t>(mesh.quads.size());
  mesh.quads.reserve(end + count_);
  Run* last = runs.get();
  Extent extent{};
  for (std::uint32_t previous = ~0U; const std::uint32_t n : orderOf({places_.get(), count_})) {
    const Entry& entry = entries_[n];
    const int isNew = places_[n] != previous ? 1 : 0;
    previous = places_[n];
    extent |= static_cast<std::int16_t>(isNew * kFar);
    const auto added = std::bit_cast<Extent>(entry.extent);
    extent = extent < added ? extent : added;
    *(last += isNew) = {extent, previous, ++end};
    mesh.quads.push_back(entry.quad);
  }
  count_ = 0;

  std::vector<MeshPart> filed(parts);
  const Run* run = runs.get() + 1;
  mesh.clusters.reserve(mesh.clusters.size() + (last - runs.get()));
  for (std::uint32_t slot = 0; MeshPart & part : filed) {
    for (int bucket = 0; bucket < kBucketCount; ++bucket, ++slot) {
      part.starts[bucket] = static_cast<std::uint32_t>(mesh.clusters.size() - 1);
      for (; run <= last && run->key >> kClusterBits == slot; ++run) {
        const Extent& e = run->extent;
        const Bounds bounds{{e[0], e[1], e[2]}, int{kFar} - glm::ivec3{e[4], e[5], e[6]}};
        closeCluster(mesh.clusters, bounds, run->end);
        if (bucket < bucketOf(Batch::Footing, kFaces.front())) part.bounds.add(bounds);
      }
    }
    part.starts.back() = static_cast<std::uint32_t>(mesh.clusters.size() - 1);
  }
  return filed;
}

}  // namespace farfell
