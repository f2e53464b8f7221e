#pragma once

#include "game/preview.h"
#include "render/shaders.h"
#include "voxel/block_colours.h"

namespace farfell {

/// Draws the outlines and the ghost that show what the hand or a tool is about to do.
class PreviewPass {
 public:
  PreviewPass(Shaders& shaders, BlockColours colours);

  /// Blending must be on and the writing of depth off, and it leaves them so.
  void draw(const Preview& preview, const glm::dvec3& eye);

 private:
  void upload(const Ghost& ghost);
  void drawOutline(const Preview::Outline& outline, const glm::dvec3& eye, const glm::vec4& ink);

  Shaders& shaders_;
  BlockColours colours_;
  std::shared_ptr<const Ghost> uploaded_;
  VertexArray array_;
  Buffer buffer_;
  VertexArray noVertices_;
};

}  // namespace farfell
