#pragma once

#include <optional>

#include "render/gl.h"

namespace farfell {

/// Noise that repeats without a seam, as textures for the shaders.
class Patterns {
 public:
  Patterns();

  /// Where there are clouds, in red. The other channels repeat the texels to the right, below and
  /// diagonally, so that software can filter with one read in place of four.
  const Texture& clouds() const { return clouds_; }
  /// Two kinds of finer noise, in green and blue, made on first use.
  const Texture& flat();
  /// Worley noise in three dimensions, made on first use.
  const Texture& billows();

 private:
  Texture clouds_;
  std::optional<Texture> flat_;
  std::optional<Texture> billows_;
};

}  // namespace farfell
