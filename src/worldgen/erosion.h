#pragma once

#include <vector>

#include "noise/noise.h"

namespace farfell {

/// A smooth hill, as erosion sees it.
struct Hillside {
  Field slopeX, slopeZ;  ///< Rise a block, eastward and southward.
  Field standing;        ///< -1 on a valley's floor and 1 on a summit.
};

/// Cuts slopes into spurs and gullies, point by point and with no simulation.
///
/// Each octave lays ripples that run straight downhill. Their flanks tilt the slope that the next
/// octave follows, so small gullies branch from large ones as real ones do. Where the ground is
/// level (on a crest or in a stream bed) downhill means nothing, and finer octaves only sharpen
/// what is there.
class Erosion {
 public:
  struct Cut {
    Field height;  ///< Blocks to add to the hill.
    Field crease;  ///< -1 along the beds of middling gullies and 1 along the crests between.
  };

  explicit Erosion(Key key);

  Cut operator()(const Points2& points, Hillside hill, int stride) const;

 private:
  std::vector<Ripples> octaves_;
};

}  // namespace farfell
