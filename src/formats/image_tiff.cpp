#include "formats/image_tiff.h"

#include <tiffio.h>

#include <QFloat16>
#include <QtEndian>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <functional>
#include <memory>
#include <string>

#include "core/text.h"
#include "formats/file_bytes.h"
#include "formats/image_format.h"

namespace farfell {
namespace {

constexpr float kNoData = std::numeric_limits<float>::quiet_NaN();

/// An open file. What libtiff would print is kept for the message of a Failure.
class Tiff {
 public:
  explicit Tiff(const std::filesystem::path& path) : bytes_(std::filesystem::file_size(path)) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options{
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree};
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep, &complaint_);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keep, nullptr);
    // Unmapped, so that the file and its pixels are not in memory at once.
    file_.reset(TIFFOpenExt(path.c_str(), "rm", options.get()));
    if (!file_) failAsDamaged("its directory is cut short or unreadable");
  }
  Tiff(const Tiff&) = delete;

  TIFF* get() const { return file_.get(); }

  /// A tag of that type, or its default, or else 0.
  template <typename Number = std::uint16_t>
  Number tag(std::uint32_t name) const {
    Number value = 0;
    TIFFGetFieldDefaulted(get(), name, &value);
    return value;
  }

  void require(bool sound) const {
    if (!sound) failAsDamaged(complaint_);
  }

  void requireEveryPiece() const {
    const std::uint32_t pieces =
        TIFFIsTiled(get()) != 0 ? TIFFNumberOfTiles(get()) : TIFFNumberOfStrips(get());
    for (std::uint32_t piece = 0; piece < pieces; ++piece)
      if (TIFFGetStrileOffset(get(), piece) + TIFFGetStrileByteCount(get(), piece) > bytes_)
        failAsCutShort();
  }

  /// The value that GDAL's tag declares to mean no data.
  std::optional<double> noData() const {
    // libtiff 4.5 does not know the tag, so it gives a count with the text.
    const TIFFField* field = TIFFFindField(get(), TIFFTAG_GDAL_NODATA, TIFF_ANY);
    if (field == nullptr || TIFFFieldDataType(field) != TIFF_ASCII) return std::nullopt;
    std::uint32_t count = 0;
    const char* text = nullptr;
    if (TIFFFieldPassCount(field) == 0) {
      if (TIFFGetField(get(), TIFFTAG_GDAL_NODATA, &text) == 0) return std::nullopt;
      return numberFrom<double>(text);
    }
    if (TIFFGetField(get(), TIFFTAG_GDAL_NODATA, &count, &text) == 0) return std::nullopt;
    return numberFrom<double>(std::string(text, count).c_str());
  }

 private:
  static int keep(TIFF* /*file*/, void* complaint, const char* /*module*/, const char* format,
                  va_list arguments) {
    std::array<char, 160> text{};
    std::vsnprintf(text.data(), text.size(), format, arguments);
    std::ranges::replace(text, '\n', ' ');
    if (complaint != nullptr) *static_cast<std::string*>(complaint) = text.data();
    return 1;
  }

  std::uintmax_t bytes_;
  std::string complaint_ = "its layout is not one that can be read";
  std::unique_ptr<TIFF, decltype(&TIFFClose)> file_{nullptr, TIFFClose};
};

/// Where each stored pixel goes in the picture as it is shown.
class Layout {
 public:
  explicit Layout(const Tiff& tiff) {
    const auto width = tiff.tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
    const auto height = tiff.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
    requireImageFit(width, height);
    stored = {static_cast<int>(width), static_cast<int>(height)};
    // The eight go round the corners from the top left, first by rows and then by columns.
    const int orientation = (tiff.tag(TIFFTAG_ORIENTATION) - 1) & 7;
    const bool byColumns = orientation >= 4;
    const bool fromRight = orientation % 4 == 1 || orientation % 4 == 2;
    const bool fromBottom = orientation % 4 >= 2;
    shown = byColumns ? stored.transposed() : stored;
    const int across = fromRight ? -1 : 1, down = fromBottom ? -shown.width() : shown.width();
    first_ = (fromRight ? shown.width() - 1 : 0) +
             (fromBottom ? (shown.height() - 1) * shown.width() : 0);
    alongRow_ = byColumns ? down : across;
    nextRow_ = byColumns ? across : down;
  }

  int indexOf(int x, int y) const { return first_ + x * alongRow_ + y * nextRow_; }

  QSize stored, shown;

 private:
  int first_ = 0, alongRow_ = 0, nextRow_ = 0;
};

/// Turns the bytes of a row into numbers.
using Unpacker = std::function<void(const std::uint8_t*, std::span<float>)>;

template <typename Number>
void unpack(const std::uint8_t* bytes, std::span<float> samples) {
  for (std::size_t i = 0; i < samples.size(); ++i)
    samples[i] = static_cast<float>(qFromUnaligned<Number>(bytes + i * sizeof(Number)));
}

Unpacker unpackerFor(int format, int bits) {
  if (format == SAMPLEFORMAT_IEEEFP) {
    if (bits == 16) return unpack<qfloat16>;
    if (bits == 32) return unpack<float>;
    if (bits == 64) return unpack<double>;
  } else if (format == SAMPLEFORMAT_INT) {
    if (bits == 8) return unpack<std::int8_t>;
    if (bits == 16) return unpack<std::int16_t>;
    if (bits == 32) return unpack<std::int32_t>;
  } else if (format == SAMPLEFORMAT_UINT || format == SAMPLEFORMAT_VOID) {
    if (bits == 8) return unpack<std::uint8_t>;
    if (bits == 16) return unpack<std::uint16_t>;
    if (bits == 32) return unpack<std::uint32_t>;
    if (bits < 16)
      return [bits](const std::uint8_t* bytes, std::span<float> samples) {
        for (int bit = 0; float& sample : samples) {
          int value = 0;
          for (const int end = bit + bits; bit < end; ++bit)
            value = value << 1 | (bytes[bit / 8] >> (7 - bit % 8) & 1);
          sample = static_cast<float>(value);
        }
      };
  }
  throw Failure{"has " + std::to_string(bits) +
                "-bit samples of a rare kind; save it with 16-bit integers or 32-bit floats"};
}

/// Calls `put(index, channel, sample)` for the first channels of each pixel that is stored.
void forEachSample(const Tiff& tiff, const Layout& layout, int channels, Progress& progress,
                   auto&& put) {
  const Unpacker unpacker =
      unpackerFor(tiff.tag(TIFFTAG_SAMPLEFORMAT), tiff.tag(TIFFTAG_BITSPERSAMPLE));
  const bool tiled = TIFFIsTiled(tiff.get()) != 0;
  const bool planar = tiff.tag(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
  const int interleaved = planar ? 1 : tiff.tag(TIFFTAG_SAMPLESPERPIXEL);
  const int width = layout.stored.width(), height = layout.stored.height();

  // A piece is a tile, or one row of a strip.
  const auto wide = tiled ? tiff.tag<std::uint32_t>(TIFFTAG_TILEWIDTH) : width;
  const auto tall = tiled ? tiff.tag<std::uint32_t>(TIFFTAG_TILELENGTH) : 1;
  requireImageFit(wide, tall);
  const QSize piece{static_cast<int>(wide), static_cast<int>(tall)};
  const tmsize_t pitch = tiled ? TIFFTileRowSize(tiff.get()) : TIFFScanlineSize(tiff.get());
  tiff.require(pitch > 0 && pitch * tall <= tmsize_t{1} << 30);
  const auto bytes = std::make_unique_for_overwrite<std::uint8_t[]>(pitch * tall);
  std::vector<float> samples(std::size_t{wide} * interleaved);

  const auto readPiece = [&](int left, int top, std::uint16_t plane) {
    const std::uint32_t number = tiled ? TIFFComputeTile(tiff.get(), left, top, 0, plane)
                                       : TIFFComputeStrip(tiff.get(), top, plane);
    // GDAL leaves out the pieces that hold no data.
    if (TIFFGetStrileByteCount(tiff.get(), number) == 0) return;
    tiff.require((tiled ? TIFFReadEncodedTile(tiff.get(), number, bytes.get(), pitch * tall)
                        : TIFFReadScanline(tiff.get(), bytes.get(), top, plane)) >= 0);
    const int columns = std::min(piece.width(), width - left);
    for (int y = 0; y < std::min(piece.height(), height - top); ++y) {
      unpacker(bytes.get() + y * pitch, samples);
      for (int channel = 0; channel < std::min(channels, interleaved); ++channel)
        for (int x = 0; x < columns; ++x)
          put(layout.indexOf(left + x, top + y), plane + channel,
              samples[x * interleaved + channel]);
    }
  };
  const int planes = planar ? channels : 1;
  progress.expect(std::int64_t{planes} * height);
  for (int plane = 0; plane < planes; ++plane)
    for (int top = 0; top < height; top += piece.height()) {
      for (int left = 0; left < width; left += piece.width())
        readPiece(left, top, static_cast<std::uint16_t>(plane));
      progress.advance(std::min(piece.height(), height - top));
    }
}

/// Many files do not declare their mark for no data. It is one of a customary few, and lies further
/// below all else than the rest is deep.
void dropUndeclaredMarks(std::span<float> values) {
  const auto isMark = [](float value) {
    return value == -9999 || value == -32'767 || value == -32'768 || value == -99'999;
  };
  if (std::ranges::none_of(values, isMark)) return;
  SampleRange rest;
  for (const float& value : values)
    if (!isMark(value)) rest.take({&value, 1});
  if (rest.span() <= 0) return;
  for (float& value : values)
    if (isMark(value) && value < rest.low - rest.span() / 2) value = kNoData;
}

bool isUnsigned(const Tiff& tiff) {
  const int format = tiff.tag(TIFFTAG_SAMPLEFORMAT);
  return format == SAMPLEFORMAT_UINT || format == SAMPLEFORMAT_VOID;
}

float whiteOf(const Tiff& tiff) { return std::ldexp(1.F, tiff.tag(TIFFTAG_BITSPERSAMPLE)) - 1; }

/// The first channel, at whatever depth.
Raster readMeasures(const Tiff& tiff, const Layout& layout, Progress& progress) {
  Raster::Measures measures{layout.shown, {}, {}};
  measures.values.resize(std::size_t{1} * layout.shown.width() * layout.shown.height(), kNoData);
  if (isUnsigned(tiff) && tiff.tag(TIFFTAG_BITSPERSAMPLE) <= 16) measures.white = whiteOf(tiff);
  const bool inverted = measures.white && tiff.tag(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_MINISWHITE;
  const std::optional<double> declared = tiff.noData();
  const float mark = declared ? static_cast<float>(*declared) : kNoData;
  forEachSample(tiff, layout, 1, progress, [&](int index, int /*channel*/, float sample) {
    // The ends of the floats are marks too, and are seldom declared to the last digit.
    if (sample != mark && std::abs(sample) < 1e30F)
      measures.values[index] = inverted ? *measures.white - sample : sample;
  });
  if (!declared && !measures.white) dropUndeclaredMarks(measures.values);
  return Raster{std::move(measures)};
}

/// Grey or RGB and perhaps alpha, as 16 bits a channel.
Raster readDeep(const Tiff& tiff, const Layout& layout, int colours, bool alpha,
                Progress& progress) {
  QImage image{layout.shown, QImage::Format_RGBA64};
  if (image.isNull()) throw std::bad_alloc{};
  image.fill(Qt::black);
  auto* pixels = reinterpret_cast<std::array<std::uint16_t, 4>*>(image.bits());
  const float scale = 65'535 / whiteOf(tiff);
  const int channels = colours + (alpha ? 1 : 0);
  forEachSample(tiff, layout, channels, progress, [&](int index, int channel, float sample) {
    const auto value = static_cast<std::uint16_t>(std::lrint(sample * scale));
    if (channel == colours)
      pixels[index][3] = value;
    else
      std::fill_n(&pixels[index][channel], colours == 1 ? 3 : 1, value);
  });
  return Raster{std::move(image)};
}

/// Whatever libtiff can turn into 8-bit colour: palettes, YCbCr, CMYK and the rest.
Raster readColours(const Tiff& tiff, const Layout& layout) {
  const int width = layout.stored.width(), height = layout.stored.height();
  std::vector<std::uint32_t> stored(std::size_t{1} * width * height);
  // Asked for the file's own orientation, it leaves the rows as they are stored.
  tiff.require(TIFFReadRGBAImageOriented(tiff.get(), width, height, stored.data(),
                                         tiff.tag(TIFFTAG_ORIENTATION), 1) != 0);
  QImage image{layout.shown, QImage::Format_ARGB32_Premultiplied};
  if (image.isNull()) throw std::bad_alloc{};
  auto* pixels = reinterpret_cast<QRgb*>(image.bits());
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x) {
      const std::uint32_t pixel = stored[y * width + x];
      pixels[layout.indexOf(x, y)] =
          qRgba(TIFFGetR(pixel), TIFFGetG(pixel), TIFFGetB(pixel), TIFFGetA(pixel));
    }
  return Raster{std::move(image)};
}

}  // namespace

Raster readTiff(const std::filesystem::path& path, Progress& progress) {
  const Tiff tiff{path};
  const Layout layout{tiff};
  tiff.requireEveryPiece();

  std::uint16_t extras = 0;
  const std::uint16_t* kinds = nullptr;
  TIFFGetFieldDefaulted(tiff.get(), TIFFTAG_EXTRASAMPLES, &extras, &kinds);
  const int photometric = tiff.tag(TIFFTAG_PHOTOMETRIC);
  const bool grey = photometric == PHOTOMETRIC_MINISBLACK || photometric == PHOTOMETRIC_MINISWHITE;
  const int colours = grey ? 1 : 3, channels = tiff.tag(TIFFTAG_SAMPLESPERPIXEL);
  const bool alpha = channels > colours && extras > 0 && kinds[0] != EXTRASAMPLE_UNSPECIFIED;

  const bool raw = channels >= colours && (grey || photometric == PHOTOMETRIC_RGB);
  if (!raw) return readColours(tiff, layout);
  if (!isUnsigned(tiff) || (grey && !alpha)) return readMeasures(tiff, layout, progress);
  if (tiff.tag(TIFFTAG_BITSPERSAMPLE) > 8) return readDeep(tiff, layout, colours, alpha, progress);
  return readColours(tiff, layout);
}

}  // namespace farfell
