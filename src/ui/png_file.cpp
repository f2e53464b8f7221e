#include "ui/png_file.h"

#include <QImage>
#include <QSaveFile>

#include "core/error.h"
#include "save/world_file.h"

namespace farfell {

void savePng(const QImage& image, const std::string& path) {
  constexpr int kQuickCompression = 80;  // Qt's scale; zlib level 1.
  if (WorldFile::isWorld(path))
    throw Failure{path + " is a world, and a picture would destroy it; choose another name"};
  QSaveFile file{QString::fromStdString(path)};
  // commit() does not notice a last flush that fails.
  if (!file.open(QIODevice::WriteOnly) || !image.save(&file, "PNG", kQuickCompression) ||
      !file.flush() || !file.commit())
    throw Failure{"cannot write " + path + " (" + file.errorString().toStdString() +
                  "); choose another place"};
}

}  // namespace farfell
