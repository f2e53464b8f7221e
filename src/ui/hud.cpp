#include "ui/hud.h"

#include <QPainter>

#include "ui/block_icon.h"

namespace farfell {
namespace {

// Sizes are in logical pixels.
constexpr int kSlot = 48;
constexpr int kPadding = 5;
constexpr int kGap = 12;
constexpr std::chrono::milliseconds kCaptionTime{2000};
constexpr QColor kPanel{16, 20, 28, 170};
constexpr QColor kInk{245, 240, 228};

QImage painted(QSizeF size, double scale, auto&& paint) {
  QImage image{(size * scale).toSize(), QImage::Format_ARGB32_Premultiplied};
  image.fill(Qt::transparent);
  QPainter painter{&image};
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(scale, scale);
  painter.setPen(Qt::NoPen);
  painter.setBrush(kPanel);
  paint(painter, QRectF{{}, size});
  return image;
}

QImage paintCrosshair(double scale) {
  return painted({20, 20}, scale, [](QPainter& painter, const QRectF& /*area*/) {
    for (const QPen& pen : {QPen{QColor{0, 0, 0, 90}, 4}, QPen{kInk, 2}}) {
      painter.setPen(pen);
      painter.drawLines(QList<QLineF>{{3, 10, 17, 10}, {10, 3, 10, 17}});
    }
  });
}

QImage paintHotbar(const Hotbar& hotbar, const BlockImages& images, double scale) {
  const QSizeF size{Hotbar::kSlots * kSlot + 2 * kPadding, kSlot + 2 * kPadding};
  return painted(size, scale, [&](QPainter& painter, const QRectF& area) {
    painter.drawRoundedRect(area, 10, 10);
    for (int n = 0; n < Hotbar::kSlots; ++n) {
      const bool held = n == hotbar.selected;
      const QRectF slot = QRect{kPadding + n * kSlot, kPadding, kSlot, kSlot};
      painter.setPen(held ? QPen{kInk, 2} : Qt::NoPen);
      painter.setBrush(QColor{255, 255, 255, held ? 60 : 16});
      painter.drawRoundedRect(slot.adjusted(2, 2, -2, -2), 6, 6);
      const QRectF icon = slot.adjusted(7, 7, -7, -7);
      painter.drawImage(icon, blockIcon(images, hotbar.blocks[n], qRound(icon.width() * scale)));
    }
  });
}

QImage paintLabel(const QString& text, double scale) {
  QFont font;
  font.setPixelSize(16);
  const QSizeF size = QFontMetricsF{font}.size(0, text) + QSizeF{28, 14};
  return painted(size, scale, [&](QPainter& painter, const QRectF& area) {
    painter.drawRoundedRect(area, 8, 8);
    painter.setFont(font);
    painter.setPen(kInk);
    painter.drawText(area, Qt::AlignCenter, text);
  });
}

}  // namespace

void Hud::announce(const QString& text) {
  caption_ = {text};
  captionEnds_.setRemainingTime(kCaptionTime);
}

void Hud::setHint(const QString& text) {
  if (text != hint_.text) hint_ = {text};
}

std::vector<Sprite> Hud::sprites(const Hotbar& hotbar, QSize size, double scale) {
  if (hotbar.held() != hotbar_.held()) announce(blockTitle(hotbar.held()));
  const bool rescaled = std::exchange(scale_, scale) != scale;
  if (std::exchange(hotbar_, hotbar) != hotbar || rescaled)
    hotbarImage_ = paintHotbar(hotbar, images_, scale);
  if (rescaled) crosshair_ = paintCrosshair(scale);
  if (captionEnds_.hasExpired()) caption_ = {};
  for (Label* label : {&caption_, &hint_})
    if (!label->text.isEmpty() && (label->image.isNull() || rescaled))
      label->image = paintLabel(label->text, scale);

  std::vector<Sprite> sprites;
  const auto add = [&](const QImage& image, int top) {
    if (!image.isNull()) sprites.push_back({image, {(size.width() - image.width()) / 2, top}});
  };
  const int gap = qRound(kGap * scale);
  const int hotbarTop = size.height() - gap - hotbarImage_.height();
  add(crosshair_, (size.height() - crosshair_.height()) / 2);
  add(hotbarImage_, hotbarTop);
  add(caption_.image, hotbarTop - gap - caption_.image.height());
  add(hint_.image, gap);
  return sprites;
}

}  // namespace farfell
