#include <cmath>

#include "textures/album.h"
#include "textures/pattern.h"

namespace farfell::art {
namespace {

constexpr int kFrames = 32;

/// A train of waves. Its counts are whole, so it tiles in space and loops in time.
struct Swell {
  Point crests;  ///< In one tile, across and down.
  int beats;     ///< In one loop.
  float height;
  float phase;  ///< In turns.
};

Field surface(std::initializer_list<Swell> swells, int frame) {
  return Field::of([&](Point p) {
    float level = 0;
    for (const auto [crests, beats, height, phase] : swells) {
      level += height * wave(static_cast<float>(crests.x * p.x + crests.y * p.y) / kSize +
                             static_cast<float>(beats * frame) / kFrames + phase);
    }
    return level;
  });
}

Picture water(int frame) {
  const Field level = surface({{{1, 3}, 1, 1, 0},
                               {{-1, 4}, -1, 0.8F, 0.3F},
                               {{2, -2}, 1, 0.7F, 0.6F},
                               {{2, 5}, -2, 0.5F, 0.15F},
                               {{-3, -1}, 1, 0.35F, 0.8F}},
                              frame);
  return paintGrey(posterise(level, 0, {4, 10, 4, 1}), 210, 8);
}

Picture lava(int frame) {
  // The swells that stand still slow the rest to a thick churn.
  const Field level = surface({{{1, 1}, 0, 0.8F, 0},
                               {{-1, 2}, 0, 0.9F, 0.4F},
                               {{2, 0}, -1, 0.55F, 0.7F},
                               {{1, -1}, 1, 0.3F, 0.2F},
                               {{2, 3}, 1, 0.25F, 0.55F}},
                              frame);
  // The melt is hottest along the lines where rising and sinking currents meet.
  const Field heat = Field::of([&](Point p) { return -std::abs(level[p]); });
  return paint(posterise(heat, kDarkest, {1, 3, 5, 6, 4, 3, 1}), {0xb02c12, 0xf2761a, 0xffdc64});
}

Texture animate(const char* name, Picture (*paintFrame)(int)) {
  Texture texture{name, {}};
  for (int frame = 0; frame < kFrames; ++frame) texture.frames.push_back(paintFrame(frame));
  return texture;
}

}  // namespace

void addFluids(Album& album) {
  album.textures.push_back(animate("water_still", water));
  album.textures.push_back(animate("lava_still", lava));
}

}  // namespace farfell::art
