#include <tiffio.h>

#include <QTemporaryFile>

#include "formats/file_bytes.h"
#include "formats/height_map.h"
#include "formats/image_format.h"
#include "formats/image_tiff.h"
#include "fuzzing.h"

using namespace farfell;

namespace {

bool isWorthDecoding(const std::string& path) {
  TIFFSetErrorHandler(nullptr);
  TIFFSetWarningHandler(nullptr);
  TIFF* tiff = TIFFOpen(path.c_str(), "r");
  if (tiff == nullptr) return true;
  std::uint32_t width = 0, height = 0;
  TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &width);
  TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &height);
  const std::uint64_t piece = TIFFIsTiled(tiff) != 0 ? TIFFTileSize64(tiff) : TIFFStripSize64(tiff);
  TIFFClose(tiff);
  return std::max(std::uint64_t{width} * height, piece) <= 1 << 14;
}

}  // namespace

// Qt decodes every format but TIFF, so of the others only the checks that come first are run.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) try {
  const std::string_view content = textOf({bytes, count});
  const std::optional<ImageFormat> format = imageFormatOf(content);
  if (format) requireWhole(*format, content);
  if (format != ImageFormat::Tiff) return 0;

  QTemporaryFile file;
  require(file.open() && file.write(content.data(), std::ssize(content)) > 0 && file.flush());
  const std::string path = file.fileName().toStdString();
  if (!isWorthDecoding(path)) return 0;
  Progress progress;
  const Raster raster = readTiff(path, progress);
  for (const QSize size : {raster.size(), QSize{7, 5}})
    require(LandPatch{heightsOf(raster, size, 100, {}, progress)}.box().size().y <= 100);
  return 0;
} catch (const Failure&) {
  return 0;
}
