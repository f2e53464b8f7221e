#pragma once

#include "render/block_images.h"
#include "render/driver.h"
#include "render/gl.h"

namespace farfell {

/// The block pictures as a texture array, in which no mipmap can take colour from a neighbour, and
/// the table of shaders/materials.glsl.
class BlockTextures {
 public:
  BlockTextures(const BlockImages& images, const Driver& driver);

  /// To units 0 and 1. A shader that keeps texels square by itself can have them `filtered`.
  void bind(bool filtered);

 private:
  bool software_;
  std::optional<bool> filtered_;
  Texture pictures_;
  Texture materials_;
};

}  // namespace farfell
