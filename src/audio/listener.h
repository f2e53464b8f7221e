#pragma once

#include <glm/vec3.hpp>

#include "audio/sound.h"
#include "noise/random.h"

namespace farfell {

class Game;

/// All that sounds during one frame.
struct Hearing {
  std::vector<Cue> cues;
  Ambience ambience;
};

/// What falls from the sky around the player, each from 0 to 1.
struct Precipitation {
  double rain = 0;
  double ash = 0;
};

/// Decides what the player hears, by watching a game from frame to frame. It plays nothing.
class Listener {
 public:
  /// To follow each Game::advance(), with the same `seconds`.
  Hearing listen(const Game& game, double seconds, Precipitation falling = {});

 private:
  void hearDeed(const Game& game);
  void hearFeet(const Game& game, double seconds);
  void hearFluid(const Game& game, Block fluid, double seconds);
  /// Whether going `distance` further completes a stride of this `length`. Both are in blocks.
  bool strides(double distance, double length);
  /// Cues a sound at random moments, `rate` times a second on average.
  void scatter(Sound sound, double rate, double seconds);
  void cue(Sound sound, double gain, Material material = Material::Stone);

  std::vector<Cue> cues_;
  Random random_{Key{} / "listener"};
  std::array<int, kSoundTable.size()> lastTakes_{};
  glm::dvec3 lastVelocity_{0};
  bool wasWet_ = true;   ///< So that a game that begins in water begins with no splash.
  double stridden_ = 0;  ///< The share of a stride that has been covered.
};

}  // namespace farfell
