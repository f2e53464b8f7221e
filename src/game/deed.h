#pragma once

#include <optional>

#include "game/input.h"
#include "voxel/block.h"

namespace farfell {

/// Something that the player broke or placed, to be heard and seen.
struct Deed {
  Action action = Action::Break;
  Block block = Block::Air;
  std::optional<BlockPos> burst{};  ///< Where chips fly from.
};

}  // namespace farfell
