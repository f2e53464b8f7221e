#include "terrain/patch_codec.h"

#include <zstd.h>

#include <limits>
#include <span>

#include "core/error.h"
#include "save/blob.h"

namespace farfell {
namespace {

constexpr int kLevels = kWorldHeight * LandPatch::kLevelsPerBlock;
/// Rows to a blob. Those of the widest patch stay well within what a BlobReader takes.
constexpr int kBand = 64;

/// A blob's position tells the head from the bands, and the bands from each other.
constexpr ChunkPos kHead{0, -1};
constexpr ChunkPos bandAt(int row) { return {0, row}; }

/// All the low bytes and then all the high ones, since each kind compresses in its own way.
void putPlanes(BlobWriter& blob, std::span<const std::uint16_t> numbers) {
  Bytes planes(2 * numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    planes[i] = static_cast<std::uint8_t>(numbers[i]);
    planes[numbers.size() + i] = static_cast<std::uint8_t>(numbers[i] >> 8);
  }
  blob.put(std::span<const std::uint8_t>{planes});
}

std::vector<std::uint16_t> nextPlanes(BlobReader& blob, std::size_t count) {
  Bytes planes(2 * count);
  blob.get(std::span{planes});
  std::vector<std::uint16_t> numbers(count);
  for (std::size_t i = 0; i < count; ++i)
    numbers[i] = static_cast<std::uint16_t>(planes[i] | planes[count + i] << 8);
  return numbers;
}

/// Takes the next blob off the front.
BlobReader nextBlob(std::span<const std::uint8_t>& rest, ChunkPos pos) {
  // An error is a huge size.
  const std::size_t size = ZSTD_findFrameCompressedSize(rest.data(), rest.size());
  requireSound(size <= rest.size());
  const Bytes sealed(rest.data(), rest.data() + size);
  rest = rest.subspan(size);
  return {pos, sealed};
}

}  // namespace

Bytes encodePatch(const LandPatch& patch) {
  const LandPatch::Samples& samples = patch.samples();
  std::vector<Block> palette;
  std::vector<int> places(std::numeric_limits<std::uint16_t>::max() + 1, -1);
  for (const Block block : samples.tops)
    if (int& place = places[indexOf(block)]; place < 0) {
      place = static_cast<int>(palette.size());
      palette.push_back(block);
    }

  BlobWriter head{kHead};
  const BlockPos corner = patch.box().min;
  for (const int number : {corner.x, corner.y, corner.z, samples.width, samples.depth, samples.sea})
    head.put<std::int32_t>(number);
  head.put(static_cast<std::uint16_t>(palette.size()));
  for (const Block block : palette) head.put(block);
  Bytes bytes = head.sealed();

  for (int row = 0; row < samples.depth; row += kBand) {
    BlobWriter band{bandAt(row)};
    const int first = row * samples.width;
    std::vector<std::uint16_t> numbers(std::min(kBand, samples.depth - row) *
                                       static_cast<std::size_t>(samples.width));
    int last = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      numbers[i] = static_cast<std::uint16_t>((samples.levels[first + i] - last) & (kLevels - 1));
      last = samples.levels[first + i];
    }
    putPlanes(band, numbers);
    if (!palette.empty()) {
      for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = static_cast<std::uint16_t>(places[indexOf(samples.tops[first + i])]);
      putPlanes(band, numbers);
    }
    const Bytes sealed = band.sealed();
    bytes.insert(bytes.end(), sealed.begin(), sealed.end());
  }
  return bytes;
}

LandPatch decodePatch(const Bytes& bytes) {
  std::span<const std::uint8_t> rest{bytes};
  BlobReader head = nextBlob(rest, kHead);
  const auto number = [&] { return head.next<std::int32_t>(); };
  const BlockPos corner{number(), number(), number()};
  LandPatch::Samples samples{.width = number(), .depth = number(), .sea = number()};
  std::vector<Block> palette(head.next<std::uint16_t>());
  for (Block& block : palette) head.get(block);
  requireSound(head.atEnd() && std::min(samples.width, samples.depth) > 0 &&
               std::max(samples.width, samples.depth) <= LandPatch::kLongestSide &&
               samples.sea >= -kWorldHeight && samples.sea <= kWorldHeight);

  const auto width = static_cast<std::size_t>(samples.width);
  samples.levels.reserve(width * samples.depth);
  if (!palette.empty()) samples.tops.reserve(width * samples.depth);
  for (int row = 0; row < samples.depth; row += kBand) {
    BlobReader band = nextBlob(rest, bandAt(row));
    const std::size_t count = std::min(kBand, samples.depth - row) * width;
    for (int level = 0; const int step : nextPlanes(band, count)) {
      level = (level + step) & (kLevels - 1);
      samples.levels.push_back(static_cast<std::uint16_t>(level));
    }
    if (!palette.empty()) {
      const std::vector<std::uint16_t> places = nextPlanes(band, count);
      requireSound(std::ranges::max(places) < palette.size());
      for (const std::uint16_t place : places) samples.tops.push_back(palette[place]);
    }
    requireSound(band.atEnd());
  }
  requireSound(rest.empty());
  try {
    return LandPatch{std::move(samples)}.at({corner.x, corner.z}, corner.y);
  } catch (const Failure&) {
    throw BadBlob{"lies outside the world; restore the world from a copy"};
  }
}

}  // namespace farfell
