#pragma once

#include <QImage>
#include <filesystem>
#include <optional>

#include "core/progress.h"
#include "formats/palette.h"
#include "voxel/block_colours.h"
#include "voxel/volume.h"
#include "worldgen/land_patch.h"

// PNG, JPEG, BMP, WebP and TIFF files as terrain or as pictures, by the rules in docs/images.md.
// Any thread may call these. A Failure names the file and the cause.
namespace farfell {

struct ImageOptions {
  /// Terrain: another image, of any size, to colour the ground.
  std::optional<std::filesystem::path> colours{};
  /// Terrain: blocks from the lowest top block to the highest, both included.
  int height = 128;
  /// Blocks from west to east, if not one for each pixel.
  std::optional<int> width{};
  /// Terrain: the sample value at sea level, in the file's own units.
  std::optional<double> sea{};
  /// Pictures: stands in the X-Y plane, to be seen from the south.
  bool upright = false;
  bool dither = false;
  Palette palette = Palette::Blocks;
};

/// The result has yet to be placed, with LandPatch::at().
LandPatch readTerrain(const std::filesystem::path& path, const ImageOptions& options,
                      const BlockColours& colours, Progress& progress);

/// One block thick. Transparent pixels are Block::Void.
Volume readPicture(const std::filesystem::path& path, const ImageOptions& options,
                   const BlockColours& colours, Progress& progress);

/// Whether a file begins as one of the five formats does. False if it cannot be read.
bool isImage(const std::filesystem::path& path);

struct ImageGlance {
  QSize size;         ///< In pixels, the right way up.
  bool grey = false;  ///< So it is more likely a height map than a photo.
  QImage thumbnail;   ///< A grey one is stretched from black to white.
};

/// Decodes the whole file, so a damaged one fails here. The thumbnail fits a square of that side.
ImageGlance glanceAtImage(const std::filesystem::path& path, int side, Progress& progress);

}  // namespace farfell
