#pragma once

#include "game/cargo.h"
#include "game/game.h"
#include "render/block_images.h"
#include "ui/screen.h"

namespace farfell {

/// What exports take their colours and pictures from.
Looks looksOf(const BlockImages& images);

/// Obeys the orders of building that need a screen or a dialog, and passes the rest to the game.
class BuildScreens {
 public:
  /// All of these must outlive it. `acted` is called once something may have changed.
  BuildScreens(QWidget& window, ScreenStack& screens, const BlockImages& images,
               std::function<void()> acted)
      : window_(window), screens_(screens), images_(images), acted_(std::move(acted)) {}

  void obey(Game& game, Order order);
  void import(Game& game, const std::filesystem::path& path);

 private:
  void chooseImport(Game& game);
  void chooseExport(Game& game);

  QWidget& window_;
  ScreenStack& screens_;
  const BlockImages& images_;
  std::function<void()> acted_;
  QString folder_;  ///< Of the last file.
};

}  // namespace farfell
