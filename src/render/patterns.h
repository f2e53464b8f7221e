#pragma once

#include <optional>

#include "render/gl.h"

namespace farfell {

/// Noise that repeats without a seam, as textures for the shaders.
class Patterns {
 public:
  Patterns();

  /// Red is the pattern of the clouds. Green and blue are
  /// finer noise.
  const Texture& flat() const { return flat_; }
  /// Worley noise in three dimensions, made on first use.
  const Texture& billows();

 private:
  Texture flat_;
  std::optional<Texture> billows_;
};

}  // namespace farfell
