#pragma once

#include "game/game.h"

namespace farfell {

/// A game on a walled strip of floor at sea level, open to the sky. The player faces along it.
class Stage {
 public:
  static constexpr int kFloor = kSeaLevel;  ///< Where the feet are.

  Stage() {
    fill(kFloor - 1, kWorldHeight - 1, Block::Air);
    lay(Block::Stone);
  }

  /// Clears the stage, floors it with this block, and puts the player back at the start.
  void lay(Block floor) {
    game.terrain().apply(filling({{12, kFloor - 2, 0}, {20, kFloor + 3, 31}}, Block::Stone));
    fill(kFloor, kFloor + 20, Block::Air);
    fill(kFloor - 1, kFloor - 1, floor);
    lift(0);
    game.face({0, 0});
  }
  void flood(Block fluid, int depth) { fill(kFloor, kFloor + depth - 1, fluid); }
  void roof(int thickness) { fill(kFloor + 3, kFloor + 2 + thickness, Block::Stone); }
  void lift(double height) { game.moveTo({16.5, kFloor + height, 27.5}); }
  /// Clears a wide shaft over the player, who may have flown off the stage and into rock.
  void openSky() {
    const BlockPos eye = blockAt(game.eye());
    game.terrain().apply(filling({eye - 8, {eye.x + 8, kWorldHeight - 1, eye.z + 8}}, Block::Air));
  }
  void aimAtFloor() { game.face({0, -40}); }

  Game game{{.seed = Seed{1}, .at = Position{16.5, kFloor, 27.5}}};

 private:
  static ChangeSet filling(const BlockBox& box, Block block) {
    ChangeSet changes;
    box.forEach([&](const BlockPos& pos) { changes.push_back({pos, block}); });
    return changes;
  }
  void fill(int low, int high, Block block) {
    game.terrain().apply(filling({{13, low, 1}, {19, high, 30}}, block));
  }
};

inline constexpr Input kWalk{.held{Action::Forward}};
inline constexpr Input kDash{.held{Action::Forward, Action::Sprint}};
inline constexpr Input kToggleFlight{.pressed{Action::Fly}};
inline constexpr Input kBreak{.pressed{Action::Break}};
inline constexpr Input kPlace{.pressed{Action::Place}};

}  // namespace farfell
