#include "audio/mixer.h"

namespace farfell {
namespace {

constexpr double kEffectsShare = 0.42;
constexpr double kAmbienceShare = 0.26;
constexpr double kMusicShare = 1 - kEffectsShare - kAmbienceShare;

/// Squared, so that equal moves of a slider sound about equal.
double gainOf(double slider) { return slider > 0 ? std::min(slider * slider, 1.0) : 0; }

}  // namespace

SpeakerOrder mix(const Hearing& hearing, const Volumes& volumes) {
  const auto fitted = [&](double share, double slider, double demand) {
    return static_cast<float>(share * gainOf(volumes.master) * gainOf(slider) /
                              std::max(demand, 1.0));
  };
  double cueDemand = 0;
  double loopDemand = 0;
  for (const Cue& cue : hearing.cues) cueDemand += cue.gain;
  for (const float gain : hearing.ambience.values) loopDemand += gain;

  SpeakerOrder order{.ambience = hearing.ambience, .music = fitted(kMusicShare, volumes.music, 1)};
  for (float& gain : order.ambience.values)
    gain *= fitted(kAmbienceShare, volumes.ambience, loopDemand);
  std::copy_n(hearing.cues.begin(), std::min(hearing.cues.size(), order.cues.size()),
              order.cues.begin());
  for (auto& [clip, gain] : order.cues) {
    const double slider = typeOf(clip.sound).ambient ? volumes.ambience : volumes.effects;
    gain *= fitted(kEffectsShare, slider, cueDemand);
  }
  return order;
}

}  // namespace farfell
