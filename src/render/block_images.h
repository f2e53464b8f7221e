#pragma once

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
};

/// The pictures of textures/, as the texture array holds them. Needs no display.
///
/// Alpha is coverage for cut-outs and opacity for blended blocks. For opaque blocks it says where
/// the tint applies.
class BlockImages {
 public:
  BlockImages();

  /// One picture, or the frames of an animation.
  const std::vector<Picture>& frames(TextureLayer layer) const {
    return layers_[static_cast<int>(layer)];
  }
  BlockColours colours() const;

 private:
  std::vector<std::vector<Picture>> layers_;
};

/// The colour of one pixel of a block's filled layer, and how much of what is behind it hides.
glm::vec4 shownColour(Block block, const glm::u8vec4& pixel, const glm::vec3& tint);

}  // namespace farfell
