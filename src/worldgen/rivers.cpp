#include "worldgen/rivers.h"

#include <numeric>

namespace farfell {
namespace {

/// From this stride on, even a lake is smaller than a cell.
constexpr int kUnseenStride = 256;
/// The most by which a lake's shore strays from its plan, over the lake's radius.
constexpr float kRaggedShore = 0.4F;
/// Blocks: the standard deviation of the warp. Much more, and it would fold.
constexpr float kBend = 2.2F;
/// How far from its lip a waterfall shapes the ground.
constexpr float kAmphitheatre = 44;
/// The thickness of a waterfall's sheet.
constexpr float kCurtain = 1.8F;

/// What a reach is like at its nearest point to some place.
struct Abreast {
  const RiverNode* node = nullptr;
  float bank = Ground::kFarFromRivers;
  float level = 0;
  float silt = 0;
  float grip = 0;  ///< How much say it has in the ground: 1 at the water and 0 beyond its valley.
};

Abreast abreastOf(const RiverNode& node, const RiverNode& parent, glm::vec2 place, float ragged) {
  const glm::vec2 reach = node.place - parent.place, way = place - parent.place;
  const float along = std::clamp(glm::dot(way, reach) / (glm::dot(reach, reach) + 1e-3F), 0.F, 1.F);
  const auto between = [&](float low, float high) { return low + (high - low) * along; };
  const float radius = node.kind == Biome::Lake
                           ? node.radius * (1 + ragged)
                           : between(std::min(parent.radius, node.radius + 1), node.radius);
  const float bank = glm::length(way - reach * along) - radius;
  return {&node, bank, node.fall ? node.level : between(parent.level, node.level),
          between(parent.silt, node.silt), ramp(between(parent.valley, node.valley), 0, bank)};
}

}  // namespace

/// What all the reaches near a place make of it.
struct Basin::Valley {
  Abreast nearest;
  const RiverNode* fall = nullptr;
  float fromLip = kAmphitheatre;
  float grip = 0;
  /// Means in which the nearest reach far outweighs the rest, so they are smooth between streams.
  float floor = 0;
  float silt = 0;
};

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

  const glm::ivec2 first = binOf(middle - reach), last = binOf(middle + reach);
  for (int k = first.y; k <= last.y; ++k)
    for (int i = first.x; i <= last.x; ++i) {
      const glm::vec2 corner = glm::vec2{i, k} * float{kBinWidth};
      const glm::vec2 gap = glm::clamp(middle, corner, corner + float{kBinWidth}) - middle;
      if (glm::dot(gap, gap) < reach * reach) visit(k * kBins + i);
    }
}

Basin::Valley Basin::valleyAt(glm::vec2 place, float ragged) const {
  const glm::ivec2 cell = binOf(place);
  const int bin = cell.y * kBins + cell.x;
  Valley valley;
  float weights = 0;
  for (std::uint32_t entry = binStarts_[bin]; entry < binStarts_[bin + 1]; ++entry) {
    const RiverNode& node = nodes_[reaches_[entry]];
    const Abreast reach = abreastOf(node, nodes_[node.parent], place, ragged);
    if (reach.grip == 0) continue;
    const float distance = std::max(reach.bank + 3, 0.5F);
    const float weight = reach.grip / (distance * distance * distance);
    weights += weight;
    valley.floor += weight * reach.level;
    valley.silt += weight * reach.silt;
    valley.grip = std::max(valley.grip, reach.grip);
    if (reach.bank < valley.nearest.bank) valley.nearest = reach;
    if (!node.fall) continue;
    if (const float away = glm::distance(place, nodes_[node.parent].place); away < valley.fromLip) {
      valley.fall = &node;
      valley.fromLip = away;
    }
  }
  if (weights == 0) return {};
  valley.floor /= weights;
  valley.silt /= weights;
  return valley;
}

float Basin::aboveLip(const RiverNode& fall, glm::vec2 place) const {
  // The lip halves the angle between the reaches above and below it.
  const RiverNode& lip = nodes_[fall.parent];
  return glm::dot(place - lip.place, glm::normalize(fall.place - nodes_[lip.parent].place));
}

void Basin::carve(glm::vec2 place, float shore, int stride, Ground& ground) const {
  Valley valley = valleyAt(
      place, std::clamp(shore * 0.13F + ground.patch * 0.02F, -kRaggedShore, kRaggedShore));
  if (valley.nearest.node == nullptr) return;
  const RiverNode& node = *valley.nearest.node;

  // A stream that is nearly a cell wide fills the cell, so that it stays unbroken from afar.
  const float halfCell = static_cast<float>(stride) / 2;
  const float widening = node.radius * 3 > halfCell ? std::max(halfCell - node.radius, 0.F) : 0;
  const float bank = ground.bank = valley.nearest.bank - widening;
  ground.sheer = true;
  ground.undercut *= ramp(0.1F, 0, valley.grip);
  ground.ledges *= ramp(0.3F, 0, valley.grip);

  if (bank < 0) {
    ground.biome = node.kind;
    ground.fluid = Block::Water;
    float level = valley.nearest.level;
    float foot = level;
    if (valley.fall != nullptr && (&node == valley.fall || &node == &nodes_[valley.fall->parent])) {
      // Where the two reaches overlap, the line of the lip parts them.
      const float above = aboveLip(*valley.fall, place);
      foot = std::min(level, nodes_[valley.fall->parent].level);
      level = above >= 0 ? valley.fall->level : foot;
      ground.waterfall = above >= 0 && above < kCurtain;
    }
    ground.fluidTop = static_cast<std::int16_t>(level);
    const float bed = ground.waterfall
                          ? foot - 2
                          : std::floor(level) - 0.2F - std::min(bank * -0.45F, 2 + node.radius / 8);
    ground.height = std::min(bed, glm::mix(ground.height, bed, valley.silt));
    return;
  }

  if (valley.fall != nullptr) {
    // A waterfall pours through a notch in a horseshoe of cliffs.
    const RiverNode& lip = nodes_[valley.fall->parent];
    const float behind = aboveLip(*valley.fall, place) + bank * (0.55F + ground.patch * 0.15F);
    ground.glade = bank < 20;
    const float cliff =
        glm::mix(lip.level, valley.fall->level + std::min(bank, 2.5F), ramp(-4.5F, 0, behind));
    valley.floor =
        glm::mix(valley.floor, cliff, ramp(kAmphitheatre, kAmphitheatre / 2, valley.fromLip));
  }
  const bool isDelta = node.kind == Biome::Delta;
  const float shaped = valley.floor + 0.3F + bank * (isDelta ? 0.03F : 0.09F);
  float grip = isDelta ? ramp(0, 0.8F, valley.grip) : valley.grip;
  if (shaped > ground.height) grip *= valley.silt;
  ground.height += (shaped - ground.height) * grip;
  if (isDelta && grip > 0.5F && ground.height > kSeaLevel - 1) ground.biome = Biome::Delta;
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
  const Field bendX = bendX_(points) * kBend, bendZ = bendZ_(points) * kBend;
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

ColumnPos Rivers::columnAt(ColumnPos region, glm::vec2 place) const {
  Points2 points;
  points.x[0] = region.x;
  points.z[0] = region.z;
  glm::vec2 guess = place;
  for (int round = 0; round < 6; ++round) {
    const Points2 there = points.pushed(guess.x, guess.y);
    guess = place - glm::vec2{bendX_(there)[0], bendZ_(there)[0]} * kBend;
  }
  return moved(region, guess);
}

std::shared_ptr<const Basin> Rivers::in(ColumnPos region) const {
  return basins_.get(region, [&] { return Basin{planRivers(key_, relief_, region)}; });
}

}  // namespace farfell
