#include "light/lighting.h"

#include <set>

#include "light/flood.h"

namespace farfell {
namespace {

static_assert(kCanopyLight == 8, "fallThrough() tests the top bit alone");

/// Carries daylight down into the next layer. Returns whether any is left.
bool fallThrough(LightLayer& light, const WideLayer& opaque, const WideLayer& leaves,
                 const WideLayer& water) {
  WideRow any = 0;
  for (int z = 0; z < kWideWidth; ++z) {
    const WideRow low = light[0][z] | light[1][z] | light[2][z];
    WideRow borrow = (leaves[z] & light[3][z] & low) | (water[z] & (light[3][z] | low));
    for (WideLayer& plane : light) {  // Subtracts one from 64 numbers at once.
      plane[z] = (plane[z] ^ borrow) & ~opaque[z];
      borrow &= plane[z];
      any |= plane[z];
    }
  }
  return any != 0;
}

LightSources daylight(const Neighbourhood& blocks, const WideBits& opaque, int height) {
  const WideBits leaves = blocks.where([](Block block) { return formOf(block) == Form::Leaves; });
  const WideBits water = blocks.where([](Block block) { return formOf(block) == Form::Water; });

  LightSources sources{height};
  LightLayer light;
  for (WideLayer& plane : light) plane.fill(~WideRow{0});
  int dimmest = kMaxLight;
  for (int y = height - 1; y >= 0; --y) {
    const int wet = y % 2 == 0 ? y : -1;
    if (!fallThrough(light, opaque.layer(y), leaves.layer(y), water.layer(wet))) break;
    if (water.anyNear(wet) || (leaves.anyNear(y) && dimmest > kCanopyLight))
      dimmest = std::max(dimmest - 1, 1);
    sources.layers[y] = std::make_unique<LightLayer>(light);
    sources.levels[y] = static_cast<LevelSet>(~0U << dimmest);
  }
  return sources;
}

std::set<Block> glowingKinds(const Neighbourhood& blocks) {
  std::set<Block> kinds;
  for (const auto& chunk : blocks.chunks())
    for (const Section& section : chunk->sections())
      for (const Block block : section.palette())
        if (typeOf(block).glows()) kinds.insert(block);
  return kinds;
}

void addGlow(LightSources& sources, int y, const WideLayer& glowing, int level) {
  if (level == 0) return;
  sources.levels[y] |= static_cast<LevelSet>(1 << level);
  LightLayer& light = sources.layer(y);
  for (int bit = 0; bit < kLightBits; ++bit)
    if ((level >> bit & 1) != 0)
      for (int z = 0; z < kWideWidth; ++z) light[bit][z] |= glowing[z];
}

}  // namespace

LightField lightChunk(const Neighbourhood& blocks) {
  const int height = blocks.height() + 1;
  const WideBits opaque = blocks.where(isOpaque);

  std::array sources{daylight(blocks, opaque, height), LightSources{height}, LightSources{height},
                     LightSources{height}};
  for (const Block kind : glowingKinds(blocks)) {
    const WideBits glowing = blocks.where([kind](Block block) { return block == kind; });
    for (int y = 0; y < height; ++y) {
      if (!glowing.anyNear(y) || glowing.layer(y) == WideLayer{}) continue;
      for (int colour = 0; colour < 3; ++colour)
        addGlow(sources[colour + 1], y, glowing.layer(y), typeOf(kind).glow[colour]);
    }
  }

  LightField field;
  for (const Channel channel : kChannels)
    field.channels[indexOf(channel)] = flood(std::move(sources[indexOf(channel)]), opaque);
  return field;
}

}  // namespace farfell
