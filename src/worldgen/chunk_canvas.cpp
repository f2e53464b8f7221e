#include "worldgen/chunk_canvas.h"

#include "worldgen/soil.h"

namespace farfell {
namespace {

constexpr int kLayer = kChunkWidth * kChunkWidth;
constexpr int kDeepslateTop = 56;
/// How deep a biome's own rock goes before plain stone: as deep as its cliffs are tall.
constexpr int kCrust = 24;

/// The heights at which each column changes from one block to the next, as flat arrays, so that
/// a whole layer is filled by one vectorised loop.
struct Strata {
  std::array<std::int16_t, kLayer> deepTop, stoneTop, rockTop, top, fluidTop;
  std::array<Block, kLayer> rock, under, fluid;

  void fill(std::int16_t y, Block* __restrict layer) const {
    const Block band = bandAt(y);
    for (int i = 0; i < kLayer; ++i) {
      const Block ownRock = rock[i], ownUnder = under[i], ownFluid = fluid[i];
      Block block = y < fluidTop[i] ? ownFluid : Block::Air;
      block = y < top[i] ? ownUnder : block;
      block = y < rockTop[i] ? (ownRock == Block::Terracotta ? band : ownRock) : block;
      block = y < stoneTop[i] ? Block::Stone : block;
      layer[i] = y < deepTop[i] ? Block::Deepslate : block;
    }
  }
};

}  // namespace

ChunkCanvas::ChunkCanvas(ChunkPos pos, std::vector<Ground> grounds, int height)
    : pos_(pos), grounds_(std::move(grounds)) {
  Strata strata;
  std::array<Block, kLayer> tops{};
  int filled = 0;
  int solid = kWorldHeight;
  forEachColumn([&](int x, int z) {
    const Ground& here = ground(x, z);
    const Soil soil = soilOf(here);
    const int i = cellIndex(x, 0, z);
    const int top = here.top();
    const int rockTop = top - 1 - soil.depth;
    const int crust = soil.rock == Block::Terracotta ? std::max(kCrust, top - kSeaLevel) : kCrust;
    const int stoneTop = soil.rock == Block::Stone ? rockTop : top - crust;
    const auto deepTop = static_cast<int>(kDeepslateTop + std::clamp(here.patch * 2, -4.F, 4.F));
    strata.deepTop[i] = static_cast<std::int16_t>(std::min(deepTop, rockTop));
    strata.stoneTop[i] = static_cast<std::int16_t>(stoneTop);
    strata.rockTop[i] = static_cast<std::int16_t>(rockTop);
    strata.top[i] = static_cast<std::int16_t>(top);
    strata.fluidTop[i] = here.fluidTop;
    strata.rock[i] = soil.rock;
    strata.under[i] = soil.under;
    strata.fluid[i] = here.fluid;
    tops[i] = soil.top;
    lowestTop_ = std::min(lowestTop_, top);
    highestTop_ = std::max(highestTop_, top);
    solid = std::min(solid, stoneTop);
    filled = std::max({filled, top, int{here.fluidTop}});
  });

  // One layer more than is filled leaves room for plants.
  const int sections = (std::max(height, filled + 1) + kSectionHeight - 1) / kSectionHeight;
  blocks_.resize(std::min(sections, kSectionCount) * std::size_t{kSectionVolume});
  std::fill_n(&at(0, 0, 0), kLayer, Block::Bedrock);
  for (int y = 1; y < filled; ++y) {
    if (y < solid && std::abs(y - kDeepslateTop) > 4)
      std::fill_n(&at(0, y, 0), kLayer, y < kDeepslateTop ? Block::Deepslate : Block::Stone);
    else
      strata.fill(static_cast<std::int16_t>(y), &at(0, y, 0));
  }
  forEachColumn([&](int x, int z) {
    const Ground& here = ground(x, z);
    at(x, here.top() - 1, z) = tops[cellIndex(x, 0, z)];
    if (here.isWet()) at(x, here.fluidTop - 1, z) = skinOf(here);
  });
}

}  // namespace farfell
