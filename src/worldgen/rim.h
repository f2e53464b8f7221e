#pragma once

#include <vector>

#include "worldgen/land_patch.h"

namespace farfell {

/// The heights along the border of a patch, at any degree of blur. Carried outward unblurred, each
/// bump of the border would be a rib across the whole margin.
class Rim {
 public:
  explicit Rim(const LandPatch& patch);

  /// At the border's nearest point to a column, or `shift` blocks clockwise from there, and
  /// averaged over about `blur` blocks to either side.
  float heightNear(ColumnPos column, float shift, float blur) const;

  /// Whether the patch's water reaches its border anywhere.
  bool isWet() const { return wet_; }

 private:
  /// Blocks clockwise from the north-west corner.
  int placeOf(ColumnPos column) const;

  BlockBox box_;
  /// By place. The nth is blurred over 2ⁿ - 1 blocks to either side.
  std::vector<std::vector<float>> blurs_;
  bool wet_ = false;
};

}  // namespace farfell
