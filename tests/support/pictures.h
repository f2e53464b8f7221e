#pragma once

#include <QColor>
#include <QImage>
#include <functional>

namespace farfell {

/// The share of an image's pixels that pass a test.
inline double shareOf(const QImage& image, const std::function<bool(QColor)>& passes) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y)
    for (int x = 0; x < image.width(); ++x) count += passes(image.pixelColor(x, y)) ? 1 : 0;
  return static_cast<double>(count) / image.width() / image.height();
}

/// The share of pixels in which two images of one size differ by more than `levels`.
inline double difference(const QImage& a, const QImage& b, int levels = 8) {
  int count = 0;
  for (int y = 0; y < a.height(); ++y) {
    for (int x = 0; x < a.width(); ++x) {
      const QRgb p = a.pixel(x, y);
      const QRgb q = b.pixel(x, y);
      const int apart = std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                                  std::abs(qBlue(p) - qBlue(q))});
      count += apart > levels ? 1 : 0;
    }
  }
  return static_cast<double>(count) / a.width() / a.height();
}

inline QColor meanOf(const QImage& image) {
  return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
}

/// The middle part of an image, `share` of it each way.
inline QImage middleOf(const QImage& image, double share) {
  QRect part{{}, image.size() * share};
  part.moveCenter(image.rect().center());
  return image.copy(part);
}

}  // namespace farfell
