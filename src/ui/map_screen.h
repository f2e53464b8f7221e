#pragma once

#include "game/open_world.h"
#include "ui/screen.h"
#include "voxel/block_colours.h"

class QListWidget;

namespace farfell {

class MapView;

/// The full map, beside the list of waypoints.
class MapScreen : public Screen {
 public:
  MapScreen(ScreenStack& screens, OpenWorld& world, const BlockColours& colours, int threads);

 private:
  void teleport(const Position& position);
  void mark(const BlockPos& pos);
  /// Makes a waypoint of the nearest.
  void find(const Destination& destination);
  void store(std::vector<Waypoint> waypoints, int selected);

  ScreenStack& screens_;
  OpenWorld& world_;
  MapView* map_;
  QListWidget* list_;
  std::vector<QWidget*> needSelection_;
};

}  // namespace farfell
