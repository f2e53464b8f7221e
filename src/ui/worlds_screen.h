#pragma once

#include "game/open_world.h"
#include "game/world_shelf.h"
#include "ui/screen.h"
#include "voxel/block_colours.h"

class QLabel;
class QListWidget;

namespace farfell {

/// The player's worlds, to open, make, rename, copy and delete.
class WorldsScreen : public Screen {
 public:
  /// What it needs of the window, which owns the world that is open.
  class Host {
   public:
    /// Null if none is open.
    virtual OpenWorld* openWorld() = 0;
    /// Saves and closes the open world, and then goes on; or else asks the player what to do.
    virtual void closeWorld(const std::function<void()>& then) = 0;
    /// Throws Failure, with the world that was open still open.
    virtual void play(const WorldShelf::Path& world) = 0;

   protected:
    ~Host() = default;
  };

  WorldsScreen(ScreenStack& screens, Host& host, const WorldShelf& shelf,
               const BlockColours& colours);

  void showProblem(const std::string& problem);

 private:
  using Entry = WorldShelf::Entry;

  void refresh(const WorldShelf::Path& selected);
  /// Shows its Failure, if it throws one.
  void attempt(const std::function<void()>& deed);
  bool isOpen(const Entry& entry);
  void create(const std::string& name, Seed seed);
  void rename(const Entry& entry);
  void duplicate(const Entry& entry);
  void remove(const Entry& entry);

  ScreenStack& screens_;
  Host& host_;
  const WorldShelf& shelf_;
  std::vector<Entry> entries_;
  QListWidget* list_;
  QLabel* problem_ = nullptr;
  QWidget* back_ = nullptr;
  std::vector<QWidget*> needSelection_;
};

}  // namespace farfell
