#pragma once

#include <filesystem>

#include "save/records.h"

namespace farfell {

/// Makes a new world file, with a random seed if none is given. It never replaces anything.
void createWorld(const std::filesystem::path& path, const std::string& name,
                 std::optional<Seed> seed);

/// The player's worlds: the files in one folder, and the last one played wherever that is.
/// Whatever cannot be done throws Failure, which includes changing a world that is open.
class WorldShelf {
 public:
  using Path = std::filesystem::path;

  struct Entry {
    Path path;
    WorldHeader header;  ///< If the file cannot be read, only its name.
    std::uintmax_t bytes = 0;
    Bytes thumbnail{};
    std::optional<std::string> problem{};  ///< Why it cannot be played.
  };

  /// In the standard per-user data folder.
  WorldShelf();
  explicit WorldShelf(Path home) : home_(std::move(home)) {}

  Path folder() const { return home_ / "worlds"; }
  /// Makes the folder if need be, and tells why no new world can be kept in it.
  std::optional<std::string> problem() const;
  /// The most recently played first.
  std::vector<Entry> list() const;

  /// The name is any text. The file's name is only derived from it, and stays when it changes.
  Path create(const std::string& name, std::optional<Seed> seed) const;
  Path duplicate(const Path& world, const std::string& name) const;
  static void rename(const Path& world, const std::string& name);
  static void moveToTrash(const Path& world);
  /// A file name in the folder that suits this name and is not taken.
  Path vacantPath(const std::string& name) const;

  /// The world to go on with: the last one played, or the last with this seed, or else a new one.
  Path resume(std::optional<Seed> seed = std::nullopt) const;
  /// None if it is gone.
  std::optional<Path> lastPlayed() const;
  /// Losing this note loses no work, so it never throws.
  void notePlayed(const Path& world) const;

 private:
  Path home_;
};

}  // namespace farfell
