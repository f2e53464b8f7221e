#pragma once

#include "formats/image_raster.h"

namespace farfell {

/// The first image of a TIFF file, which Qt would read at 8 bits or not at all if it holds
/// elevations. Fails as readRaster() does.
Raster readTiff(const std::filesystem::path& path, Progress& progress);

}  // namespace farfell
