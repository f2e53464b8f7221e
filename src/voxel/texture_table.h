#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "voxel/block.h"

namespace farfell {

/// An index into the texture array.
enum class TextureLayer : std::uint16_t {};

/// What one layer of the texture array shows.
struct TextureUse {
  Block block = Block::Air;  ///< A base.
  std::string_view picture;
  std::string_view overlay;
  bool tinted = false;
  /// Holes are filled with shade. Each leaves layer is followed by such a twin, for distant trees.
  bool filled = false;

  bool operator==(const TextureUse&) const = default;
};

/// Every layer that the block table needs, in order.
std::span<const TextureUse> textureUses();

/// The vertex format has room for this many.
inline constexpr int kMostLayers = 512;

TextureLayer layerOf(Block block, Face face);
/// The layer for a face that is drawn without holes.
TextureLayer filledLayerOf(Block block, Face face);

}  // namespace farfell
