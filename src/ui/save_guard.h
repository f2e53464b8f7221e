#pragma once

#include "game/open_world.h"
#include "game/world_shelf.h"
#include "ui/screen.h"

namespace farfell {

/// A place of the player's choosing for a new world file, unless they cancel.
std::optional<WorldShelf::Path> askWhereToKeep(QWidget& parent, const std::string& fileName);

/// Asks the player what to do about a job that is unfinished, or a world that cannot be saved where
/// it is.
class SaveGuard {
 public:
  /// All of these must outlive it.
  SaveGuard(QWidget& window, ScreenStack& screens, const WorldShelf& shelf,
            std::function<void(const QString&)> announce)
      : window_(window), screens_(screens), shelf_(shelf), announce_(std::move(announce)) {}

  /// Goes on once the world is safe on disk, or the player has chosen to do without that.
  void whenSaved(OpenWorld& world, const std::function<void()>& then);
  /// Returns whether the world now has a new file.
  bool saveElsewhere(OpenWorld& world);

 private:
  QWidget& window_;
  ScreenStack& screens_;
  const WorldShelf& shelf_;
  std::function<void(const QString&)> announce_;
};

}  // namespace farfell
