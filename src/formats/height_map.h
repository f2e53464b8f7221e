#pragma once

#include "formats/image_raster.h"
#include "worldgen/land_patch.h"

namespace farfell {

/// Stretches the brightness in use over `height` blocks, in `size` columns, and finds the sea: at
/// that sample value, or else where docs/images.md says. Leaves the tops to the caller. Fails as
/// readRaster() does.
LandPatch::Samples heightsOf(const Raster& raster, QSize size, int height,
                             std::optional<double> sea, Progress& progress);

}  // namespace farfell
