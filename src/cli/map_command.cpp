#include <QImage>

#include "cli/commands.h"
#include "cli/parallel.h"
#include "core/error.h"
#include "render/block_images.h"
#include "terrain/map_painter.h"
#include "ui/png_file.h"

namespace farfell {
namespace {

constexpr int kDefaultSpan = 4096;
constexpr glm::ivec2 kDefaultSize{1024, 1024};
/// Samples along the side of one job.
constexpr int kPiece = 128;

/// The samples that come nearest to one a pixel, over `extent` blocks.
Grid gridOver(ColumnPos centre, glm::dvec2 extent, int pixelsAcross) {
  const double stride = std::max(std::round(extent.x / pixelsAcross), 1.0);
  const glm::ivec2 samples{glm::max(glm::round(extent / stride), 1.0)};
  Grid grid{centre, static_cast<int>(stride), samples.x, samples.y};
  grid.origin = grid.at(-grid.width / 2, -grid.depth / 2);
  return grid;
}

QImage paint(const Options& options, const Terrain& terrain, const Grid& grid) {
  struct Patch {
    glm::ivec2 first;
    Grid grid;
    std::vector<Rgb> pixels;
  };
  const BlockColours colours = BlockImages{}.colours();
  const int across = (grid.width + kPiece - 1) / kPiece;
  const int down = (grid.depth + kPiece - 1) / kPiece;
  QImage image{grid.width, grid.depth, QImage::Format_RGB888};
  if (image.isNull()) throw Failure{"there is no memory for a map so large; give a smaller --size"};
  inParallel(
      options, "Painting the map", std::size_t{1} * across * down,
      [&](std::size_t n) {
        const glm::ivec2 first = glm::ivec2{n % across, n / across} * kPiece;
        const Grid part{grid.at(first.x, first.y), grid.stride,
                        std::min(kPiece, grid.width - first.x),
                        std::min(kPiece, grid.depth - first.y)};
        Patch patch{first, part, std::vector<Rgb>(part.size())};
        paintMap(terrain.generator(), colours, part, patch.pixels, terrain.editsAround(part));
        return patch;
      },
      [&](const Patch& patch) {
        for (int k = 0; k < patch.grid.depth; ++k)
          std::memcpy(image.scanLine(patch.first.y + k) + sizeof(Rgb) * patch.first.x,
                      &patch.pixels[patch.grid.index(0, k)], sizeof(Rgb) * patch.grid.width);
      });
  return image;
}

}  // namespace

void map(const Options& options) {
  const glm::ivec2 size = options.size.value_or(kDefaultSize);
  const glm::dvec2 extent = glm::dvec2{size} * (1.0 * options.span.value_or(kDefaultSpan) / size.x);
  if (extent.y > kWidestMap)
    throw UsageError{"that map would be over " + std::to_string(kWidestMap) +
                     " blocks from north to south; give a smaller --span or a wider --size"};
  const Terrain terrain = options.terrain();
  const Grid grid = gridOver(options.columnOrSpawn(terrain.generator()), extent, size.x);

  // Blocks that are larger than a pixel keep their edges.
  const auto filter =
      grid.stride == 1 && grid.width < size.x ? Qt::FastTransformation : Qt::SmoothTransformation;
  savePng(paint(options, terrain, grid).scaled(size.x, size.y, Qt::IgnoreAspectRatio, filter),
          options.output);
  if (options.json)
    report(
        options,
        {{"file", QString::fromStdString(options.output)}, {"width", size.x}, {"height", size.y}});
}

}  // namespace farfell
