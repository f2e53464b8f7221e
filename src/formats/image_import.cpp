#include "formats/image_import.h"

#include <array>
#include <cmath>
#include <fstream>
#include <string>

#include "core/error.h"
#include "formats/height_map.h"
#include "formats/image_format.h"
#include "formats/image_scaler.h"
#include "formats/picture_mosaic.h"

namespace farfell {
namespace {

using std::to_string;

/// Does some work on a file, and begins the message of any Failure with its name.
auto naming(const std::filesystem::path& path, auto&& work) {
  try {
    return work();
  } catch (const Failure& failure) {
    throw Failure{path.string() + " " + failure.what()};
  }
}

void requireRange(const std::string& option, int value, int most) {
  if (value < 1 || value > most)
    throw Failure{option + " is " + to_string(value) + "; give one from 1 to " + to_string(most)};
}

int rowsAt(int width, QSize pixels) {
  return std::max((2 * width * pixels.height() + pixels.width()) / (2 * pixels.width()), 1);
}

/// The size in blocks, which may have no more than `mostRows`.
QSize sizeFor(QSize pixels, std::optional<int> wanted, int mostRows) {
  const int width = wanted.value_or(pixels.width());
  const int rows = rowsAt(width, pixels);
  if (rows <= mostRows) return {width, rows};
  int fitting = width;
  while (fitting > 0 && rowsAt(fitting, pixels) > mostRows) --fitting;
  throw Failure{"would be " + to_string(width) + "×" + to_string(rows) + " blocks, " +
                (mostRows == kWorldHeight ? "taller than the world's " : "past the limit of ") +
                to_string(mostRows) + "; " +
                (fitting > 0 ? "give --width " + to_string(fitting) + " or less" : "crop it")};
}

/// Colours are premultiplied, so that hidden ones do not bleed into their neighbours.
Scaler<glm::vec4> coloursOf(const Raster& raster, QSize size, Enlarging enlarging) {
  return {raster.size(), size, enlarging, [&raster](int y, std::span<glm::vec4> row) {
            raster.colours(y, row);
            for (glm::vec4& pixel : row) pixel *= glm::vec4{glm::vec3{pixel.a}, 1};
          }};
}

std::vector<Block> topsOf(const Raster& raster, QSize size, const ImageOptions& options,
                          const BlockColours& colours, Progress& progress) {
  Scaler<glm::vec4> scaler = coloursOf(raster, size, Enlarging::Smooth);
  Mosaic mosaic{colours, options.palette, Face::Up, options.dither};
  const auto width = static_cast<std::size_t>(size.width());
  std::vector<Block> tops(width * size.height());
  progress.expect(size.height());
  for (int y = 0; y < size.height(); ++y, progress.advance())
    mosaic.lay(scaler.row(y), Block::Air, std::span{tops}.subspan(y * width, width));
  return tops;
}

}  // namespace

LandPatch readTerrain(const std::filesystem::path& path, const ImageOptions& options,
                      const BlockColours& colours, Progress& progress) {
  requireRange("--width", options.width.value_or(1), LandPatch::kLongestSide);
  requireRange("--height", options.height, kWorldHeight);
  LandPatch::Samples samples = naming(path, [&] {
    const Raster raster = readRaster(path, progress);
    const QSize size = sizeFor(raster.size(), options.width, LandPatch::kLongestSide);
    LandPatch::Samples read = heightsOf(raster, size, options.height, options.sea, progress);
    if (!options.colours && !raster.isGrey())
      read.tops = topsOf(raster, size, options, colours, progress);
    return read;
  });
  if (options.colours)
    samples.tops = naming(*options.colours, [&] {
      return topsOf(readRaster(*options.colours, progress), {samples.width, samples.depth}, options,
                    colours, progress);
    });
  return LandPatch{std::move(samples)};
}

Volume readPicture(const std::filesystem::path& path, const ImageOptions& options,
                   const BlockColours& colours, Progress& progress) {
  requireRange("--width", options.width.value_or(1), LandPatch::kLongestSide);
  return naming(path, [&] {
    const Raster raster = readRaster(path, progress);
    const bool upright = options.upright;
    const QSize size =
        sizeFor(raster.size(), options.width, upright ? kWorldHeight : LandPatch::kLongestSide);
    const int rows = size.height();
    Volume volume{{size.width(), upright ? rows : 1, upright ? 1 : rows}};
    Scaler<glm::vec4> scaler = coloursOf(raster, size, Enlarging::Crisp);
    Mosaic mosaic{colours, options.palette, upright ? Face::South : Face::Up, options.dither};
    progress.expect(rows);
    for (int y = 0; y < rows; ++y, progress.advance())
      mosaic.lay(scaler.row(y), Block::Void,
                 upright ? volume.row(rows - 1 - y, 0) : volume.row(0, y));
    if (volume.count() == 0) throw Failure{"is transparent throughout; choose another image"};
    return volume;
  });
}

bool isImage(const std::filesystem::path& path) {
  std::array<char, kImageSignatureBytes> start{};
  std::ifstream file{path, std::ios::binary};
  file.read(start.data(), start.size());
  return imageFormatOf({start.data(), static_cast<std::size_t>(file.gcount())}).has_value();
}

ImageGlance glanceAtImage(const std::filesystem::path& path, int side, Progress& progress) {
  const Raster raster = naming(path, [&] { return readRaster(path, progress); });
  const QSize size = raster.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
  Scaler<glm::vec4> scaler = coloursOf(raster, size, Enlarging::Crisp);
  std::vector<glm::vec4> pixels;
  SampleRange greys;
  progress.expect(size.height());
  for (int y = 0; y < size.height(); ++y, progress.advance())
    for (const glm::vec4& pixel : scaler.row(y)) {
      pixels.emplace_back(glm::vec3{pixel} / std::max(pixel.a, 1e-6F), pixel.a);
      if (pixel.a > 0) greys.take({&pixels.back().g, 1});
    }

  const SampleRange shown = raster.isGrey() && greys.span() > 1e-5 ? greys : SampleRange{0, 1};
  QImage thumbnail{size, QImage::Format_ARGB32};
  std::ranges::transform(
      pixels, reinterpret_cast<QRgb*>(thumbnail.bits()), [&](const glm::vec4& pixel) {
        const Rgb colour = Rgb::of((glm::vec3{pixel} - shown.low) / (shown.high - shown.low));
        return qRgba(colour.r, colour.g, colour.b, static_cast<int>(std::lround(pixel.a * 255)));
      });
  return {raster.size(), raster.isGrey(), thumbnail};
}

}  // namespace farfell
