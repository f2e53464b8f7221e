#pragma once

#include <QString>

#include "audio/speaker.h"

namespace farfell {

struct Track {
  QString title;
  QString url;

  bool operator==(const Track&) const = default;
};

/// The music in a folder and the folders within it, by path. If there is none, the game's own.
std::vector<Track> tracksIn(const QString& folder);

/// Plays tracks in turn, with a silence after each, and passes over those that cannot be played.
class Jukebox {
 public:
  explicit Jukebox(std::string speakerProgram) : speaker_(std::move(speakerProgram)) {}

  /// The folder is read on another thread, since it may be large or on a slow disk.
  void setFolder(const QString& folder);
  void next();
  const Track& current() const { return tracks_[current_]; }

  /// Does whatever is due. While the order's music is silent, no track begins.
  void tend(const SpeakerOrder& order);

 private:
  void changeTo(std::size_t track);

  Speaker speaker_;
  std::vector<Track> tracks_ = tracksIn({});
  Errand<std::vector<Track>> search_;
  std::size_t current_ = 0;
  bool playingCurrent_ = false;  ///< As opposed to nothing, or a track that is fading out.
};

}  // namespace farfell
