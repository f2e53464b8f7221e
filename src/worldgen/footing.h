#pragma once

#include "worldgen/layers.h"

namespace farfell {

/// The dry, safe place with room to stand that is nearest to a column, on the ground itself, or
/// at the given height. Looks no further than the chunks around.
std::optional<BlockPos> footingNear(const Layers& layers, ColumnPos column,
                                    std::optional<int> height = {});

/// In whole degrees clockwise from north.
double yawOf(glm::vec2 way);

}  // namespace farfell
