#pragma once

#include "worldgen/chunk_canvas.h"
#include "worldgen/tunnels.h"

namespace farfell {

/// Hollows out a chunk: overhangs, natural caves, tunnels and caverns, and what glows in them.
class Caves {
 public:
  Caves(Key key, const Tunnels& tunnels);

  void carve(ChunkCanvas& canvas) const;

 private:
  class Digger;

  void cutOverhangs(Digger& digger) const;
  void cutPassages(Digger& digger) const;
  void cutCavern(Digger& digger, const Warren& warren) const;

  Key key_;
  const Tunnels& tunnels_;
  Noise3 crags_, sheets_, veils_, rooms_;
  Noise2 walls_, dripstone_;
};

}  // namespace farfell
