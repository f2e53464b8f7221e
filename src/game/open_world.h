#pragma once

#include <chrono>
#include <filesystem>

#include "game/game.h"
#include "terrain/workers.h"

namespace farfell {

class WorldShelf;

/// A game that is being played, and the file that it is kept in.
///
/// It belongs to the game's thread. Each save is a snapshot between two changes, written in one
/// transaction by a thread of its own. What could not be saved stays in memory and is tried again.
class OpenWorld {
 public:
  using Clock = std::chrono::steady_clock;

  /// Opens the world, or creates it if nothing has that name. Throws Failure if the file is no
  /// world that can be played here or is open already. One that is only read-only opens in trouble.
  OpenWorld(const std::filesystem::path& path, Start start);
  /// Saves, as a last resort: only flush() can say that it failed.
  ~OpenWorld();

  Game& game() { return game_; }
  const Game& game() const { return game_; }
  const std::filesystem::path& path() const { return path_; }
  bool isAt(const std::filesystem::path& other) const {
    std::error_code missing;
    return std::filesystem::equivalent(path(), other, missing);
  }
  Seed seed() const { return game_.terrain().generator().seed(); }

  const std::string& name() const { return notes_.name; }
  void rename(std::string name) { notes_.name = std::move(name); }
  const std::vector<Waypoint>& waypoints() const { return notes_.waypoints; }
  void setWaypoints(std::vector<Waypoint> waypoints) { notes_.waypoints = std::move(waypoints); }
  /// The bytes of an image file, for the shelf to show.
  void setThumbnail(Bytes image) {
    notes_.thumbnail = std::make_shared<const Bytes>(std::move(image));
  }

  /// Call it every frame, or from a timer while there are no frames. It never waits for the disk.
  void autosave(Clock::time_point now = Clock::now());
  /// Whether a save is on its way to the disk, as far as the last autosave() knew.
  bool saving() const { return writer_.pending() > 0; }
  /// Saves everything now. Returns why not, if it could not.
  [[nodiscard]] std::optional<std::string> flush();
  /// Goes on in a new file that has the whole world, and leaves the old one as it was last saved.
  /// Throws Failure, with nothing changed, if that cannot be written or exists already.
  void saveAs(const std::filesystem::path& path);
  /// For when there is nobody to ask. If flush() fails with edits unsaved, it saves as a new world
  /// on the shelf or else in the temporary folder. Either way it then throws Failure to say so.
  void flushOrRescue(const WorldShelf& shelf);

  /// Why the file could not be written, the last time that was tried.
  const std::optional<std::string>& saveFailure() const { return failure_; }
  /// Whether quitting without a save would lose edits, waypoints or the name.
  bool hasUnsavedWork() const;
  /// One line for the screen, while saving fails or a damaged chunk is near.
  std::optional<std::string> trouble() const;

 private:
  /// What is saved beside the blocks and the player.
  struct Notes {
    std::string name;
    std::vector<Waypoint> waypoints;
    std::shared_ptr<const Bytes> thumbnail{};  ///< Null until one is set.
  };
  struct Snapshot {
    Notes notes;
    PlayerRecord player;
    std::vector<Terrain::Unsaved> chunks;
    Editor::Unsaved edits;

    /// Compresses the chunks, which is most of a save's work.
    Save since(const Notes& saved) const;
  };

  Clock::duration pauseBeforeSaving() const;
  Snapshot snapshot() const {
    return {notes_, game_.record(), game_.terrain().unsaved(), game_.editor().unsaved()};
  }
  void beginSave();
  void awaitSave();
  void markSaved(const Snapshot& saved, StepId forgotten);

  std::shared_ptr<WorldFile> file_;
  std::filesystem::path path_;          ///< Asking the file would wait for a save.
  std::optional<std::string> failure_;  ///< Of the last save.
  Game game_;
  Notes notes_;
  Notes savedNotes_;
  PlayerRecord savedPlayer_;
  Clock::time_point lastSave_{};
  Workers writer_{1};
};

}  // namespace farfell
