#pragma once

#include <QTimer>

#include "audio/captions.h"
#include "audio/jukebox.h"
#include "audio/mixer.h"

namespace farfell {

/// The sound of a game: effects, ambience and music.
///
/// It belongs to the main thread and needs its event loop. Nothing starts before the first hear(),
/// and no call waits for a device. Whatever cannot be played is silent, and is tried again later.
class Audio {
 public:
  /// The path of `farfell-speaker`, which is installed beside the game.
  static QString usualSpeaker();

  explicit Audio(const QString& speakerProgram = usualSpeaker());

  /// To follow each Game::advance(), with the same `seconds`.
  void hear(const Game& game, double seconds, Precipitation falling = {});
  /// Silences the world. The music goes on, whether or not hear() is called.
  void setPaused(bool paused);
  void setVolumes(const Volumes& volumes) { volumes_ = volumes; }

  /// The player's own music, to be played in place of the game's. An empty path undoes that.
  void setMusicFolder(const QString& folder) { jukebox_.setFolder(folder); }
  void nextTrack() { jukebox_.next(); }
  /// Of the track that is playing or, between tracks, of the one to come. It is plain text.
  QString trackTitle() const { return jukebox_.current().title; }

  /// Words for what was just heard, oldest first, whatever the volumes and with no device too.
  QStringList captions() const;

 private:
  void tend();

  Listener listener_;
  Captions captions_;
  Ambience ambience_;
  Volumes volumes_;
  bool paused_ = false;
  Speaker effects_;
  Jukebox jukebox_;
  QTimer tending_;
};

}  // namespace farfell
