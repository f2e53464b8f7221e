#include "ui/png_file.h"

#include <QBuffer>
#include <QImage>

#include "save/whole_file.h"

namespace farfell {

void savePng(const QImage& image, const std::string& path) {
  constexpr int kQuickCompression = 80;  // Qt's scale; zlib level 1.
  QBuffer file;
  if (!image.save(&file, "PNG", kQuickCompression))
    throw Failure{"there is not enough memory for " + path + "; make it smaller"};
  writeWhole(path, Bytes(file.data().begin(), file.data().end()));
}

}  // namespace farfell
