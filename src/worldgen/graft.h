#pragma once

#include <span>
#include <vector>

#include "worldgen/erosion.h"
#include "worldgen/ground.h"
#include "worldgen/land_patch.h"
#include "worldgen/rim.h"

namespace farfell {

/// Lays one patch into the land: exactly within its box, and through a margin around it.
class Graft {
 public:
  /// The margin gives way to those of the `earlier` patches that the box does not overlap.
  Graft(Key key, LandPatch patch, std::span<const LandPatch> earlier);

  /// Changes the grounds of the first points of a batch, all but their slope.
  void lay(const Points2& points, int stride, std::span<Ground> grounds) const;

  const LandPatch& patch() const { return patch_; }

 private:
  struct Verge;

  void replace(ColumnPos column, Ground& ground) const;
  void blend(const Verge& verge, Ground& ground) const;
  /// Brings a share of the patch's own mild climate to a column whose height is settled.
  void temper(float share, Ground& ground) const;

  LandPatch patch_;
  std::vector<BlockBox> spared_;
  Rim rim_;
  float steepness_;  ///< What Ground::steepness is within the box.
  bool tableland_;
  Erosion erosion_;
  Noise2 sways_, bays_;
};

}  // namespace farfell
