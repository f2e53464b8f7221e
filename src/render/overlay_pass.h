#pragma once

#include <QImage>
#include <map>

#include "render/shaders.h"

namespace farfell {

/// A picture to lay over the screen, pixel for pixel.
struct Sprite {
  QImage image;  ///< Premultiplied ARGB32.
  QPoint topLeft;
};

/// Draws sprites. A picture is uploaded once, and kept for as long as every frame shows it.
class OverlayPass {
 public:
  void draw(Shaders& shaders, std::span<const Sprite> sprites, const Canvas& canvas);

 private:
  VertexArray noVertices_;
  std::map<qint64, Texture> textures_;
};

}  // namespace farfell
