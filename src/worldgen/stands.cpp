#include "worldgen/stands.h"

#include "noise/field.h"
#include "worldgen/climate.h"

namespace farfell {
namespace {

using enum Species;

/// Woods thin out into copses and lone trees as the climate dries, so they have no sharp edge.
float woodedness(const Ground& ground, float border) {
  const float glade = ramp(-1.9F, -1.3F, ground.grove);
  const float copse = ramp(1.15F, 1.7F, ground.grove) * 0.6F;
  return std::max(ramp(-0.2F, 0.16F, ground.moisture - border + ground.grove * 0.07F) * glade,
                  copse);
}

Stand meadow(const Ground& ground) {
  const bool cold = ground.warmth < -0.5F;
  const float wooded = woodedness(ground, cold ? -0.55F : 0.15F);
  if (ground.warmth > 0.66F) return {0.035F + wooded * 0.09F, Acacia, Bush, 0.35F};
  if (ground.bank < 12) return {0.16F, Willow, Bush, 0.4F};
  if (wooded < 0.02F)
    return {0.014F, ground.patch > 0.6F ? Boulder : Bush, cold ? Birch : Oak, 0.45F};
  const float density = 0.014F + wooded * 0.7F;
  if (cold) return {density, Birch, Spruce, 0.3F};
  if (ground.flavour > 0.75F) return {density, Cherry, Bush, 0.1F};
  return {density, ground.flavour < -0.7F ? Birch : Oak, Bush, 0.2F};
}

Stand forest(const Ground& ground) {
  const float density = woodedness(ground, 0.15F) * 0.9F;
  const float flavour = ground.flavour + ground.patch * 0.12F;
  if (flavour > 1.1F && ground.warmth < 0.3F) return {density, Maple, Birch, 0.25F};
  if (flavour < -1) return {density, Birch, Oak, 0.15F};
  if (ground.warmth < -0.4F) return {density, Oak, Pine, 0.4F};
  if (density < 0.7F) return {density, Oak, Bush, 0.15F};
  return {0.72F, OldOak, ground.patch > 0.7F ? Birch : Oak, 0.3F};
}

Stand taiga(const Ground& ground) {
  const float density =
      woodedness(ground, -0.55F) * ramp(kFrozen - 0.2F, kFrozen + 0.25F, ground.warmth);
  if (density < 0.1F) return {0.04F, MossyBoulder, Spruce, 0.4F};
  return {density * 0.72F, Spruce, ground.flavour > 1 ? Birch : Pine, 0.3F};
}

Stand tundra(const Ground& ground) {
  if (ground.warmth > kFrozen - 0.2F) return taiga(ground);
  if (ground.flavour > 0.5F) return {ramp(0.2F, 1.6F, ground.grove) * 0.16F, IceSpire};
  return {0.004F + ramp(1.2F, 2, ground.grove) * 0.2F, Spruce, Boulder, 0.25F};
}

Stand lowland(const Ground& ground) {
  switch (ground.lowland) {
    case Biome::Forest: return forest(ground);
    case Biome::Taiga: return taiga(ground);
    case Biome::Tundra: return tundra(ground);
    case Biome::Swamp:
      return {0.08F + ramp(-1, 1.2F, ground.grove) * 0.24F, Willow, DeadTree, 0.08F};
    case Biome::Desert:
    case Biome::Badlands:
      if (ground.bank < 14) return {0.2F, Acacia, Bush, 0.5F};
      return {0.004F + ramp(0, 1.5F, ground.grove) * 0.06F, Cactus, DeadTree,
              ground.lowland == Biome::Badlands ? 0.2F : 0};
    default: return meadow(ground);
  }
}

/// Conifers take over with height, and give out at the tree line, last of all in the gullies.
Stand mountain(const Ground& ground) {
  const float line = ramp(-48, -85, ground.aboveSnow() + ground.crease * 12);
  if (isArid(ground.lowland)) return {};
  const float wooded =
      ramp(-0.9F, 0.5F, ground.grove + ground.moisture * 0.7F - ground.crease * 0.5F);
  return {line * (0.02F + wooded * 0.62F), Spruce, Pine, line * 0.25F};
}

}  // namespace

Stand standOn(const Ground& ground) {
  const bool wading = ground.biome == Biome::Swamp && ground.fluidTop - ground.top() <= 1;
  const bool beach =
      ground.inland < 0.08F && ground.height < kSeaLevel + 3 && ground.biome != Biome::Delta;
  const bool hollowed = ground.ledges > 0 || (ground.undercut > 0 &&
                                              ground.height < ground.alcove + Ground::kAlcove + 2);
  if ((ground.isWet() && !wading) || beach || ground.bank < 3 || hollowed || ground.glade)
    return {};
  Stand stand;
  if (ground.biome == Biome::Delta && ground.warmth > -0.5F)
    stand = {0.07F, Willow, Bush, 0.4F};
  else if (ground.biome == Biome::Ashlands)
    stand = {ground.massif < 60 && ground.height > static_cast<float>(ground.fluidTop) + 2
                 ? 0.03F + (1 - ground.ash) * 0.25F
                 : 0,
             DeadTree};
  else
    stand = ground.massif + ground.patch * 7 + ground.grove * 8 > 55 ? mountain(ground)
                                                                     : lowland(ground);
  if (ground.biome != Biome::Ashlands) stand.density *= ramp(0.4F, 0.1F, ground.ash);
  stand.density *= ramp(1.05F, 0.75F, ground.slope);
  return stand;
}

}  // namespace farfell
