#pragma once

#include <tiffio.h>

#include <QBuffer>
#include <QImage>
#include <QTemporaryFile>
#include <string>
#include <vector>

// Small image files of every kind, as their bytes.
namespace farfell::images {

/// `colour(x, y)` gives a QColor.
QImage drawn(QSize size, QImage::Format format, auto&& colour) {
  QImage image{size, QImage::Format_RGBA64};
  for (int y = 0; y < size.height(); ++y)
    for (int x = 0; x < size.width(); ++x) image.setPixelColor(x, y, colour(x, y));
  return image.convertToFormat(format);
}

/// `grey(x, y)` gives a sample.
QImage grey16(QSize size, auto&& grey) {
  QImage image{size, QImage::Format_Grayscale16};
  for (int y = 0; y < size.height(); ++y)
    for (int x = 0; x < size.width(); ++x)
      reinterpret_cast<quint16*>(image.scanLine(y))[x] = static_cast<quint16>(grey(x, y));
  return image;
}

inline std::string saved(const QImage& image, const char* format) {
  QBuffer buffer;
  image.save(&buffer, format, 100);
  return buffer.data().toStdString();
}

struct TiffStyle {
  int format = SAMPLEFORMAT_UINT;
  int channels = 1;
  int photometric = channels < 3 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB;
  int orientation = ORIENTATION_TOPLEFT;
  bool tiled = false;
  bool planar = false;
  bool bigEndian = false;
  const char* noData = nullptr;
};

/// `sample(x, y, channel)` gives each number as it is stored.
template <typename Number>
std::string tiff(QSize size, const TiffStyle& style, auto&& sample) {
  constexpr int kTile = 16;
  QTemporaryFile file;
  file.open();
  TIFF* out = TIFFOpen(qPrintable(file.fileName()), style.bigEndian ? "wb" : "wl");
  TIFFSetField(out, TIFFTAG_IMAGEWIDTH, size.width());
  TIFFSetField(out, TIFFTAG_IMAGELENGTH, size.height());
  TIFFSetField(out, TIFFTAG_BITSPERSAMPLE, int{8 * sizeof(Number)});
  TIFFSetField(out, TIFFTAG_SAMPLEFORMAT, style.format);
  TIFFSetField(out, TIFFTAG_SAMPLESPERPIXEL, style.channels);
  TIFFSetField(out, TIFFTAG_PHOTOMETRIC, style.photometric);
  TIFFSetField(out, TIFFTAG_ORIENTATION, style.orientation);
  TIFFSetField(out, TIFFTAG_PLANARCONFIG,
               style.planar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG);
  TIFFSetField(out, TIFFTAG_COMPRESSION, COMPRESSION_LZW);
  if (const std::uint16_t alpha = EXTRASAMPLE_UNASSALPHA; style.channels % 2 == 0)
    TIFFSetField(out, TIFFTAG_EXTRASAMPLES, 1, &alpha);
  std::string name = "GDALNoDataValue";
  if (style.noData != nullptr) {
    const TIFFFieldInfo field{TIFFTAG_GDAL_NODATA, -1, -1, TIFF_ASCII,
                              FIELD_CUSTOM,        1,  0,  name.data()};
    TIFFMergeFieldInfo(out, &field, 1);
    TIFFSetField(out, TIFFTAG_GDAL_NODATA, style.noData);
  }
  if (style.tiled) {
    TIFFSetField(out, TIFFTAG_TILEWIDTH, kTile);
    TIFFSetField(out, TIFFTAG_TILELENGTH, kTile);
  } else {
    TIFFSetField(out, TIFFTAG_ROWSPERSTRIP, 5);
  }

  const QSize piece = style.tiled ? QSize{kTile, kTile} : QSize{size.width(), 1};
  const int planes = style.planar ? style.channels : 1;
  for (std::uint16_t plane = 0; plane < planes; ++plane)
    for (int top = 0; top < size.height(); top += piece.height())
      for (int left = 0; left < size.width(); left += piece.width()) {
        std::vector<Number> numbers;
        for (int i = 0; i < piece.width() * piece.height(); ++i)
          for (int channel = 0; channel < style.channels / planes; ++channel)
            numbers.push_back(static_cast<Number>(
                sample(left + i % piece.width(), top + i / piece.width(), plane + channel)));
        if (style.tiled)
          TIFFWriteTile(out, numbers.data(), left, top, 0, plane);
        else
          TIFFWriteScanline(out, numbers.data(), top, plane);
      }
  TIFFClose(out);
  return file.readAll().toStdString();
}

}  // namespace farfell::images
