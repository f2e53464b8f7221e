#pragma once

#include <vector>

#include "game/mote.h"
#include "voxel/grid_march.h"

namespace farfell {

/// The chips that fly from broken blocks.
class Debris {
 public:
  void burst(const BlockPos& pos, Block block, bool sheltered);
  /// Advances by kTick.
  void tick(const BlockSource& world);
  void gather(std::vector<Mote>& motes) const;

 private:
  struct Chip {
    Mote mote;
    glm::dvec3 velocity;
    double life;  ///< Seconds left.
  };
  std::vector<Chip> chips_;
};

}  // namespace farfell
