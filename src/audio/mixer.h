#pragma once

#include "audio/listener.h"
#include "audio/order.h"

namespace farfell {

/// Positions of sliders, from 0 to 1.
struct Volumes {
  double master = 1;
  double effects = 1;
  double ambience = 1;
  double music = 1;
};

/// Sets the final gains. The sound server adds the streams up with no limiter, so effects,
/// ambience and music each keep within a share of full scale, and the shares add up to one.
Order mix(const Hearing& hearing, const Volumes& volumes);

}  // namespace farfell
