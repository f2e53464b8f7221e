#pragma once

#include <filesystem>
#include <vector>

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec4.hpp>

#include "voxel/block_colours.h"
#include "voxel/texture_table.h"

namespace farfell {

/// A square picture, in rows from the top, not premultiplied.
struct Picture {
  int side = 0;
  std::vector<glm::u8vec4> pixels;

  /// The next mipmap.
  Picture halved() const;
  /// To a side that is a multiple of its own, with the texels kept sharp.
  Picture enlarged(int to) const;
};

/// One picture, or the frames of an animation.
struct Reel {
  std::vector<Picture> frames;
  float framesPerSecond = 1;
};

class ResourcePack;

/// The pictures of textures/, as the texture array holds them: all of one size. Needs no display.
///
/// Alpha is coverage for cut-outs and opacity for blended blocks. For opaque blocks it says where
/// the tint applies.
class BlockImages {
 public:
  /// The frames of all animations together, which leaves the array well within the 2,048 layers
  /// that OpenGL 4.1 promises.
  static constexpr int kMostMovingFrames = 1024;

  BlockImages() { load(nullptr); }
  /// Takes what it can from a Minecraft resource pack. Throws Failure if that is nothing.
  explicit BlockImages(const std::filesystem::path& pack);

  /// One picture, or the frames of an animation.
  const std::vector<Picture>& frames(TextureLayer layer) const {
    return layers_[static_cast<int>(layer)].frames;
  }
  float framesPerSecond(TextureLayer layer) const {
    return layers_[static_cast<int>(layer)].framesPerSecond;
  }
  BlockColours colours() const;

 private:
  /// Returns how many layers show something from the pack.
  int load(ResourcePack* pack);

  std::vector<Reel> layers_;
  std::vector<BlockColours::Mean> means_;  ///< By layer.
};

/// The colour of one pixel of a block's filled layer, and how much of what is behind it hides.
glm::vec4 shownColour(Block block, const glm::u8vec4& pixel, const glm::vec3& tint);

}  // namespace farfell
