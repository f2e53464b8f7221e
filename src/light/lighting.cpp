#include "light/lighting.h"

#include <optional>
#include <set>

#include "light/flood.h"

namespace farfell {
namespace {

static_assert(kCanopyLight == 8, "fallThrough() tests the top bit alone");

/// Carries daylight down into the next layer. Returns whether any is left.
bool fallThrough(LightLayer& light, const WideLayer& opaque, const WideLayer& roofed,
                 const WideLayer& leaves, const WideLayer& water) {
  WideRow any = 0;
  for (int z = 0; z < kWideWidth; ++z) {
    const WideRow low = light[0][z] | light[1][z] | light[2][z];
    WideRow borrow = (leaves[z] & light[3][z] & low) | (water[z] & (light[3][z] | low));
    for (WideLayer& plane : light) {  // Subtracts one from 64 numbers at once.
      plane[z] = (plane[z] ^ borrow) & ~(opaque[z] | roofed[z]);
      borrow &= plane[z];
      any |= plane[z];
    }
  }
  return any != 0;
}

LightSources daylight(const Obstacles& obstacles, int height) {
  const auto& [opaque, leaves, water, partitions] = obstacles;
  const WideBits& roofed = partitions.closing(Face::Up);
  LightSources sources{height};
  LightLayer light;
  for (WideLayer& plane : light) plane.fill(~WideRow{0});
  int dimmest = kMaxLight;
  for (int y = height - 1; y >= 0; --y) {
    const int wet = y % 2 == 0 ? y : -1;
    if (!fallThrough(light, opaque.layer(y), roofed.layer(y), leaves.layer(y), water.layer(wet)))
      break;
    if (water.anyNear(wet) || (leaves.anyNear(y) && dimmest > kCanopyLight))
      dimmest = std::max(dimmest - 1, 1);
    sources.layers[y] = std::make_unique<LightLayer>(light);
    sources.levels[y] = static_cast<LevelSet>(~0U << dimmest);
  }
  return sources;
}

/// The glowing blocks in and around a chunk.
struct Lamps {
  explicit Lamps(const Neighbourhood& blocks) {
    for (const auto& chunk : blocks.chunks()) {
      for (const Section& section : chunk->sections()) {
        for (const Block block : section.palette()) {
          if (!typeOf(block).glows()) continue;
          glows.insert(typeOf(block).glow);
          anyPartition = anyPartition || isPartition(block);
        }
      }
    }
  }

  std::set<Glow> glows;  ///< All the poses of a torch share one.
  bool anyPartition = false;
};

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
  LightField field{{}, Obstacles{blocks}};
  const WideBits& opaque = field.obstacles.opaque;
  const Partitions& partitions = field.obstacles.partitions;
  field.channels[indexOf(Channel::Sky)] =
      flood(daylight(field.obstacles, height), opaque, partitions);

  const Lamps lamps{blocks};
  std::array sources{LightSources{height}, LightSources{height}, LightSources{height}};
  for (const Glow& glow : lamps.glows) {
    const WideBits glowing = blocks.where([&](Block block) { return typeOf(block).glow == glow; });
    for (int y = 0; y < height; ++y) {
      if (!glowing.anyNear(y) || glowing.layer(y) == WideLayer{}) continue;
      for (int colour = 0; colour < 3; ++colour)
        addGlow(sources[colour], y, glowing.layer(y), glow[colour]);
    }
  }

  // A slab of glowstone keeps daylight out, but shines on every side.
  std::optional<Partitions> unlit;
  if (lamps.anyPartition)
    unlit.emplace(blocks, [](Block block) { return isPartition(block) && !typeOf(block).glows(); });
  for (int colour = 0; colour < 3; ++colour)
    field.channels[indexOf(Channel::Red) + colour] =
        flood(std::move(sources[colour]), opaque, unlit ? *unlit : partitions);
  return field;
}

}  // namespace farfell
