#pragma once

#include <span>

#include "worldgen/erosion.h"
#include "worldgen/ground.h"
#include "worldgen/lowlands.h"
#include "worldgen/volcanoes.h"

namespace farfell {

/// Sets the biome and the lowland from the rest of a ground, as if it had no river.
void nameBiome(Ground& ground);

/// The land before rivers cut it: sea beds, coasts, lowlands, mountains and volcanoes.
class Relief {
 public:
  explicit Relief(Key key);
  Relief(const Relief&) = delete;

  /// Describes the first points of a batch, all but their slope.
  void sample(const Points2& points, int stride, std::span<Ground> grounds) const;

  std::vector<Ground> over(const Grid& grid) const;

  const Volcanoes& volcanoes() const { return volcanoes_; }

 private:
  struct Batch;

  void shapeCoasts(Batch& batch) const;
  void raiseMountains(Batch& batch) const;
  void scorch(Batch& batch) const;
  Field massif(const Batch& batch, float east, float south) const;

  Climate climate_;
  Lowlands lowlands_;
  Volcanoes volcanoes_;
  Erosion erosion_;
  Noise2 shores_, islands_, bluffs_, ridges_, horns_, rubble_, fissures_, sways_, patches_, groves_,
      flavours_;
};

}  // namespace farfell
