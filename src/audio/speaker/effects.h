#pragma once

#include <QSoundEffect>
#include <QUrl>
#include <memory>

#include "audio/speaker/performer.h"

namespace farfell {

/// Plays clips and loops. Each playing has a QSoundEffect of its own, so that a clip can overlap
/// itself, and goes to whichever device is the default by then.
class Effects {
 public:
  Effects() {
    // Qt shares the samples of one URL for as long as some effect holds them.
    for (const Clip& clip : allClips()) loaded_.push_back(load(clip.path()));
    for (const LoopType& type : kLoopTable) loaded_.push_back(load(type.path()));
  }

  void obey(const SpeakerOrder& order) {
    for (const LoopType& type : kLoopTable)
      loops_[type.loop].fader.goal = order.ambience[type.loop];
    if (SpeakerOrder::Clock::now() - order.sent > kTooLate) return;
    for (const auto& [clip, gain] : order.cues) {
      if (gain > 0 && voices_.size() < kMostVoices) voices_.push_back(play(clip.path(), gain, 1));
    }
  }

  void tick() {
    std::erase_if(voices_, [](const Voice& voice) { return !voice->isPlaying(); });
    for (const LoopType& type : kLoopTable) {
      auto& [fader, voice] = loops_[type.loop];
      fader.glide(0.1F);
      if (fader.gain == 0) {
        voice.reset();
      } else if (voice && voice->isPlaying()) {
        voice->setVolume(fader.gain);
      } else if (voice) {  // A loop stops by itself only when the sound server goes.
        leave(Ending::NoDevice);
      } else {
        voice = play(type.path(), fader.gain, QSoundEffect::Infinite);
      }
    }
  }

  [[noreturn]] static void dismiss() { leave(Ending::Finished); }

 private:
  using Voice = std::unique_ptr<QSoundEffect>;
  struct Looping {
    Fader fader;
    Voice voice;
  };

  /// Cues that queued up while this process was starting would otherwise all sound together.
  static constexpr std::chrono::milliseconds kTooLate{200};
  static constexpr std::size_t kMostVoices = 12;

  static Voice load(const std::string& path) {
    auto voice = std::make_unique<QSoundEffect>(outputDevice());
    voice->setSource(QUrl{QString::fromStdString("qrc:/" + path)});
    return voice;
  }

  static Voice play(const std::string& path, float gain, int times) {
    Voice voice = load(path);
    voice->setVolume(gain);
    voice->setLoopCount(times);
    voice->play();
    return voice;
  }

  std::vector<Voice> loaded_;
  std::vector<Voice> voices_;
  PerLoop<Looping> loops_;
};

}  // namespace farfell
