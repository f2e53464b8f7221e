#pragma once

#include <QDeadlineTimer>
#include <QString>

#include "game/hotbar.h"
#include "render/block_images.h"
#include "render/overlay_pass.h"

namespace farfell {

/// The crosshair, the hotbar and captions, as sprites. Each is painted again only when it changes.
class Hud {
 public:
  explicit Hud(const BlockImages& images) : images_(images) {}

  /// Shows a line above the hotbar for a moment.
  void announce(const QString& text);
  /// Shows a line at the top until it is set to nothing.
  void setHint(const QString& text);

  /// For a screen of `size` pixels, with `scale` of them to a logical one.
  std::vector<Sprite> sprites(const Hotbar& hotbar, QSize size, double scale);

 private:
  /// Text, and its picture once that has been needed.
  struct Label {
    QString text;
    QImage image{};
  };

  const BlockImages& images_;
  double scale_ = 0;
  Hotbar hotbar_;
  QImage hotbarImage_;
  QImage crosshair_;
  Label caption_;
  QDeadlineTimer captionEnds_;
  Label hint_;
};

}  // namespace farfell
