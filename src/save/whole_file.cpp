#include "save/whole_file.h"

#include <QSaveFile>

#include "save/world_file.h"

namespace farfell {

void requireReplaceable(const Path& path) {
  if (WorldFile::isWorld(path))
    throw Failure{path.string() + " is a world, and this would destroy it; choose another name"};
}

void writeWhole(const Path& path, std::span<const std::uint8_t> bytes) {
  requireReplaceable(path);
  QSaveFile file{QString::fromStdString(path)};
  // commit() does not notice a last flush that fails.
  if (!file.open(QIODevice::WriteOnly) ||
      file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) < 0 ||
      !file.flush() || !file.commit())
    throw cannotWrite(path, file.errorString().toStdString());
}

}  // namespace farfell
