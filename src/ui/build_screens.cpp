#include "ui/build_screens.h"

#include <QFileDialog>

#include "core/error.h"
#include "core/text.h"
#include "ui/import_screen.h"
#include "ui/rope_screen.h"
#include "ui/tool_screen.h"

namespace farfell {
namespace {

std::optional<QFileInfo> askWhereToExport(QWidget& parent, const QString& folder) {
  QFileDialog dialog{&parent, "Export the selection", folder};
  // In the order of ExportFormat.
  dialog.setNameFilters({"Schematic for WorldEdit or Farfell (*.schem)",
                         "MagicaVoxel model (*.vox)", "Textured mesh for Blender (*.glb)",
                         "Height map (*.png)"});
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  const auto follow = [&](const QString& filter) {
    const auto format = std::max<qsizetype>(dialog.nameFilters().indexOf(filter), 0);
    dialog.setDefaultSuffix(QString::fromUtf8(kExportExtensions[format]));
  };
  follow({});
  QObject::connect(&dialog, &QFileDialog::filterSelected, follow);
  while (dialog.exec() == QDialog::Accepted) {
    QFileInfo file{dialog.selectedFiles().front()};
    if (choiceFrom<ExportFormat>("." + file.suffix().toStdString(), kExportExtensions)) return file;
    // Qt adds no suffix to a name with a dot in it, such as "house v1.2".
    file.setFile(file.filePath() + "." + dialog.defaultSuffix());
    if (!file.exists()) return file;
    dialog.selectFile(file.filePath());  // Saving under the whole name asks before replacing it.
  }
  return std::nullopt;
}

}  // namespace

Looks looksOf(const BlockImages& images) {
  return {images.colours(), [images](TextureLayer layer) {
            const Picture& picture = images.frames(layer).front();
            return QImage{&picture.pixels.front().r, picture.side, picture.side,
                          QImage::Format_RGBA8888}
                .copy();
          }};
}

void BuildScreens::obey(Game& game, Order order) {
  if (order == Order::Tools) {
    const auto take = [this, &game](ToolKind kind) {
      screens_.closeAll();
      game.toolbox().take(kind);
    };
    screens_.open<ToolScreen>(game.toolbox().kind(), images_.colours(), take,
                              [this, &game](Order chosen) { obey(game, chosen); });
  } else if (order == Order::Style) {
    screens_.open<RopeScreen>(game.toolbox().ropeStyle(), images_, [&game](const RopeStyle& style) {
      game.toolbox().setRopeStyle(style);
    });
  } else if (order == Order::Import) {
    chooseImport(game);
  } else if (order == Order::Export) {
    chooseExport(game);
  } else {
    game.obey(order);
  }
  acted_();
}

void BuildScreens::import(Game& game, const std::filesystem::path& path) {
  folder_ = QFileInfo{path}.absolutePath();
  screens_.open<ImportScreen>(path, images_.colours(), [this, &game](Cargo cargo) {
    screens_.closeAll();
    game.toolbox().carry(std::move(cargo));
  });
}

void BuildScreens::chooseImport(Game& game) {
  // The dialog stands on a screen, which pauses the game and frees the pointer.
  Screen& beneath = screens_.open<Screen>("Import", QSize{360, 0});
  const QString path = QFileDialog::getOpenFileName(
      &window_, "Import a picture, a height map or a model", folder_,
      "Images and models (*.png *.jpg *.jpeg *.bmp *.webp *.tif *.tiff *.vox *.schem *.schematic "
      "*.litematic);;All files (*)");
  beneath.leave();
  if (!path.isEmpty()) import(game, path.toStdString());
}

void BuildScreens::chooseExport(Game& game) {
  const std::optional<BlockBox> box = game.toolbox().selection();
  if (!box) {
    screens_.closeAll();
    game.toolbox().take(ToolKind::Select);
    return game.attempt(
        [] { throw Failure{"click two corners of what to export, then export again"}; });
  }
  Screen& beneath = screens_.open<Screen>("Export", QSize{360, 0});
  const std::optional<QFileInfo> file = askWhereToExport(window_, folder_);
  beneath.leave();
  if (!file) return;
  folder_ = file->absolutePath();
  screens_.closeAll();
  game.attempt([&] {
    startExport(game.editor(), game.terrain(), *box, file->filesystemFilePath(), looksOf(images_));
  });
}

}  // namespace farfell
