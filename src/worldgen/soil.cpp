#include "worldgen/soil.h"

#include "worldgen/climate.h"

namespace farfell {
namespace {

using enum Block;

constexpr Soil all(Block block, Block rock = Stone) { return {block, block, 2, rock}; }

/// Bare rock, in beds that dip and swell across a mountain.
Soil crag(const Ground& ground) {
  if (ground.bedded && ground.aboveSnow() < -45) {
    // A column is of one rock, so on a sheer wall a pale bed would break up into stripes.
    const Block rock = ground.top() % 44 < 9 && ground.slope < 1.9F ? Sandstone : Granite;
    return all(rock, rock);
  }
  const float bed = ground.height + ground.grove * 11 + ground.patch * 1.5F;
  const bool darker = static_cast<int>(bed) % 46 < 13;
  if (isArid(ground.lowland)) return all(darker ? Granite : Stone);
  return all(darker ? Andesite : Stone);
}

Soil banded(const Ground& ground) { return {bandAt(ground.top() - 1), Terracotta, 0, Terracotta}; }

Soil seaBed(const Ground& ground, float slope) {
  const float depth = static_cast<float>(ground.fluidTop) - ground.height;
  if (slope > 1.2F) return all(Stone);
  if (ground.biome == Biome::Swamp) return all(Mud);
  if (ground.warmth < -0.6F || ground.massif > 25 || depth + ground.grove * 5 > 24)
    return all(Gravel);
  return all(depth > 2.5F && ground.patch > 1.3F ? Clay : Sand);
}

Soil ashlands(const Ground& ground, float slope) {
  const bool hot = ground.fluid == Lava && ground.height < static_cast<float>(ground.fluidTop) + 1;
  // Lava has run down the gullies of the cone, furthest down the deepest.
  const bool flow = ground.crease < -1.02F + ground.massif / 360 && ground.massif > 35;
  if (hot || (flow && ground.ash > 0.95F)) return {MagmaBlock, Blackstone, 2, Basalt};
  if (slope > 1) return all(Basalt, Basalt);
  if (slope + ground.patch * 0.1F > 0.55F) return all(Blackstone, Basalt);
  if (ground.ash < 0.5F) return {CoarseDirt, Dirt, 2, Basalt};
  return all(ground.patch > 1.6F && ground.grove > 0.5F ? Obsidian : Ash, Basalt);
}

Soil lowland(const Ground& ground, float slope) {
  switch (ground.lowland) {
    case Biome::Desert: return slope > 1 ? all(Sandstone, Sandstone) : all(Sand, Sandstone);
    case Biome::Badlands:
      return slope > 0.3F ? banded(ground) : Soil{RedSand, RedSand, 0, Terracotta};
    default: break;
  }
  if (slope > 1.05F + ground.patch * 0.1F) return crag(ground);
  const float litter = ground.patch * 0.6F + ground.grove;
  // The wind sweeps some slopes bare.
  if (ground.lowland == Biome::Tundra)
    return ground.patch * 0.7F - ground.grove * 0.5F + slope * 2 > 2.3F
               ? all(Andesite)
               : Soil{SnowBlock, SnowBlock, 1};
  if (ground.lowland == Biome::Taiga && litter > 1.1F + ground.massif / 15 &&
      ground.moisture > -0.4F)
    return {Podzol};
  if (ground.biome == Biome::Forest && litter > 1.5F) return {MossBlock};
  if (ground.biome == Biome::Swamp && ground.height < kSeaLevel + 0.2F) return all(Mud);
  return {.depth = slope > 0.6F ? 1 : 3};
}

Soil mountain(const Ground& ground, float slope) {
  // Snow lasts further down in gullies, and clings to steeper ground the higher it is.
  const float snow = ground.aboveSnow() - ground.crease * 16;
  if (snow > 0 && slope < 0.85F + std::min(snow, 130.F) / 85) return all(SnowBlock);
  if (ground.lowland == Biome::Badlands && ground.massif + ground.grove * 14 < 130)
    return lowland(ground, slope);
  const float barren = ramp(-60, -8, snow);
  if (slope + ground.patch * 0.06F > 1.08F - barren * 0.95F || snow > -8)
    return ground.crease < -0.55F && slope < 0.9F ? all(Gravel) : crag(ground);
  if (isArid(ground.lowland) && ground.massif + ground.grove * 14 > 105)
    return slope > 0.55F ? crag(ground) : Soil{CoarseDirt, Dirt, 1};
  return lowland(ground, slope);
}

}  // namespace

Soil soilOf(const Ground& ground, int stride) {
  // A coat is thick enough that slopes show it from the side too.
  if (ground.coat != Air) return {ground.coat, ground.coat, 6 + static_cast<int>(ground.slope * 2)};
  // Samples far apart miss the steepest parts of a slope.
  const float slope =
      ground.slope * ground.steepness * (1 + static_cast<float>(std::min(stride - 1, 100)) / 180);
  if (ground.biome == Biome::Ashlands) return ashlands(ground, slope);
  if (ground.isWet()) return seaBed(ground, slope);

  const auto sea = static_cast<float>(ground.isNatural() ? kSeaLevel : ground.fluidTop);
  const bool beach = ground.height < sea + 2.2F + ground.patch * 0.3F && ground.inland < 0.075F &&
                     ground.biome != Biome::Delta;
  const bool bar = ground.bank < ground.grove * 2 + ground.patch;
  if ((beach || bar) && slope < 0.8F && ground.lowland != Biome::Tundra) {
    if (ground.lowland == Biome::Swamp) return all(Mud);
    return ground.warmth < -0.6F || ground.massif > 25 ? all(Gravel) : all(Sand, Sandstone);
  }
  const bool oasis = ground.bank < 11 + ground.patch * 2.5F + ground.grove * 3;
  if (isArid(ground.lowland) && (oasis || ground.biome == Biome::Delta) && slope < 0.5F) return {};
  return ground.massif > 20 ? mountain(ground, slope) : lowland(ground, slope);
}

Block bandAt(int y) {
  constexpr Block kPlain = Terracotta, kOrange = OrangeTerracotta, kRed = RedTerracotta;
  constexpr Block kWhite = WhiteTerracotta, kBrown = BrownTerracotta, kYellow = YellowTerracotta;
  static constexpr std::array kBands{kOrange,
                                     kOrange,
                                     kOrange,
                                     kPlain,
                                     kPlain,
                                     kRed,
                                     kRed,
                                     kRed,
                                     kPlain,
                                     kPlain,
                                     kWhite,
                                     kPlain,
                                     kOrange,
                                     kOrange,
                                     kOrange,
                                     kOrange,
                                     kYellow,
                                     kYellow,
                                     kOrange,
                                     kPlain,
                                     kPlain,
                                     kBrown,
                                     kBrown,
                                     kRed,
                                     kRed,
                                     kPlain,
                                     kPlain,
                                     kPlain,
                                     kWhite,
                                     kWhite,
                                     LightGrayTerracotta,
                                     kPlain,
                                     kOrange,
                                     kOrange,
                                     kRed,
                                     kPlain,
                                     kPlain};
  return kBands[y % kBands.size()];
}

Block skinOf(const Ground& ground) {
  // The open sea freezes last, and breaks into floes.
  const float thaw = std::clamp(-ground.inland, 0.F, 0.5F) * (1.2F + ground.patch * 0.25F);
  return ground.fluid == Water && !ground.waterfall && ground.warmth + thaw < kFrozen
             ? Ice
             : ground.fluid;
}

Tints tintsOf(const Ground& ground) {
  const float altitude = std::max(ground.height - (kSeaLevel + 50), 0.F);
  return tintsOf(ground.warmth - altitude / 170,
                 ground.moisture + ground.grove * 0.24F - ground.ash * 3, ground.inland);
}

SurfaceColumn bareColumn(const Ground& ground, int stride) {
  const Soil soil = soilOf(ground, stride);
  SurfaceColumn column{
      .ground = ground.height, .top = soil.top, .cliff = soil.rock, .tints = tintsOf(ground)};
  // One band, picked by chance from the many that a cell spans, would show as a stripe down it.
  if (soil.rock == Terracotta && stride > 1 && ground.slope * static_cast<float>(stride) > 4)
    column.top = ground.top() / 12 % 2 == 0 ? Terracotta : OrangeTerracotta;
  if (ground.coat != Air) column.cliff = ground.coat;
  if (ground.isWet()) {
    column.fluid = skinOf(ground);
    column.fluidTop = ground.fluidTop;
  }
  return column;
}

}  // namespace farfell
