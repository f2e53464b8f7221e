#include <gtest/gtest.h>

#include "edit/stroke.h"
#include "game/game.h"

namespace farfell {
namespace {

using namespace std::chrono_literals;

TEST(Edges, AFlierMayCarveFromInsideTheRockAndCannotFallThroughTheBottom) {
  for (const double edge : {-kWorldReach + 0.5, kWorldReach - 0.5}) {
    Game game{{.at = Position{edge, 1, edge}, .look = Look{0, -90}, .flying = true}};
    const BlockPos feet = blockAt(game.player().body().feet);
    game.editor().place("Rock", {{feet + BlockPos{0, 1, 0}, Block::Stone}});
    game.editor().start("Clear", fill({feet - BlockPos{0, 1, 0}, feet}, Block::Air));
    game.tend(20s);
    EXPECT_EQ(game.terrain().at(feet), Block::Air);
    EXPECT_EQ(blockAt(game.player().body().feet), feet);

    game.editor().place("Room", {{feet + BlockPos{0, 1, 0}, Block::Air}});
    game.advance(kTick, {.pressed = {Action::Fly}});
    for (int tick = 0; tick < 120; ++tick) game.advance(kTick, {});
    EXPECT_NEAR(game.player().body().feet.y, 0, 0.01);
  }
}

}  // namespace
}  // namespace farfell
