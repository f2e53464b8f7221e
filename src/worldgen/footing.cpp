#include "worldgen/footing.h"

namespace farfell {
namespace {

/// A place this many blocks further off is as good if it is one block higher, for the view.
constexpr float kLiking = 0.9F;

bool isSafe(const Chunk& chunk, const BlockPos& feet) {
  const auto free = [&](int up) {
    const Block block = chunk.at(feet + BlockPos{0, up, 0});
    return !isSolid(block) && !isFluid(block);
  };
  const Block floor = chunk.at(feet - BlockPos{0, 1, 0});
  return formOf(floor) == Form::Cube && floor != Block::MagmaBlock && free(0) && free(1) && free(2);
}

/// Whether something is right before the eyes, or may be, in the next chunk.
bool isHemmedIn(const Chunk& chunk, const BlockPos& feet) {
  bool hemmed = false;
  BlockBox{feet + BlockPos{-2, 1, -2}, feet + BlockPos{2, 2, 2}}.forEach(
      [&](const BlockPos& pos) { hemmed |= withinChunk(pos) != pos || isSolid(chunk.at(pos)); });
  return hemmed;
}

std::optional<BlockPos> footingIn(const Layers& layers, ChunkPos pos, ColumnPos column,
                                  std::optional<int> height) {
  const Chunk chunk = layers.chunk(pos);
  const Grid grid{pos.corner(), 1, kChunkWidth, kChunkWidth};
  const std::vector<Ground> grounds = layers.surface.over(grid);
  std::optional<BlockPos> best;
  float least = 0;
  ChunkCanvas::forEachColumn([&](int x, int z) {
    const Ground& ground = grounds[grid.index(x, z)];
    const BlockPos feet{x, height.value_or(ground.top()), z};
    float cost = glm::length(offset(column, grid.at(x, z))) +
                 (height ? 0 : std::min(ground.slope, 1.F) * 6 - ground.height * kLiking);
    if ((best && cost >= least) || !isSafe(chunk, feet)) return;
    if (!height && isHemmedIn(chunk, feet)) cost += kChunkWidth;
    if (best && cost >= least) return;
    best = pos.origin() + feet;
    least = cost;
  });
  return best;
}

}  // namespace

std::optional<BlockPos> footingNear(const Layers& layers, ColumnPos column,
                                    std::optional<int> height) {
  for (const int dz : {0, -1, 1})
    for (const int dx : {0, -1, 1})
      if (const auto feet = footingIn(layers, ChunkPos::of(column).offset(dx, dz), column, height))
        return feet;
  return std::nullopt;
}

double yawOf(glm::vec2 way) {
  // A search, since libm's arc tangent may differ between machines.
  const auto agreement = [&](int yaw) {
    return glm::dot(way, directionOf(static_cast<float>(yaw - 90)));
  };
  int best = 0;
  for (int yaw = 1; yaw < 360; ++yaw)
    if (agreement(yaw) > agreement(best)) best = yaw;
  return best;
}

}  // namespace farfell
