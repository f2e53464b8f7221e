#pragma once

#include <span>

#include "terrain/tile_tree.h"

namespace farfell {

/// Blends each change of detail in, so that it does not draw the eye.
///
/// First the new pieces appear as ghosts over the old, which stay solid. Then they swap, and the
/// old fade as ghosts. One of the two is always solid, so nothing is ever seen through the land.
class CrossFade {
 public:
  static constexpr double kSeconds = 0.4;

  /// Moves towards `wanted`. With no time passing, in fast flight, or if a piece is no longer
  /// there to be drawn, it goes straight there.
  void follow(std::span<const Piece> wanted, const glm::dvec3& eye, double seconds,
              const std::function<bool(TilePos)>& exists);

  std::span<const Piece> solids() const { return progress_ < 0.5 ? from_ : to_; }
  std::span<const Piece> ghosts() const { return progress_ < 0.5 ? arriving_ : leaving_; }
  double ghostOpacity() const { return 1 - std::abs(2 * progress_ - 1); }

 private:
  std::vector<Piece> from_;
  std::vector<Piece> to_;
  std::vector<Piece> arriving_;
  std::vector<Piece> leaving_;
  double progress_ = 1;
  glm::dvec3 eye_{0};
  double seconds_ = 0;
};

}  // namespace farfell
