#pragma once

#include "noise/noise.h"
#include "worldgen/chunk_canvas.h"

namespace farfell {

/// Sows grass, flowers, ferns, mushrooms, reeds and lily pads, in drifts.
class Undergrowth {
 public:
  explicit Undergrowth(Key key);

  /// Plants only where the ground is still whole and the block above it is free.
  void sow(ChunkCanvas& canvas) const;

 private:
  Key key_;
  Noise2 beds_, frays_, hues_;
};

}  // namespace farfell
