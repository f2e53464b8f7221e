#pragma once

#include "render/gl.h"

namespace farfell {

/// A framebuffer whose colour and depth can be read as textures.
struct OffscreenCanvas {
  explicit OffscreenCanvas(glm::ivec2 pixels)
      : size(pixels),
        colour(makeTexture(size, nullptr, GL_LINEAR)),
        depth(makeTexture(size, nullptr, GL_NEAREST,
                          {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT})) {
    canvas().bind();
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, colour, 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth, 0);
  }

  Canvas canvas() const { return {framebuffer, size}; }

  glm::ivec2 size;
  Texture colour;
  Texture depth;
  Framebuffer framebuffer;
};

}  // namespace farfell
