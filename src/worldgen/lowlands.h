#pragma once

#include "worldgen/climate.h"

namespace farfell {

/// The height function of each lowland biome.
class Lowlands {
 public:
  struct Shape {
    Field height;    ///< Above the sea.
    Field undercut;  ///< See Ground.
    Field climbed;   ///< Blocks above the foot of the cliff that is undercut.
  };

  explicit Lowlands(Key key);

  /// Blended by the biomes' shares. `upland` is the plain they stand on, and `room`
  /// falls from 1 to 0 where mountains leave none for dunes and mesas.
  Shape shape(const Points2& points, const std::array<Field, kLowlandCount>& shares,
              const Field& upland, const Field& room, int stride) const;

 private:
  Field meadow(const Points2& points, int stride) const;
  Field dunes(const Points2& points, int stride) const;
  Field mesas(const Points2& points, const Field& share, Shape& cliffs, int stride) const;

  Noise2 hills_, knolls_, pools_, sway_, mesas_;
  Ripples dunes_;
  glm::vec2 wind_;
};

}  // namespace farfell
