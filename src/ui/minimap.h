#pragma once

#include <QDeadlineTimer>

#include "game/open_world.h"
#include "ui/map_tiles.h"

namespace farfell {

/// The land around the player, north up. Waypoints beyond it stay on its rim.
class Minimap {
 public:
  Minimap(const OpenWorld& world, const BlockColours& colours)
      : world_(world), tiles_(world.game().terrain(), colours, 1) {}

  /// The same image for as long as nothing on it has changed. `scale` is pixels to a logical one.
  const QImage& image(double scale);

 private:
  struct State {
    QPoint centre;
    int yaw = 0;
    double scale = 0;
    std::vector<Waypoint> waypoints;

    bool operator==(const State&) const = default;
  };

  void paint();

  const OpenWorld& world_;
  MapTiles tiles_;
  State state_;
  QImage image_;
  QDeadlineTimer nextEditCheck_;
};

}  // namespace farfell
