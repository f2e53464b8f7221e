#include "ui/block_icon.h"

#include <QPainter>

namespace farfell {
namespace {

QImage faceOf(const BlockImages& images, Block block, Face face, float light) {
  const Picture& picture = images.frames(filledLayerOf(block, face)).front();
  const glm::vec3 tint = Tints{}.of(block);
  QImage image{picture.side, picture.side, QImage::Format_ARGB32};
  for (int n = 0; n < std::ssize(picture.pixels); ++n) {
    const glm::vec4 colour = shownColour(block, picture.pixels[n], tint);
    image.setPixelColor(
        n % picture.side, n / picture.side,
        QColor::fromRgbF(colour.r * light, colour.g * light, colour.b * light, colour.a));
  }
  return image;
}

}  // namespace

QImage blockIcon(const BlockImages& images, Block block, int pixels) {
  // Drawn large and scaled down, which smooths the outline without blurring the texels.
  const int large = 4 * pixels;
  QImage icon{large, large, QImage::Format_ARGB32_Premultiplied};
  icon.fill(Qt::transparent);
  QPainter painter{&icon};
  const auto draw = [&](Face face, float light, const QTransform& place) {
    painter.setTransform(place * QTransform::fromScale(large, large));
    painter.drawImage(QRectF{0, 0, 1, 1}, faceOf(images, block, face, light));
  };
  if (isPlant(block)) {
    draw(Face::North, 1, {});
  } else {
    draw(Face::Up, 1, {0.45, 0.23, -0.45, 0.23, 0.5, 0});
    draw(Face::West, 0.8F, {0.45, 0.23, 0, 0.54, 0.05, 0.23});
    draw(Face::North, 0.62F, {0.45, -0.23, 0, 0.54, 0.5, 0.46});
  }
  painter.end();
  return icon.scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString blockTitle(Block block) {
  QString title = QString::fromStdString(typeOf(block).name).replace('_', ' ');
  title.front() = title.front().toUpper();
  return title;
}

}  // namespace farfell
