#include "sounds/mastering.h"

#include <algorithm>

namespace farfell::synth {
namespace {

constexpr double kCeiling = 0.85;  ///< Leaves room for resampling and lossy coding to overshoot.
/// QSoundEffect drops what is still in the sound server's buffer when a clip's last sample goes in.
constexpr double kSpareTail = 0.095;

Signal withoutRumble(const Signal& sound) { return highPass(sound, 35); }

double gainFor(const Signal& sound, double loudness, double window) {
  return std::min(loudness / sound.loudness(window), kCeiling / sound.peak());
}

Signal fadedOut(const Signal& sound, double fade) {
  return sound * [&](double time) { return rise(sound.seconds() - time, fade); };
}

}  // namespace

Recording masterClip(const Signal& sound) {
  Signal clip = withoutRumble(sound);
  const double faint = clip.peak() / 150;
  while (std::abs(clip.samples.back()) < faint) clip.samples.pop_back();
  clip = fadedOut(clip, clip.seconds() / 5) * [](double time) { return rise(time, 0.0005); };
  clip = clip * gainFor(clip, 0.24, 0.08);
  return {.samples = Signal::silence(clip.seconds() + kSpareTail).add(clip).samples};
}

Recording masterLoop(const Signal& sound, Treble treble) {
  const int stride = treble == Treble::Cut ? 2 : 1;
  Signal source = withoutRumble(sound);
  for (const double q : {0.52, 0.71, 1.93}) source = lowPass(source, 0.38 * kRate / stride, q);

  // After a second in which the filters settle, the start fades in over what follows the end.
  constexpr int kOverlap = kRate;
  const int length = static_cast<int>(sound.seconds()) * kRate - kRate - kOverlap;
  Signal loop;
  for (int i = 0; i < length; i += stride) {
    const double angle = std::min(i, kOverlap) * (kTau / 4 / kOverlap);
    const double tail = i < kOverlap ? source.samples.at(kRate + length + i) : 0;
    loop.samples.push_back(source.samples[kRate + i] * std::sin(angle) + tail * std::cos(angle));
  }
  return {.rate = kRate / stride, .samples = (loop * gainFor(loop, 0.2, loop.seconds())).samples};
}

Recording masterPiece(const Stereo& music) {
  const Signal left = fadedOut(withoutRumble(music.left), 3);
  const Signal right = fadedOut(withoutRumble(music.right), 3);
  const double gain = std::min(gainFor(left, 0.2, 3), gainFor(right, 0.2, 3));
  Recording recording{.channels = 2, .samples = {}};
  for (std::size_t i = 0; i < left.samples.size(); ++i)
    for (const Signal* side : {&left, &right}) recording.samples.push_back(gain * side->samples[i]);
  return recording;
}

}  // namespace farfell::synth
