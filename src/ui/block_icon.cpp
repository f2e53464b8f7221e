#include "ui/block_icon.h"

#include <QPainter>
#include <algorithm>

#include "voxel/shape.h"

namespace farfell {
namespace {

/// An icon looks down from the south-east. A whole block comes out 16 high and this wide.
constexpr double kBlockWidth = 14.4;
/// Of small things such as torches.
constexpr double kMostZoom = 1.9;

QPointF projected(const glm::ivec3& place) {
  return {0.45 * (place.x - place.z), 0.23 * (place.x + place.z) - 0.54 * place.y};
}

/// A box of a block whose cell is `lift` sixteenths above the first.
struct Part {
  Block block;
  ShapeBox box;
  int lift = 0;

  QPointF at(const glm::ivec3& place) const { return projected(place + glm::ivec3{0, lift, 0}); }
  QRectF bounds() const {
    return {
        QPointF{at({box.low.x, 0, box.high.z}).x(), at({box.low.x, box.high.y, box.low.z}).y()},
        QPointF{at({box.high.x, 0, box.low.z}).x(), at({box.high.x, box.low.y, box.high.z}).y()}};
  }
};

bool hides(const ShapeBox& near, const ShapeBox& far) {
  return glm::any(glm::lessThanEqual(far.high, near.low)) &&
         !glm::any(glm::lessThanEqual(near.high, far.low));
}

/// From back to front. Whatever joins its neighbours is shown running east and west.
std::vector<Part> partsOf(Block block) {
  Joins joins;
  joins.sides.set(indexOf(Face::East)).set(indexOf(Face::West));
  std::vector<ShapeBox> boxes = boxesOf(block, joins);
  if (shapeOf(block) == Shape::Pane) boxes = {outlineOf(block, joins)};
  std::vector<Part> parts;
  while (!boxes.empty()) {
    const auto farthest = std::ranges::min_element(boxes, {}, [&](const ShapeBox& box) {
      return std::ranges::count_if(boxes, [&](const ShapeBox& other) { return hides(box, other); });
    });
    parts.push_back({block, *farthest});
    boxes.erase(farthest);
  }
  if (shapeOf(block) == Shape::Door)
    parts.push_back({posed(block, {.upper = true}), parts.front().box, kSixteenths});
  return parts;
}

QImage faceOf(const BlockImages& images, Block block, Face face, float light) {
  constexpr int kFinest = 32;
  Picture picture = images.frames(filledLayerOf(block, face)).front();
  while (picture.side > kFinest) picture = picture.halved();
  const glm::vec3 tint = Tints{}.of(block);
  QImage image{picture.side, picture.side, QImage::Format_RGBA8888};
  std::ranges::transform(
      picture.pixels, reinterpret_cast<glm::u8vec4*>(image.bits()), [&](const glm::u8vec4& pixel) {
        return glm::u8vec4{
            shownColour(block, pixel, tint) * glm::vec4{glm::vec3{light}, 1} * 255.F + 0.5F};
      });
  return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

void drawPart(QPainter& painter, const BlockImages& images, const Part& part) {
  const QTransform view = painter.transform();
  // The whole picture would begin at `corner`, and `shown` is the part of it that the box has.
  const auto draw = [&](Face face, float light, const glm::ivec3& corner, Face across, Face down,
                        const QRectF& shown) {
    const QImage picture = faceOf(images, part.block, face, light);
    const QPointF u = projected(normalOf(across));
    const QPointF v = projected(normalOf(down));
    const QPointF origin = part.at(corner);
    painter.setTransform(QTransform{u.x(), u.y(), v.x(), v.y(), origin.x(), origin.y()} * view);
    const double texels = static_cast<double>(picture.width()) / kSixteenths;
    painter.drawImage(shown, picture, {shown.topLeft() * texels, shown.size() * texels});
  };
  const glm::ivec3 low = part.box.low;
  const glm::ivec3 high = part.box.high;
  const glm::ivec3 size = high - low;
  const int top = kSixteenths - high.y;
  using enum Face;
  draw(Up, 1, {0, high.y, 0}, East, South, QRect{low.x, low.z, size.x, size.z});
  draw(South, 0.82F, {0, kSixteenths, high.z}, East, Down, QRect{low.x, top, size.x, size.y});
  draw(East, 0.64F, {high.x, kSixteenths, kSixteenths}, North, Down,
       QRect{kSixteenths - high.z, top, size.z, size.y});
  painter.setTransform(view);
}

}  // namespace

QImage blockIcon(const BlockImages& images, Block block, int pixels) {
  // Drawn large and scaled down, which smooths the outline without blurring the texels.
  const int large = 3 * pixels;
  QImage icon{large, large, QImage::Format_ARGB32_Premultiplied};
  icon.fill(Qt::transparent);
  QPainter painter{&icon};
  if (isPlant(block)) {
    painter.drawImage(icon.rect(), faceOf(images, block, Face::North, 1));
  } else if (formOf(block) != Form::None) {
    const std::vector<Part> parts = partsOf(kindOf(block));
    QRectF bounds;
    for (const Part& part : parts) bounds |= part.bounds();
    const double zoom =
        std::min({kBlockWidth / bounds.width(), kSixteenths / bounds.height(), kMostZoom});
    painter.translate(large / 2.0, large / 2.0);
    painter.scale(zoom * large / kSixteenths, zoom * large / kSixteenths);
    painter.translate(-bounds.center());
    for (const Part& part : parts) drawPart(painter, images, part);
  }
  painter.end();
  return icon.scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString blockTitle(Block block) {
  if (isPaint(block)) {
    const Rgb colour = colourOfPaint(block);
    return "Paint " + QColor{colour.r, colour.g, colour.b}.name();
  }
  QString title = QString::fromStdString(typeOf(block).name).replace('_', ' ');
  title.front() = title.front().toUpper();
  return title;
}

}  // namespace farfell
