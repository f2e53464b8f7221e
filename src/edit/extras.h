#pragma once

#include "edit/flow.h"
#include "voxel/rope_plan.h"

namespace farfell {

/// What a world holds beside its blocks, or as much of it as a step of history changed.
struct Extras {
  Flow::Cells flow{};
  std::optional<std::vector<RopePlan>> ropes{};

  Bytes encode() const;
  /// Throws BadBlob.
  static Extras decode(const Bytes& sealed);
};

}  // namespace farfell
