#pragma once

#include "worldgen/layers.h"

namespace farfell {

/// The dry, safe place with room to stand that is nearest to a column, on the ground itself, or
/// underground at about the height `depth`. Looks no further than the chunks around.
std::optional<BlockPos> footingNear(const Layers& layers, ColumnPos column,
                                    std::optional<int> depth = {});

/// In whole degrees clockwise from north.
double yawOf(glm::vec2 way);

}  // namespace farfell
