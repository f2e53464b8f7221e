#pragma once

#include <span>

#include "core/colour.h"
#include "voxel/block_colours.h"
#include "worldgen/generator.h"

namespace farfell {

/// Paints the untouched world from above, lit from the north-west, one pixel for each sample of
/// the grid. A pixel depends only on its place and the stride, so a map can be painted in pieces,
/// on any threads.
void paintMap(const Generator& generator, const BlockColours& colours, const Grid& grid,
              std::span<Rgb> pixels);

}  // namespace farfell
