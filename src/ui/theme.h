#pragma once

#include <QColor>
#include <QPainter>

class QApplication;

namespace farfell {

inline constexpr QColor kPanelColour{22, 27, 36};
inline constexpr QColor kInkColour{245, 240, 228};
inline constexpr QColor kAccentColour{242, 177, 74};
/// For panels that lie over the game while it is played.
inline constexpr QColor kVeilColour{16, 20, 28, 170};

/// A clear picture of that logical size, on which `paint(painter, area)` begins with the veil's
/// brush.
QImage painted(QSizeF size, double scale, auto&& paint) {
  QImage image{(size * scale).toSize(), QImage::Format_ARGB32_Premultiplied};
  image.fill(Qt::transparent);
  QPainter painter{&image};
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(scale, scale);
  painter.setPen(Qt::NoPen);
  painter.setBrush(kVeilColour);
  paint(painter, QRectF{{}, size});
  return image;
}

/// Gives every widget the game's look. A widget picks a variant by its `role` property.
void applyTheme(QApplication& application);

}  // namespace farfell
