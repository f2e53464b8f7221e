#pragma once

#include <QDeadlineTimer>
#include <QStringList>
#include <functional>

#include "game/hint.h"
#include "game/hotbar.h"
#include "render/block_images.h"
#include "render/overlay_pass.h"
#include "ui/bindings.h"
#include "ui/theme.h"

namespace farfell {

/// The crosshair, hotbar, minimap and messages, as sprites. Each is painted only when it changes.
class Hud {
 public:
  /// Gives the minimap at so many pixels to a logical one.
  using MinimapSource = std::function<QImage(double scale)>;

  Hud(const BlockImages& images, const Bindings& bindings) : images_(images), bindings_(bindings) {}

  bool shown() const { return shown_; }
  void toggle() { shown_ = !shown_; }
  /// For when the block images or the keys have changed.
  void repaint() { hotbarImage_ = toolImage_ = {}; }

  /// Shows a line above the hotbar for as long as it takes to read.
  void announce(const QString& text);
  bool announces() const { return !caption_.text.isEmpty(); }
  // These stay until they are set to nothing. Trouble shows even when the rest is hidden.
  void setTrouble(const QString& text) { trouble_.set(text); }
  void setHint(const QString& text) { hint_.set(text); }
  /// The line of a tool's keys, or with a share, of a job's progress.
  void setTool(const Hint& hint, std::optional<double> share = {});
  void setSounds(const QStringList& sounds) { sounds_.set(sounds.join('\n')); }
  void setMinimap(MinimapSource source) { minimap_ = std::move(source); }

  /// For a screen of `size` pixels, with `scale` of them to a logical one. With no hotbar, there
  /// are only the messages.
  std::vector<Sprite> sprites(const Hotbar* hotbar, QSize size, double scale);

 private:
  /// Text, and its picture once that has been needed.
  struct Label {
    QColor background;
    QString text{};
    QImage image{};

    void set(const QString& now) {
      if (std::exchange(text, now) != now) image = {};
    }
  };

  const BlockImages& images_;
  const Bindings& bindings_;
  Hint tool_;
  std::optional<double> share_;
  QImage toolImage_;
  bool shown_ = true;
  double scale_ = 0;
  int width_ = 0;
  std::optional<Hotbar> hotbar_;
  QImage hotbarImage_;
  QImage crosshair_;
  Label caption_{kVeilColour};
  Label hint_{kVeilColour};
  Label sounds_{kVeilColour};
  Label trouble_{QColor{140, 36, 28, 230}};
  QDeadlineTimer captionEnds_;
  MinimapSource minimap_;
};

}  // namespace farfell
