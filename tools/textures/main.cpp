#include <cstdio>
#include <string_view>

#include <QDir>
#include <QImage>

#include "textures/album.h"

namespace farfell::art {
namespace {

Album paintAll() {
  Album album;
  for (const auto addTo : {addRock, addSoil, addWood, addFoliage, addPlants, addCrystals,
                           addMasonry, addDyed, addBuilt, addFittings, addFluids}) {
    addTo(album);
  }
  return album;
}

QString fileNameOf(const Texture& texture) { return QString::fromStdString(texture.name) + ".png"; }

QImage imageOf(const Texture& texture) {
  QImage image(kSize, kSize * static_cast<int>(texture.frames.size()), QImage::Format_ARGB32);
  int top = 0;
  for (const Picture& frame : texture.frames) {
    for (const Point p : kPixels) image.setPixel(p.x, top + p.y, frame[p]);
    top += kSize;
  }
  return image;
}

bool save(const Album& album, const QDir& folder) {
  folder.mkpath(".");
  for (const Texture& texture : album.textures) {
    const QString path = folder.filePath(fileNameOf(texture));
    if (imageOf(texture).save(path)) continue;
    std::fprintf(stderr, "cannot write %s\n", qPrintable(path));
    return false;
  }
  return true;
}

/// Compares pixels, since the bytes of a PNG file depend on the version of zlib.
bool check(const Album& album, const QDir& folder) {
  bool same = true;
  const auto report = [&](const QString& name, const char* fault) {
    std::fprintf(stderr, "%s %s\n", qPrintable(folder.filePath(name)), fault);
    same = false;
  };
  QStringList unclaimed = folder.entryList({"*.png"});
  for (const Texture& texture : album.textures) {
    const QString name = fileNameOf(texture);
    if (!unclaimed.removeOne(name)) {
      report(name, "is missing");
    } else if (QImage(folder.filePath(name)).convertToFormat(QImage::Format_ARGB32) !=
               imageOf(texture)) {
      report(name, "differs from its recipe");
    }
  }
  for (const QString& name : unclaimed) report(name, "has no recipe");
  return same;
}

}  // namespace
}  // namespace farfell::art

int main(int argc, char** argv) {
  using namespace farfell::art;
  const bool checking = argc == 3 && std::string_view{argv[1]} == "--check";
  if (!checking && (argc != 2 || argv[1][0] == '-')) {
    std::fputs("usage: paint_textures [--check] DIR\n", stderr);
    return 2;
  }
  const QDir folder{QString::fromLocal8Bit(argv[argc - 1])};
  return (checking ? check : save)(paintAll(), folder) ? 0 : 1;
}
