#include "worldgen/rivers.h"

#include <numeric>

namespace farfell {
namespace {

/// From this stride on, even a lake is smaller than a cell.
constexpr int kUnseenStride = 256;
/// The most by which a lake's shore strays from its plan, over the lake's radius.
constexpr float kRaggedShore = 0.4F;
/// The thickness of a waterfall's sheet.
constexpr float kCurtain = 1.6F;

/// What a reach is like at its nearest point to some place.
struct Abreast {
  const RiverNode* node = nullptr;
  float along = 0;  ///< 0 at the parent and 1 at the node.
  float bank = Ground::kFarFromRivers;
  float level = 0;
};

}  // namespace

Basin::Basin(std::vector<RiverNode> nodes)
    : nodes_(std::move(nodes)), binStarts_(kBins * kBins + 1) {
  for (const RiverNode& node : nodes_) forEachBinOf(node, [&](int bin) { ++binStarts_[bin]; });
  std::partial_sum(binStarts_.begin(), binStarts_.end(), binStarts_.begin());
  reaches_.resize(binStarts_.back());
  for (std::size_t i = 0; i < nodes_.size(); ++i)
    forEachBinOf(nodes_[i],
                 [&](int bin) { reaches_[--binStarts_[bin]] = static_cast<std::uint16_t>(i); });
}

void Basin::forEachBinOf(const RiverNode& node, auto&& visit) const {
  const RiverNode& parent = nodes_[node.parent];
  const glm::vec2 middle = (node.place + parent.place) / 2.F;
  const float reach = glm::distance(middle, node.place) + std::max(node.valley, parent.valley) +
                      node.radius * (1 + kRaggedShore) + 2;
  const auto binOf = [](glm::vec2 place) {
    return glm::clamp(glm::ivec2{place / float{kBinWidth}}, 0, kBins - 1);
  };
  const glm::ivec2 first = binOf(middle - reach), last = binOf(middle + reach);
  for (int k = first.y; k <= last.y; ++k)
    for (int i = first.x; i <= last.x; ++i) {
      const glm::vec2 corner = glm::vec2{i, k} * float{kBinWidth};
      const glm::vec2 gap = glm::clamp(middle, corner, corner + float{kBinWidth}) - middle;
      if (glm::dot(gap, gap) < reach * reach) visit(k * kBins + i);
    }
}

void Basin::carve(glm::vec2 place, float shore, int stride, Ground& ground) const {
  const glm::ivec2 cell = glm::clamp(glm::ivec2{place / float{kBinWidth}}, 0, kBins - 1);
  const int bin = cell.y * kBins + cell.x;
  const float ragged =
      std::clamp(shore * 0.13F + ground.patch * 0.02F, -kRaggedShore, kRaggedShore);

  // The valley's floor is a mean of the levels nearby, in which the nearest outweighs the rest.
  // So it is smooth, except beside a waterfall, where it becomes a cliff across the valley.
  Abreast nearest;
  float hold = 0, weights = 0, floor = 0, silt = 0;
  for (std::uint32_t entry = binStarts_[bin]; entry < binStarts_[bin + 1]; ++entry) {
    const RiverNode& node = nodes_[reaches_[entry]];
    const RiverNode& parent = nodes_[node.parent];
    const glm::vec2 reach = node.place - parent.place, way = place - parent.place;
    const float along =
        std::clamp(glm::dot(way, reach) / (glm::dot(reach, reach) + 1e-3F), 0.F, 1.F);
    const float radius =
        node.kind == Biome::Lake
            ? node.radius * (1 + ragged)
            : glm::mix(std::min(parent.radius, node.radius + 1), node.radius, along);
    const float bank = glm::length(way - reach * along) - radius;
    const float valley = glm::mix(parent.valley, node.valley, along);
    if (bank >= valley) continue;
    const float level = node.fall ? node.level : parent.level + (node.level - parent.level) * along;
    const float grip = ramp(valley, 0, bank);
    const float nearness = 1 / (std::max(bank + 4, 0.5F) * std::max(bank + 4, 0.5F));
    const float weight = grip * (nearness * nearness) * nearness;
    hold = std::max(hold, grip);
    weights += weight;
    floor += weight * level;
    silt += weight * glm::mix(parent.silt, node.silt, along);
    if (bank < nearest.bank) nearest = {&node, along, bank, level};
  }
  if (weights <= 0) return;

  // A stream that is nearly a cell wide fills the cell, so that it stays unbroken from afar.
  const RiverNode& node = *nearest.node;
  const float halfCell = static_cast<float>(stride) / 2;
  const float bank =
      nearest.bank - (node.radius * 3 > halfCell ? std::max(halfCell - node.radius, 0.F) : 0);
  const auto surface = static_cast<std::int16_t>(nearest.level);
  const float bed =
      static_cast<float>(surface) - 0.2F - std::min(bank * -0.45F, 2 + node.radius / 8);
  const float rise = node.kind == Biome::Delta ? 0.03F : 0.09F;
  const float shaped = bank < 0 ? bed : floor / weights + 0.3F + bank * rise;
  if (node.kind == Biome::Delta) hold = ramp(0, 0.8F, hold);
  if (bank < 0) hold = 1;
  if (shaped > ground.height) hold *= std::min(silt / weights, 1.F);
  ground.height += (shaped - ground.height) * hold;
  ground.bank = bank;
  ground.sheer = true;
  if (node.kind == Biome::Delta && hold > 0.5F && ground.height > kSeaLevel - 1)
    ground.biome = Biome::Delta;
  if (bank >= 0) return;

  ground.biome = node.kind;
  ground.fluid = Block::Water;
  ground.fluidTop = surface;
  const RiverNode& parent = nodes_[node.parent];
  if (node.fall && nearest.along * glm::distance(node.place, parent.place) < kCurtain) {
    ground.height = parent.level - 2;
    ground.waterfall = true;
  }
}

Rivers::Rivers(Key key, const Relief& relief)
    : key_(key),
      relief_(relief),
      bendX_(key / "bend x", {Basis::Simplex, 64, 2, 0.3F}),
      bendZ_(key / "bend z", {Basis::Simplex, 64, 2, 0.3F}),
      shores_(key / "shores", {Basis::Perlin, 75}) {}

void Rivers::carve(const Points2& points, int stride, std::span<Ground> grounds) const {
  if (stride >= kUnseenStride) return;
  // A gentle warp hides that reaches are straight.
  const Field bendX = bendX_(points) * 2.6F, bendZ = bendZ_(points) * 2.6F;
  const Field shores = shores_(points);
  RegionCursor<Basin> cursor;
  for (int i = 0; Ground & ground : grounds) {
    const ColumnPos column{points.x[i], points.z[i]};
    const Basin& basin = cursor.at(column, [&](ColumnPos region) { return in(region); });
    basin.carve(offset(kRegions.cornerOf(column), column) + glm::vec2{bendX[i], bendZ[i]},
                shores[i], stride, ground);
    ++i;
  }
}

std::shared_ptr<const Basin> Rivers::in(ColumnPos region) const {
  return basins_.get(region, [&] { return Basin{planRivers(key_, relief_, region)}; });
}

}  // namespace farfell
