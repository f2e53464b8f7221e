#include "edit/brushes.h"

#include <glm/geometric.hpp>

#include "edit/stroke.h"

namespace farfell {
namespace {

/// Columns on each side that smoothing takes the mean of.
constexpr int kSmoothing = 2;

bool isGround(Block block) {
  return formOf(block) == Form::Cube && typeOf(block).material != Material::Wood;
}

/// The top of the ground that is nearest to a height, so that a brush works on a cave's floor too.
std::optional<int> groundNear(const BlockSource& world, BlockPos pos, int reach) {
  const int start = pos.y;
  while (isGround(world(pos + normalOf(Face::Up))) && pos.y <= start + reach) ++pos.y;
  while (!isGround(world(pos)) && pos.y >= start - reach) --pos.y;
  return std::abs(pos.y - start) <= reach ? std::optional{pos.y} : std::nullopt;
}

void moveSurface(const BlockSource& world, const BlockPos& top, int goal, ChangeSet& changes) {
  const auto at = [&](int y) { return BlockPos{top.x, y, top.z}; };
  const Block turf = world(top);
  const Block above = world(at(top.y + 1));
  const Block soil = isGround(world(at(top.y - 1))) ? world(at(top.y - 1)) : turf;
  for (int y = top.y; y < goal; ++y) changes.push_back({at(y), soil});
  // Water and trunks follow the ground down.
  const Block filler = isFluid(above) || isWhole(above) ? above : Block::Air;
  for (int y = top.y; y > goal; --y) changes.push_back({at(y), filler});
  changes.push_back({at(goal), turf});
  if (isPlant(above) && (goal < top.y || world(at(goal + 1)) == Block::Air))
    changes.push_back({at(goal + 1), above});
}

}  // namespace

ChangeSet dab(const BlockSource& world, Brush brush, const BlockPos& centre, int radius,
              Block coat) {
  const int reach = radius + kSmoothing;
  const Grid grid{{centre.x - reach, centre.z - reach}, 1, 2 * reach + 1, 2 * reach + 1};
  std::vector<std::optional<int>> grounds;
  for (int k = 0; k < grid.depth; ++k)
    for (int i = 0; i < grid.width; ++i)
      grounds.push_back(
          groundNear(world, {grid.at(i, k).x, centre.y, grid.at(i, k).z}, 3 * reach + 16));
  const auto meanAround = [&](int i, int k, int own) {
    double sum = 0;
    for (int z = k - kSmoothing; z <= k + kSmoothing; ++z)
      for (int x = i - kSmoothing; x <= i + kSmoothing; ++x)
        sum += grounds[grid.index(x, z)].value_or(own);
    return sum / ((2 * kSmoothing + 1) * (2 * kSmoothing + 1));
  };

  ChangeSet changes;
  for (int k = kSmoothing; k < grid.depth - kSmoothing; ++k) {
    for (int i = kSmoothing; i < grid.width - kSmoothing; ++i) {
      const double outward = std::hypot(i - reach, k - reach) / (radius + 0.5);
      const std::optional<int> ground = grounds[grid.index(i, k)];
      if (outward > 1 || !ground) continue;
      const BlockPos top{grid.at(i, k).x, *ground, grid.at(i, k).z};
      if (brush == Brush::Paint) {
        changes.push_back({top, coat});
        continue;
      }
      const double bell = 0.5 + (1 + radius / 5.0) * (1 - glm::smoothstep(0.0, 1.0, outward));
      const double goal = brush == Brush::Smooth  ? std::round(meanAround(i, k, top.y))
                          : brush == Brush::Raise ? top.y + std::floor(bell)
                                                  : top.y - std::floor(bell);
      if (const int y = std::clamp(static_cast<int>(goal), 1, kWorldHeight - 1); y != top.y)
        moveSurface(world, top, y, changes);
    }
  }
  return changes;
}

ChangeSet line(const BlockPos& from, const BlockPos& to, int radius, Block block) {
  const BlockPos length = glm::abs(to - from);
  const int steps = std::max({length.x, length.y, length.z, 1});
  ChangeSet changes;
  std::optional<BlockPos> last;
  for (int n = 0; n <= steps; ++n) {
    const BlockPos centre =
        blockAt(glm::mix(glm::dvec3{from}, glm::dvec3{to}, 1.0 * n / steps) + 0.5);
    BlockBox{centre, centre}.grown(radius).forEach([&](const BlockPos& pos) {
      if (isInBall(pos - centre, radius) && !(last && isInBall(pos - *last, radius)))
        changes.push_back({pos, block});
    });
    last = centre;
  }
  return changes;
}

ChangeSet planting(const BlockSource& world, const Model& tree, const BlockPos& foot) {
  ChangeSet changes;
  for (const auto& [offset, block] : tree.placements()) {
    const Block there = world(foot + offset);
    if (!isSolid(there) || (formOf(there) == Form::Leaves && formOf(block) != Form::Leaves))
      changes.push_back({foot + offset, block});
  }
  return changes;
}

}  // namespace farfell
