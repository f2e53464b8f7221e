#pragma once

#include "worldgen/layers.h"

namespace farfell {

/// See Generator::locate().
std::optional<Spot> findNearest(const Layers& layers, const Destination& destination,
                                ColumnPos from);

}  // namespace farfell
