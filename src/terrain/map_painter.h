#pragma once

#include <span>

#include "core/colour.h"
#include "terrain/land.h"
#include "voxel/block_colours.h"

namespace farfell {

/// Paints the world from above, lit from the north-west, one pixel for each sample of
/// the grid. A pixel depends only on its place and the stride, so a map can be painted in pieces,
/// on any threads. Builds show if `edits` is Terrain::editsAround() the grid.
void paintMap(const Generator& generator, const BlockColours& colours, const Grid& grid,
              std::span<Rgb> pixels, const Edits& edits = {});

}  // namespace farfell
