#include "formats/height_map.h"

#include <cmath>
#include <sstream>

#include "core/error.h"
#include "formats/image_scaler.h"

namespace farfell {
namespace {

constexpr double kSlack = 1e-3;  ///< Blocks: more than any rounding error.

/// Just over the border if that is low all round, so that the land is an island, or else nowhere.
int seaFor(const LandPatch::Samples& samples, int height) {
  constexpr double kLowBorder = 0.45;  ///< Of the height.
  const std::size_t width = samples.width, count = samples.levels.size();
  std::uint16_t level = 0;
  for (std::size_t x = 0; x < width; ++x)
    level = std::max({level, samples.levels[x], samples.levels[count - 1 - x]});
  for (std::size_t row = 0; row < count; row += width)
    level = std::max({level, samples.levels[row], samples.levels[row + width - 1]});
  const int border = level / LandPatch::kLevelsPerBlock;
  return border + 1 <= kLowBorder * height ? border + 1 : 0;
}

Failure seaOutOfRange(double sea, const SampleRange& stored) {
  std::ostringstream message;
  message << "has samples from " << stored.low << " to " << stored.high
          << ", too far from a sea at " << sea << "; give --sea in those units";
  return Failure{message.str()};
}

}  // namespace

LandPatch::Samples heightsOf(const Raster& raster, QSize size, int height,
                             std::optional<double> sea, Progress& progress) {
  const SampleRange stored = raster.range(progress);
  if (stored.empty()) throw Failure{"has no heights, only empty pixels; choose another image"};
  const auto aboveLowest = [&](int y, std::span<float> row) {
    raster.brightness(y, row);
    for (float& value : row) value = std::isnan(value) ? 0 : value - stored.low;
  };
  Scaler<float> scaler{raster.size(), size, Enlarging::Smooth, aboveLowest};

  // Rescaling wears down peaks, and they should still reach the full height.
  SampleRange used{0, stored.high - stored.low};
  if (size != raster.size()) {
    used = {};
    progress.expect(size.height());
    for (int y = 0; y < size.height(); ++y, progress.advance()) used.take(scaler.row(y));
  }
  // What averaging leaves of an even texture is rounding error, not relief.
  const bool flat = used.span() <= stored.span() * 1e-4;
  const double blocksPerUnit = flat ? 0 : (height - 1) / used.span();
  // Heights are rounded to the nearest block, or else so that a given sea falls just between two:
  // then all that is below it is under water, however little.
  const double seaBlocks = sea ? (*sea - stored.low - used.low) * blocksPerUnit : 0;
  if (!(std::abs(seaBlocks) < kWorldHeight)) throw seaOutOfRange(*sea, stored);
  const double seaTop = std::ceil(seaBlocks - kSlack);
  const double rounding = sea ? std::min(seaTop - seaBlocks + 2 * kSlack, 1 - kSlack) : 0.5;

  LandPatch::Samples samples{.width = size.width(), .depth = size.height()};
  samples.levels.resize(std::size_t{1} * size.width() * size.height());
  auto next = samples.levels.begin();
  progress.expect(size.height());
  for (int y = 0; y < size.height(); ++y, progress.advance())
    for (const float value : scaler.row(y))
      *next++ = static_cast<std::uint16_t>(((value - double{used.low}) * blocksPerUnit + rounding) *
                                           LandPatch::kLevelsPerBlock);

  samples.sea = sea || flat ? static_cast<int>(seaTop) : seaFor(samples, height);
  return samples;
}

}  // namespace farfell
