#pragma once

#include "render/frame.h"
#include "render/shaders.h"

namespace farfell {

/// Draws rain, snow and ash, wherever there is no roof.
class PrecipitationPass {
 public:
  explicit PrecipitationPass(Shaders& shaders) : shaders_(shaders) {}

  /// Blending must be on.
  void draw(const Frame& frame);

 private:
  Shaders& shaders_;
  Texture roofs_;
  std::uint64_t edition_ = 0;
  VertexArray noVertices_;
};

}  // namespace farfell
