#pragma once

#include <QAudioOutput>
#include <QMediaPlayer>

#include "audio/speaker/performer.h"

namespace farfell {

/// Plays one track, and then ends the process.
class Music {
 public:
  explicit Music(const QUrl& track) {
    output_.setVolume(0);
    player_.setAudioOutput(&output_);
    QObject::connect(&player_, &QMediaPlayer::errorOccurred, [] { leave(Ending::Unplayable); });
    player_.setSource(track);
    player_.play();
  }

  void obey(const SpeakerOrder& order) { fader_.goal = order.music; }

  void tick() {
    fader_.glide(0.25F);
    output_.setVolume(fader_.gain);
    const QMediaPlayer::MediaStatus status = player_.mediaStatus();
    if (status == QMediaPlayer::EndOfMedia || (dismissed_ && fader_.gain == 0))
      leave(Ending::Finished);
    // Some damaged files raise no error: they just stand still.
    if (const qint64 position = player_.position(); position != position_) {
      position_ = position;
      moved_ = SpeakerOrder::Clock::now();
    }
    if (status == QMediaPlayer::InvalidMedia || SpeakerOrder::Clock::now() - moved_ > kLongestStall)
      leave(Ending::Unplayable);
  }

  void dismiss() {
    dismissed_ = true;
    fader_.goal = 0;
  }

 private:
  static constexpr std::chrono::seconds kLongestStall{5};

  QAudioOutput output_;
  QMediaPlayer player_;
  Fader fader_;
  bool dismissed_ = false;
  qint64 position_ = -1;
  SpeakerOrder::Clock::time_point moved_;
};

}  // namespace farfell
