#include "formats/image_format.h"

#include <zlib.h>

#include <QtEndian>
#include <algorithm>
#include <array>
#include <string>

#include "formats/file_bytes.h"
#include "worldgen/land_patch.h"

namespace farfell {
namespace {

using namespace std::string_view_literals;
using enum ImageFormat;

/// The bytes of a file, which is cut short if any that is asked for is missing.
struct Content {
  std::string_view bytes;

  std::string_view part(std::uint64_t first, std::uint64_t count) const {
    if (first > bytes.size() || count > bytes.size() - first) failAsCutShort();
    return bytes.substr(first, count);
  }
  template <typename Number>
  Number big(std::uint64_t first) const {
    return qFromBigEndian<Number>(part(first, sizeof(Number)).data());
  }
  template <typename Number>
  Number little(std::uint64_t first) const {
    return qFromLittleEndian<Number>(part(first, sizeof(Number)).data());
  }
};

void checkPng(const Content& file) {
  requireImageFit(file.big<std::uint32_t>(16), file.big<std::uint32_t>(20));
  for (std::uint64_t chunk = 8;;) {
    const std::string_view named = file.part(chunk + 4, file.big<std::uint32_t>(chunk) + 4ULL);
    const auto sum = file.big<std::uint32_t>(chunk + 4 + named.size());
    // A chunk whose name begins in lower case is one that decoders may do without.
    const bool vital = (named.front() & 0x20) == 0;
    if (vital && crc32_z(0, reinterpret_cast<const Bytef*>(named.data()), named.size()) != sum)
      failAsDamaged("a checksum is wrong");
    if (named.starts_with("IEND")) return;
    chunk += named.size() + 8;
  }
}

/// Segments are stepped over, since one may hold a whole thumbnail with an end marker of its own.
void checkJpeg(const Content& file) {
  constexpr int kFirstFrame = 0xC0, kLastFrame = 0xC2, kFirstRestart = 0xD0, kEnd = 0xD9;
  for (std::uint64_t at = 2;;) {
    at = std::min(file.bytes.find('\xFF', at), file.bytes.size()) + 1;
    const int marker = file.big<std::uint8_t>(at);
    if (marker == kEnd) return;
    if (marker >= kFirstFrame && marker <= kLastFrame)
      requireImageFit(file.big<std::uint16_t>(at + 6), file.big<std::uint16_t>(at + 4));
    const bool bare = marker <= 1 || marker == 0xFF || (marker >= kFirstRestart && marker < kEnd);
    if (!bare) at += 1 + file.big<std::uint16_t>(at + 1);
  }
}

void checkBmp(const Content& file) {
  constexpr int kRunsOf8 = 1, kRunsOf4 = 2;
  const bool old = file.little<std::uint32_t>(14) == 12;
  const std::int64_t width = old ? file.little<std::uint16_t>(18) : file.little<std::int32_t>(18);
  const std::int64_t rows = old ? file.little<std::uint16_t>(20) : file.little<std::int32_t>(22);
  requireImageFit(width, std::abs(rows));
  const std::int64_t bits = file.little<std::uint16_t>(old ? 24 : 28);
  const std::uint32_t packing = old ? 0 : file.little<std::uint32_t>(30);
  file.part(file.little<std::uint32_t>(10), packing == kRunsOf8 || packing == kRunsOf4
                                                ? file.little<std::uint32_t>(34)
                                                : (width * bits + 31) / 32 * 4 * std::abs(rows));
}

}  // namespace

std::string_view nameOf(ImageFormat format) {
  constexpr std::array kNames{"PNG"sv, "JPEG"sv, "BMP"sv, "WebP"sv, "TIFF"sv};
  return kNames[static_cast<int>(format)];
}

std::optional<ImageFormat> imageFormatOf(std::string_view start) {
  const auto has = [&](std::size_t first, std::string_view text) {
    return start.substr(std::min(first, start.size())).starts_with(text);
  };
  if (has(0, "\x89PNG")) return Png;
  if (has(0, "\xFF\xD8\xFF")) return Jpeg;
  // Text may begin so too, but has no small number where the size of the header goes.
  if (has(0, "BM") && has(15, "\0\0\0"sv)) return Bmp;
  if (has(0, "RIFF") && has(8, "WEBP")) return WebP;
  for (const std::string_view magic : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv})
    if (has(0, magic)) return Tiff;
  return std::nullopt;
}

void requireWhole(ImageFormat format, std::string_view file) {
  const Content content{file};
  switch (format) {
    case Png: checkPng(content); break;
    case Jpeg: checkJpeg(content); break;
    case Bmp: checkBmp(content); break;
    case WebP: content.part(8, content.little<std::uint32_t>(4)); break;
    case Tiff: break;
  }
}

void requireImageFit(std::int64_t width, std::int64_t height) {
  const std::string size = std::to_string(width) + "×" + std::to_string(height) + " pixels";
  if (std::min(width, height) < 1) throw Failure{"is empty (" + size + "); choose another image"};
  if (std::max(width, height) > LandPatch::kLongestSide)
    throw Failure{"is " + size + ", past the limit of " + std::to_string(LandPatch::kLongestSide) +
                  " a side; shrink it or take it in parts"};
}

}  // namespace farfell
