#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec4.hpp>

#include "mesh/block_mesh.h"
#include "voxel/block_colours.h"
#include "voxel/surface_tile.h"

namespace farfell {

/// Far terrain as a smooth sheet, for where blocks are smaller than pixels. Colour and slope are in
/// two pictures with a texel for each cell, so the sheet needs only the triangles of its outline.
struct ReliefMesh {
  /// In the units of a BlockMesh: X and Z from 0 to 512 across the tile, Y in sixteenths. The
  /// fourth number is 1 for the hem of a skirt, which is let down when it is drawn.
  using Point = glm::u16vec4;

  struct Stretch {
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
  };
  struct Quarter {
    Bounds bounds;
    std::uint32_t firstCluster = 0;
    std::uint32_t endCluster = 0;
    std::array<Stretch, kFaces.size()> skirts;
  };

  /// How far the sheet may stray from the heights, as a share of the tile's width. Tiles are seen
  /// from distances in proportion to their width, so this is one or two pixels at every level.
  static constexpr float kTolerance = 1.F / 200;
  /// In blocks, for a tile of this width: enough to meet its own level, or any other.
  static float skirtDepth(int span, bool seam) {
    const float stray = static_cast<float>(span) * kTolerance;
    return seam ? 8 * stray + 24 : 3 * stray;
  }

  std::vector<Point> points;
  std::vector<std::uint16_t> indices;
  std::vector<std::uint16_t> skirtIndices;
  std::vector<Cluster> clusters{Cluster{}};  ///< Of `indices`.
  std::array<Quarter, 4> quarters;           ///< As in meshColumns().

  /// The pictures have one texel of border, and are this many wide and high.
  int texels = 0;
  /// Colour, and in alpha how much of it is water.
  std::vector<glm::u8vec4> colours;
  /// The X and Z of the normal around 128, then sky light, then glow.
  std::vector<glm::u8vec4> shapes;
};

/// The height of the sheet over a cell: of ground, water or canopy.
float reliefHeight(const SurfaceColumn& column);

ReliefMesh meshRelief(const SurfaceTile& tile, const BlockColours& colours);

}  // namespace farfell
