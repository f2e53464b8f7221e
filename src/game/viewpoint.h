#pragma once

#include "game/cargo.h"
#include "game/game.h"

namespace farfell {

/// Blocks between the player and a model that is given no place.
inline constexpr int kStandOff = 4;

/// Puts the player where they see what has just been unloaded into that box.
void standBefore(Game& game, const Cargo& cargo, const BlockBox& box);

}  // namespace farfell
