#pragma once

#include <map>
#include <vector>

#include "game/game.h"
#include "game/mote.h"

namespace farfell {

/// Birds, butterflies, fish and fireflies around the player.
///
/// Each kind has a grid of territories, and an animal's place is a function of its territory and
/// the time. So nothing is simulated or saved, and a still picture has them too.
class Wildlife {
 public:
  /// `range` scales how far away they are shown.
  void gather(const Game& game, double range, std::vector<Mote>& motes);

 private:
  struct Territory {
    glm::dvec3 centre{0};  ///< On the ground, or on the water.
    double depth = 0;      ///< Of the water.
    Biome biome = Biome::Ocean;
    std::uint64_t chance = 0;
    std::uint64_t lastSeen = 0;
  };
  struct Species;

  static std::span<const Species> species();
  const Territory& territory(const Game& game, const Species& kind, ColumnPos cell);

  std::map<std::pair<Mote::Kind, ColumnPos>, Territory> territories_;
  std::uint64_t gatherings_ = 0;
};

}  // namespace farfell
