#include "ui/ghost_picture.h"

#include <QPainter>

namespace farfell {
namespace {

/// Each pixel is the mean of this many each way. Smoothed edges would leave seams between sides.
constexpr int kSamples = 2;

QPointF projected(const glm::vec3& point) {
  return {0.87 * point.x - 0.5 * point.z, 0.25 * point.x + 0.43 * point.z - 0.87 * point.y};
}

struct Facet {
  QPolygonF outline;
  QColor colour;
  glm::vec3 low;
};

}  // namespace

QImage ghostPicture(const Ghost& ghost, const BlockColours& colours, QSize pixels) {
  std::vector<Facet> facets;
  QRectF bounds;
  for (const Ghost::Side& side : ghost.sides) {
    if (!isPositive(side.face)) continue;
    QPolygonF outline;
    for (const int n : {0, 1, 3, 2}) outline << projected(side.corner(n));
    bounds |= outline.boundingRect();
    const Rgb colour = Rgb::of(side.colour(colours));
    facets.push_back({outline, {colour.r, colour.g, colour.b}, side.low});
  }
  // Layer by layer and row by row, which is from back to front however long the sides are.
  std::ranges::stable_sort(facets, {}, [](const Facet& facet) {
    return std::array{facet.low.y, facet.low.z, facet.low.x};
  });

  QImage image{pixels * kSamples, QImage::Format_ARGB32_Premultiplied};
  image.fill(Qt::transparent);
  if (QPainter painter{&image}; !bounds.isEmpty()) {
    const double scale = std::min(image.width() / bounds.width(), image.height() / bounds.height());
    painter.translate(QRectF{image.rect()}.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    for (const auto& [outline, colour, low] : facets) {
      painter.setPen({colour, 0});
      painter.setBrush(colour);
      painter.drawConvexPolygon(outline);
    }
  }
  return image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace farfell
