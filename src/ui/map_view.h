#pragma once

#include <QTimer>
#include <QWidget>

#include "game/open_world.h"
#include "ui/map_tiles.h"

namespace farfell {

/// A map that pans and zooms, by mouse or keys, with the player and the waypoints on it.
class MapView : public QWidget {
 public:
  struct Handlers {
    std::function<void(ColumnPos)> teleport;
    std::function<void(ColumnPos)> mark;
  };

  MapView(const OpenWorld& world, const BlockColours& colours, int threads, Handlers handlers);

  void centreOn(const glm::dvec3& place);

 private:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

  void pan(QPointF pixels);
  /// Keeps the place under `pixel` where it is.
  void zoom(double factor, QPointF pixel);
  ColumnPos columnAt(QPointF pixel) const;
  void drawScale(QPainter& painter) const;

  const OpenWorld& world_;
  Handlers handlers_;
  MapTiles tiles_;
  MapFrame frame_{{}, 2, {}};
  std::optional<QPointF> pointer_;  ///< None while the keys steer.
  double dragged_ = 0;              ///< Pixels since the button went down.
  QTimer collector_;
};

}  // namespace farfell
