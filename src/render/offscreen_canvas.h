#pragma once

#include <memory>

#include "render/gl.h"

namespace farfell {

/// A framebuffer whose colour and depth are textures.
class OffscreenCanvas {
 public:
  struct Kind {
    glm::ivec2 size{1};
    GLint format = GL_RGBA8;
    bool hasDepth = true;
    int samples = 1;  ///< With more than one, it can only be copied from.

    bool operator==(const Kind&) const = default;
  };

  /// Leaves the canvas bound. Throws Failure if the driver cannot make it.
  explicit OffscreenCanvas(const Kind& kind);

  const Kind& kind() const { return kind_; }
  Canvas canvas() const { return {framebuffer_, kind_.size}; }
  const Texture& colour() const { return colour_; }
  const Texture& depth() const { return depth_; }

  /// Scales the colours to fit. Depth is copied too if asked, between equal sizes.
  void copyTo(const Canvas& target, bool withDepth) const;

 private:
  Kind kind_;
  Texture colour_;
  Texture depth_;
  Framebuffer framebuffer_;
};

/// A canvas that is made on first use, and again whenever another kind is asked for.
class CanvasSlot {
 public:
  const OffscreenCanvas& get(const OffscreenCanvas::Kind& kind) {
    if (canvas_ && canvas_->kind() != kind) canvas_.reset();
    if (!canvas_) canvas_ = std::make_unique<OffscreenCanvas>(kind);
    return *canvas_;
  }

 private:
  std::unique_ptr<OffscreenCanvas> canvas_;
};

/// Draws shaders/screen.vert with the program in use.
class ScreenTriangle {
 public:
  void draw() const {
    glBindVertexArray(noVertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }

 private:
  VertexArray noVertices_;
};

}  // namespace farfell
