#include "ui/hud.h"

#include <QPainter>
#include <QStyle>

#include "ui/block_icon.h"
#include "ui/hint_line.h"

namespace farfell {
namespace {

// Sizes are in logical pixels.
constexpr int kSlot = 48;
constexpr int kPadding = 5;
constexpr int kGap = 12;
constexpr int kLabelWidth = 760;
constexpr int kHintWidth = 980;
/// In a window smaller than this, everything shrinks, so that none of it covers the crosshair.
constexpr QSizeF kLeastRoom{560, 400};

QImage paintCrosshair(double scale) {
  return painted({20, 20}, scale, [](QPainter& painter, const QRectF& /*area*/) {
    for (const QPen& pen : {QPen{QColor{0, 0, 0, 90}, 4}, QPen{kInkColour, 2}}) {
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
      painter.setPen(held ? QPen{kInkColour, 2} : Qt::NoPen);
      painter.setBrush(QColor{255, 255, 255, held ? 60 : 16});
      painter.drawRoundedRect(slot.adjusted(2, 2, -2, -2), 6, 6);
      const QRectF icon = slot.adjusted(7, 7, -7, -7);
      painter.drawImage(icon, blockIcon(images, hotbar.blocks[n], qRound(icon.width() * scale)));
    }
  });
}

QImage paintLabel(const QString& text, QColor background, double width, double scale) {
  constexpr QSizeF kMargins{28, 14};
  constexpr int kFlags = Qt::AlignCenter | int{Qt::TextWordWrap};
  const QRectF room{0, 0, width - kMargins.width(), 0};
  const QSizeF size = QFontMetricsF{QFont{}}.boundingRect(room, kFlags, text).size() + kMargins;
  return painted(size, scale, [&](QPainter& painter, const QRectF& area) {
    painter.setBrush(background);
    painter.drawRoundedRect(area, 8, 8);
    painter.setPen(kInkColour);
    painter.drawText(area.adjusted(12, 0, -12, 0), kFlags, text);
  });
}

}  // namespace

void Hud::announce(const QString& text) {
  caption_.set(text);
  captionEnds_.setRemainingTime(1500 + 45 * text.size());
}

void Hud::setTool(const Hint& hint, std::optional<double> share) {
  if (share) share = std::round(*share * 100) / 100;
  if (hint == tool_ && share == share_) return;
  tool_ = hint;
  share_ = share;
  toolImage_ = {};
}

std::vector<Sprite> Hud::sprites(const Hotbar* hotbar, QSize size, double scale) {
  const double fitting =
      std::min(size.width() / kLeastRoom.width(), size.height() / kLeastRoom.height());
  scale = std::clamp(fitting, scale / 4, scale);
  const bool rescaled = std::exchange(scale_, scale) != scale;
  const bool resized = std::exchange(width_, size.width()) != size.width();
  if (rescaled) crosshair_ = paintCrosshair(scale);
  if (hotbar != nullptr && hotbar_ && hotbar->held() != hotbar_->held())
    announce(blockTitle(hotbar->held()));
  if (hotbar != nullptr && std::exchange(hotbar_, *hotbar) != *hotbar) hotbarImage_ = {};
  if (hotbar_ && (rescaled || hotbarImage_.isNull()))
    hotbarImage_ = paintHotbar(*hotbar_, images_, scale);
  if (captionEnds_.hasExpired()) caption_.set({});
  for (Label* label : {&caption_, &hint_, &sounds_, &trouble_})
    if (!label->text.isEmpty() && (label->image.isNull() || rescaled || resized))
      label->image = paintLabel(label->text, label->background,
                                std::min<double>(kLabelWidth, size.width() / scale), scale);

  if (!tool_.title.empty() && (toolImage_.isNull() || rescaled || resized))
    toolImage_ = paintHint(tool_, share_, bindings_,
                           std::min<double>(kHintWidth, size.width() / scale - 2 * kGap), scale);

  std::vector<Sprite> sprites;
  const int gap = qRound(kGap * scale);
  const QRect screen = QRect{{}, size}.adjusted(gap, gap, -gap, -gap);
  QRect aboveHotbar = screen.adjusted(0, 0, 0, -gap - hotbarImage_.height());
  const auto add = [&](const QImage& image, const QRect& area, Qt::Alignment where) {
    if (!image.isNull())
      sprites.push_back(
          {image, QStyle::alignedRect(Qt::LeftToRight, where, image.size(), area).topLeft()});
  };
  if ((hotbar != nullptr || share_) && !toolImage_.isNull()) {
    add(toolImage_, aboveHotbar, Qt::AlignHCenter | Qt::AlignBottom);
    aboveHotbar.adjust(0, 0, 0, -gap / 2 - toolImage_.height());
  }
  if (hotbar != nullptr) {
    add(crosshair_, screen, Qt::AlignCenter);
    add(hotbarImage_, screen, Qt::AlignHCenter | Qt::AlignBottom);
    add(sounds_.image, aboveHotbar, Qt::AlignRight | Qt::AlignBottom);
    if (minimap_) add(minimap_(scale), screen, Qt::AlignRight | Qt::AlignTop);
    if (trouble_.image.isNull()) add(hint_.image, screen, Qt::AlignHCenter | Qt::AlignTop);
  }
  if (shown_) add(caption_.image, aboveHotbar, Qt::AlignHCenter | Qt::AlignBottom);
  add(trouble_.image, screen, Qt::AlignHCenter | Qt::AlignTop);
  return sprites;
}

}  // namespace farfell
