#pragma once

#include "audio/listener.h"
#include "audio/order.h"

namespace farfell {

/// Positions of sliders, from 0 to 1.
struct Volumes {
  double master = 1;
  double effects = 1;
  double ambience = 1;
  double music = 0.7;
};

/// Sets the final gains. The sound server adds the streams up with no limiter, so the ambience,
/// the music and one frame's cues each keep within a share of full scale.
SpeakerOrder mix(const Hearing& hearing, const Volumes& volumes);

}  // namespace farfell
