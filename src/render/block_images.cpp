#include "render/block_images.h"

#include <QImage>

#include "core/error.h"

namespace farfell {
namespace {

/// What is seen through a hole in leaves, as a share of their own colour.
constexpr float kHoleShade = 0.55F;

/// The frames of an animation are stacked in one file, from the top.
std::vector<Picture> framesOf(std::string_view name) {
  const QImage image = QImage{":/textures/" + QString::fromUtf8(name) + ".png"}.convertToFormat(
      QImage::Format_RGBA8888);
  if (image.isNull()) throw Failure{"no texture is named " + std::string{name}};
  std::vector<Picture> frames;
  const int side = image.width();
  for (int top = 0; top < image.height(); top += side) {
    const auto* pixels = reinterpret_cast<const glm::u8vec4*>(image.constScanLine(top));
    frames.push_back({side, {pixels, pixels + side * side}});
  }
  return frames;
}

std::vector<Picture> compose(const TextureUse& use) {
  std::vector<Picture> frames = framesOf(use.picture);
  if (!isOpaque(use.block) && !use.filled) return frames;

  const std::vector<Picture> overlay = use.overlay.empty() ? frames : framesOf(use.overlay);
  for (Picture& frame : frames) {
    for (std::size_t i = 0; i < frame.pixels.size(); ++i) {
      glm::u8vec4& pixel = frame.pixels[i];
      if (!use.overlay.empty()) {
        const glm::u8vec4 over = overlay.front().pixels[i];
        pixel = over.a != 0 ? over : glm::u8vec4{glm::u8vec3{pixel}, 0};
      } else {
        pixel = {glm::vec3{pixel} * (pixel.a != 0 ? 1 : kHoleShade), use.tinted ? 255 : 0};
      }
    }
  }
  return frames;
}

BlockColours::Mean meanOf(Block block, const Picture& picture) {
  glm::vec4 black{0};
  glm::vec4 white{0};
  for (const glm::u8vec4& pixel : picture.pixels) {
    const glm::vec4 dark = shownColour(block, pixel, glm::vec3{0});
    black += glm::vec4{glm::vec3{dark}, 1} * dark.a;
    white += glm::vec4{glm::vec3{shownColour(block, pixel, glm::vec3{1})}, 1} * dark.a;
  }
  return {glm::vec3{black} / black.a, glm::vec3{white - black} / black.a};
}

}  // namespace

Picture Picture::halved() const {
  Picture half{side / 2, {}};
  for (int y = 0; y < side; y += 2) {
    for (int x = 0; x < side; x += 2) {
      glm::uvec4 sum{2};
      for (int n = 0; n < 4; ++n) sum += glm::uvec4{pixels[(y + (n >> 1)) * side + x + (n & 1)]};
      half.pixels.emplace_back(sum / 4U);
    }
  }
  return half;
}

BlockImages::BlockImages() {
  for (const TextureUse& use : textureUses()) layers_.push_back(compose(use));
}

BlockColours BlockImages::colours() const {
  BlockColours colours;
  std::vector<BlockColours::Mean> means;
  for (const TextureUse& use : textureUses())
    means.push_back(meanOf(use.block, layers_[means.size()].front()));
  for (std::size_t row = 0; row < kBlockTable.size(); ++row) {
    const auto mean = [&](Face face) {
      return means[static_cast<int>(filledLayerOf(blockInRow(row), face))];
    };
    colours.tops[row] = mean(Face::Up);
    colours.sides[row] = mean(Face::North);
  }
  return colours;
}

glm::vec4 shownColour(Block block, const glm::u8vec4& pixel, const glm::vec3& tint) {
  const glm::vec4 unit = glm::vec4{pixel} / 255.F;
  const glm::vec3 applied = typeOf(block).tint == Tint::None ? glm::vec3{1} : tint;
  if (!isOpaque(block) && formOf(block) != Form::Leaves) return unit * glm::vec4{applied, 1};
  return {glm::vec3{unit} * glm::mix(glm::vec3{1}, applied, unit.a), 1};
}

}  // namespace farfell
