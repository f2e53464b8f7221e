#include "worldgen/undergrowth.h"

namespace farfell {
namespace {

using enum Block;

/// What decides the plant on one column.
struct Plot {
  const Ground& ground;
  float draw;   ///< From 0 to 1.
  float bloom;  ///< 1 in the middle of a bed of flowers, and 0 outside.
  float hue;    ///< A noise that picks the flower.

  bool chance(float share) const { return draw < share; }
  /// Thick in some patches and all but absent between.
  bool drift(float thickest) const {
    return chance(thickest * (0.05F + ramp(0.1F, 1.5F, ground.patch)));
  }
};

Block flower(const Plot& plot) {
  constexpr std::array kFlowers{Allium, Cornflower, OxeyeDaisy, Poppy,
                                Poppy,  Dandelion,  OxeyeDaisy};
  // A few strays soften the line between two colours.
  const float place = plot.hue * 1.9F + 3.5F + (plot.draw < 0.04F ? 1.F : 0);
  return kFlowers[std::clamp<int>(static_cast<int>(place), 0, kFlowers.size() - 1)];
}

Block onWater(const Plot& plot) {
  const Ground& ground = plot.ground;
  const bool still =
      ground.biome == Biome::Swamp || (ground.biome == Biome::Lake && ground.warmth > -0.4F);
  return still && ground.fluidTop - ground.top() <= 2 && plot.drift(0.22F) ? LilyPad : Air;
}

Block onLand(const Plot& plot, Block soil, bool waterside) {
  const Ground& ground = plot.ground;
  const bool fresh = ground.bank < 4 || ground.biome == Biome::Swamp;
  if (waterside && fresh && ground.warmth > -0.7F &&
      (soil == GrassBlock || soil == Mud || soil == Sand))
    return plot.chance(ramp(-0.6F, 0.8F, ground.patch) * 0.7F) ? Reeds : Air;
  if (soil == Sand || soil == RedSand || soil == CoarseDirt || soil == Ash)
    return ground.inland > 0.08F && plot.drift(0.018F) ? DeadBush : Air;
  if (soil != GrassBlock && soil != Podzol && soil != MossBlock) return Air;

  if (ground.lowland == Biome::Meadow || ground.biome == Biome::Mountains) {
    if (ground.warmth < 0.75F && plot.chance(plot.bloom * 0.42F)) return flower(plot);
    return plot.drift(0.3F) ? ShortGrass : Air;
  }
  if (plot.drift(0.012F)) return plot.hue > 0 ? RedMushroom : BrownMushroom;
  if (!plot.drift(0.24F)) return Air;
  return ground.lowland == Biome::Taiga || plot.hue > 0.2F ? Fern : ShortGrass;
}

}  // namespace

Undergrowth::Undergrowth(Key key)
    : key_(key),
      beds_(key / "beds", {Basis::Worley, 46, 1}),
      frays_(key / "frays", {Basis::Perlin, 120, 4, 0.6F}),
      hues_(key / "hues", {Basis::Simplex, 130, 2, 0.3F}) {}

void Undergrowth::sow(ChunkCanvas& canvas) const {
  const std::vector<ColumnPos> columns =
      columnsOf({canvas.pos().corner(), 1, kChunkWidth, kChunkWidth});
  inBatches(columns, [&](const Points2& points, std::size_t, std::size_t) {
    // Beds gather on Worley points, and fractal Perlin noise frays them and thins them out.
    const Field bloom = ramp(0.34F, 0.1F, beds_(points) + frays_(points) * 0.13F);
    const Field hue = hues_(points);
    for (int i = 0; i < kBatch; ++i) {
      const BlockPos column = withinChunk({points.x[i], 0, points.z[i]});
      const int x = column.x, z = column.z;
      const Ground& ground = canvas.ground(x, z);
      const int y = std::max<int>(ground.top(), ground.fluidTop);
      if (y == kWorldHeight || ground.coat != Air || canvas.at(x, y, z) != Air) continue;
      const Plot plot{ground, key_.at(points.x[i], points.z[i]).unit(), bloom[i], hue[i]};
      const Block below = canvas.at(x, y - 1, z);
      const auto laps = [&](int east, int south) {
        const Ground& beside = canvas.ground(x + east, z + south);
        return beside.isWet() && beside.fluidTop >= y - 1;
      };
      canvas.at(x, y, z) =
          below == Water
              ? onWater(plot)
              : onLand(plot, below, laps(-1, 0) || laps(1, 0) || laps(0, -1) || laps(0, 1));
    }
  });
}

}  // namespace farfell
