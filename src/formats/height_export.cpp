#include "formats/height_export.h"

#include <QBuffer>
#include <QImage>
#include <new>

namespace farfell {

Bytes heightMapPng(int width, int depth, std::span<const std::int16_t> tops) {
  constexpr int kPerBlock = 65'536 / kWorldHeight;
  QImage image{width, depth, QImage::Format_Grayscale16};
  if (image.isNull()) throw std::bad_alloc{};
  for (int z = 0; z < depth; ++z)
    std::ranges::transform(tops.subspan(static_cast<std::size_t>(z) * width, width),
                           reinterpret_cast<std::uint16_t*>(image.scanLine(z)), [](int y) {
                             return static_cast<std::uint16_t>(std::max(y, 0) * kPerBlock);
                           });
  QBuffer file;
  if (!image.save(&file, "png")) throw std::bad_alloc{};
  return {file.data().begin(), file.data().end()};
}

}  // namespace farfell
