#include "terrain/map_painter.h"

#include <gtest/gtest.h>

#include "worldgen/columns.h"

namespace farfell {
namespace {

/// Every block the same grey, so that only water and shading have any colour.
BlockColours greys() {
  BlockColours colours;
  for (BlockColours::Mean& mean : colours.tops) mean.plain = glm::vec3{0.5F};
  return colours;
}

std::vector<Rgb> mapOf(const Generator& generator, const Grid& grid) {
  std::vector<Rgb> pixels(grid.size());
  paintMap(generator, greys(), grid, pixels);
  return pixels;
}

TEST(MapPainter, PiecesJoinWithoutASeam) {
  const Generator generator{Seed{3}};
  for (const int stride : {1, 3, 8, 100}) {
    const Grid whole = widened({columnOf(generator.spawn().feet), stride, 0, 0}, 20);
    const Grid piece{whole.at(17, 5), stride, 9, 30};
    const std::vector<Rgb> all = mapOf(generator, whole), some = mapOf(generator, piece);
    for (int k = 0; k < piece.depth; ++k)
      for (int i = 0; i < piece.width; ++i)
        ASSERT_EQ(some[piece.index(i, k)], all[whole.index(i + 17, k + 5)]) << stride;
  }
}

TEST(MapPainter, ShowsTheSeaBlueAndLightsSlopesFromTheNorthWest) {
  const Generator generator{Seed{3}};
  const Grid grid = widened({{}, 32, 0, 0}, 150);
  const std::vector<Rgb> pixels = mapOf(generator, grid);
  std::vector<SurfaceColumn> columns(grid.size());
  generator.survey(grid, columns);

  int seas = 0, sunny = 0, shaded = 0;
  for (int i = grid.width; i < grid.size() - grid.width; ++i) {
    const SurfaceColumn& column = columns[i];
    if (i % grid.width == 0 || i % grid.width == grid.width - 1) continue;
    if (column.fluid == Block::Water && column.ground < kSeaLevel - 20) {
      ++seas;
      ASSERT_GT(pixels[i].b, pixels[i].r + 30);
    }
    if (column.fluid != Block::Air) continue;
    const float east = columns[i + 1].ground - columns[i - 1].ground;
    const float south = columns[i + grid.width].ground - columns[i - grid.width].ground;
    if (std::min(east, south) > 20 && std::max(east, south) < 40) {
      ++sunny;
      ASSERT_GT(pixels[i].r, 128);
    } else if (std::max(east, south) < -20) {
      ++shaded;
      ASSERT_LT(pixels[i].r, 110);
    }
  }
  EXPECT_GT(std::min({seas, sunny, shaded}), 20);
}

}  // namespace
}  // namespace farfell
