#pragma once

#include <array>
#include <memory>
#include <vector>

#include "voxel/obstacles.h"

namespace farfell {

enum class Channel : std::uint8_t { Sky, Red, Green, Blue };
inline constexpr std::array kChannels{Channel::Sky, Channel::Red, Channel::Green, Channel::Blue};
constexpr int indexOf(Channel channel) { return static_cast<int>(channel); }

inline constexpr int kLightBits = 4;
/// Light levels at one height, as one WideLayer for each of their bits, the lowest first.
using LightLayer = std::array<WideLayer, kLightBits>;

/// The light in a chunk and in the blocks that touch it, up to one block above the highest of them.
struct LightField {
  /// By height. A layer that is missing is dark.
  using Layers = std::vector<std::unique_ptr<LightLayer>>;
  std::array<Layers, kChannels.size()> channels;
  /// What the light met. Meshing needs just the same sets, so they are worked out once for both.
  Obstacles obstacles;

  const LightLayer* layer(Channel channel, int y) const {
    const Layers& layers = channels[indexOf(channel)];
    return y >= 0 && y < std::ssize(layers) ? layers[y].get() : nullptr;
  }

  /// From 0 to kMaxLight. The position is relative to the chunk's origin.
  int at(Channel channel, const BlockPos& pos) const {
    int level = 0;
    if (const LightLayer* bits = layer(channel, pos.y))
      for (int bit = 0; bit < kLightBits; ++bit)
        level |= static_cast<int>((*bits)[bit][pos.z + kMargin] >> (pos.x + kMargin) & 1) << bit;
    return level;
  }
};

}  // namespace farfell
