#include "formats/image_raster.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <QLoggingCategory>
#include <algorithm>
#include <cmath>
#include <mutex>

#include <glm/vec3.hpp>

#include "formats/file_bytes.h"
#include "formats/image_format.h"
#include "formats/image_tiff.h"

namespace farfell {
namespace {

constexpr float kNoData = std::numeric_limits<float>::quiet_NaN();

template <typename Pixel>
std::span<const Pixel> rowOf(const QImage& image, int y) {
  return {reinterpret_cast<const Pixel*>(image.constScanLine(y)),
          static_cast<std::size_t>(image.width())};
}

QImage decodeWithQt(ImageFormat format, std::string_view content) {
  static std::once_flag once;
  std::call_once(once, [] {
    QImageReader::setAllocationLimit(2049);  // MiB: the largest image, at 16 bits a channel.
    // What libpng and libjpeg think of a file's colour profile is no news to a player.
    QLoggingCategory::setFilterRules(QStringLiteral("qt.gui.imageio*=false\nqt.gui.icc=false"));
  });
  QByteArray bytes = QByteArray::fromRawData(content.data(), std::ssize(content));
  QBuffer buffer{&bytes};
  QImageReader reader{&buffer, QByteArray{nameOf(format).data()}.toLower()};
  reader.setAutoTransform(true);
  if (const QSize size = reader.size(); size.isValid())
    requireImageFit(size.width(), size.height());
  QImage image = reader.read();
  if (format == ImageFormat::WebP && !QImageReader::supportedImageFormats().contains("webp"))
    throw Failure{"is a WebP file, which needs Qt's plug-in; install qt6-image-formats-plugins"};
  if (image.isNull()) failAsDamaged("its pixels cannot be decoded");
  return image;
}

}  // namespace

void SampleRange::take(std::span<const float> samples) {
  SampleRange range = *this;
  for (const float sample : samples) {
    range.low = std::min(range.low, sample);
    range.high = std::max(range.high, sample);
  }
  *this = range;
}

void Raster::scan(int y, auto&& visit) const {
  const auto opaque = static_cast<int>(white_);
  const auto greys = [&](auto row) {
    for (int x = 0; const int grey : row) visit(x++, grey, grey, grey, opaque);
  };
  switch (image_.format()) {
    case QImage::Format_Grayscale8: greys(rowOf<std::uint8_t>(image_, y)); break;
    case QImage::Format_Grayscale16: greys(rowOf<std::uint16_t>(image_, y)); break;
    case QImage::Format_RGBX64:
    case QImage::Format_RGBA64:
      for (int x = 0; const QRgba64 pixel : rowOf<QRgba64>(image_, y))
        visit(x++, pixel.red(), pixel.green(), pixel.blue(), pixel.alpha());
      break;
    default:
      for (int x = 0; const QRgb pixel : rowOf<QRgb>(image_, y))
        visit(x++, qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel));
  }
}

Raster::Raster(QImage image) : image_(std::move(image)) {
  switch (image_.format()) {
    case QImage::Format_Grayscale8: return;
    case QImage::Format_Grayscale16: white_ = 65'535; return;
    case QImage::Format_RGBX64:
    case QImage::Format_RGBA64: white_ = 65'535; break;
    case QImage::Format_RGB32: break;
    default: image_.convertTo(QImage::Format_ARGB32);
  }
  if (image_.isNull()) throw std::bad_alloc{};

  // Lossy files and careless editors leave grey a few levels off, and a few pixels more.
  constexpr int kPixelsPerStray = 1000;
  const auto tolerance = static_cast<int>(white_) * 5 / 255;
  std::int64_t seen = 0, coloured = 0;
  const std::int64_t all = std::int64_t{image_.width()} * image_.height();
  for (int y = 0; y < image_.height() && coloured * kPixelsPerStray <= all; ++y)
    scan(y, [&](int, int red, int green, int blue, int alpha) {
      const int spread = std::max(std::abs(red - green), std::abs(blue - green));
      seen += alpha > 0 ? 1 : 0;
      coloured += alpha > 0 && spread > tolerance ? 1 : 0;
    });
  grey_ = coloured * kPixelsPerStray <= seen;
}

Raster::Raster(Measures measures) : measures_(std::move(measures)) {
  if (measures_.white) {
    white_ = *measures_.white;
    return;
  }
  SampleRange used;
  used.take(measures_.values);
  black_ = used.low;
  white_ = used.high;
}

std::span<const float> Raster::measured(int y) const {
  const auto width = static_cast<std::size_t>(measures_.size.width());
  return std::span{measures_.values}.subspan(y * width, width);
}

void Raster::brightness(int y, std::span<float> row) const {
  if (image_.isNull()) {
    std::ranges::copy(measured(y), row.begin());
    return;
  }
  scan(y, [&, grey = grey_](int x, int red, int green, int blue, int alpha) {
    const int in32nds = grey ? 32 * red : 11 * red + 16 * green + 5 * blue;
    row[x] = alpha > 0 ? static_cast<float>(in32nds) / 32 : kNoData;
  });
}

SampleRange Raster::range(Progress& progress) const {
  SampleRange range;
  std::vector<float> row(size().width());
  progress.expect(size().height());
  for (int y = 0; y < size().height(); ++y, progress.advance()) {
    brightness(y, row);
    range.take(row);
  }
  return range;
}

void Raster::colours(int y, std::span<glm::vec4> row) const {
  const float scale = white_ > black_ ? 1 / (white_ - black_) : 0;
  if (image_.isNull())
    std::ranges::transform(measured(y), row.begin(), [&](float value) {
      return std::isnan(value) ? glm::vec4{0} : glm::vec4{glm::vec3{(value - black_) * scale}, 1};
    });
  else
    scan(y, [&](int x, auto... channels) { row[x] = glm::vec4{channels...} * scale; });
}

Raster readRaster(const std::filesystem::path& path, Progress& progress) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw Failure{"cannot be read (" + error.message() + "); check the name"};
  if (size == 0) throw Failure{"is empty; copy or save it again"};
  QFile file{path};
  const uchar* mapped = file.open(QFile::ReadOnly) ? file.map(0, file.size()) : nullptr;
  if (mapped == nullptr)
    throw Failure{"cannot be read (" + file.errorString().toStdString() + "); copy it elsewhere"};

  const std::string_view content{reinterpret_cast<const char*>(mapped), size};
  const std::optional<ImageFormat> format = imageFormatOf(content);
  if (!format) throw Failure{"is not a PNG, JPEG, BMP, WebP or TIFF image; save it as one"};
  requireWhole(*format, content);
  if (format == ImageFormat::Tiff) return readTiff(path, progress);
  return Raster{decodeWithQt(*format, content)};
}

}  // namespace farfell
