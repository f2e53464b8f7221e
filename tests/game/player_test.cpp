#include "game/player.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <glm/geometric.hpp>

#include "core/error.h"
#include "game/game.h"
#include "game/notation.h"
#include "support/blocks.h"
#include "support/building.h"
#include "support/scenery.h"

namespace farfell {
namespace {

using enum Action;

/// Stone below Y = 10, and `above` from there up.
BlockSource plain(Block above = Block::Air) {
  return [above](const BlockPos& pos) { return pos.y < 10 ? Block::Stone : above; };
}

Player standingOn(const BlockSource& world, const glm::dvec3& feet = {0.5, 10, 0.5}) {
  Player player;
  player.moveTo(world, feet);
  player.tick(world, {});
  return player;
}

void hold(Player& player, const BlockSource& world, Actions held, double seconds) {
  for (int n = 0; n < std::lround(seconds / kTick); ++n) player.tick(world, held);
}

TEST(Player, FluidsLeaveTwoThirdsOfAccelerationAndTopSpeed) {
  for (const Block fluid : {Block::Water, Block::Lava}) {
    for (const double seconds : {kTick, 2.0}) {
      Player dry = standingOn(plain());
      Player wet = standingOn(plain(fluid));
      hold(dry, plain(), {Forward}, seconds);
      hold(wet, plain(fluid), {Forward}, seconds);
      EXPECT_LT(dry.velocity().z, 0);
      EXPECT_NEAR(wet.velocity().z, dry.velocity().z * 2 / 3, 1e-9);
    }
  }
}

TEST(Player, MomentumCarriesThroughAJump) {
  Player player = standingOn(plain());
  hold(player, plain(), {Forward, Sprint}, 1);
  const double speed = player.velocity().z;
  EXPECT_LT(speed, -Player::kWalkSpeed);
  hold(player, plain(), {Forward, Sprint, Jump}, kTick);
  hold(player, plain(), {}, 0.4);
  EXPECT_FALSE(player.grounded());
  EXPECT_EQ(player.velocity().z, speed);
}

TEST(Player, SlidesAlongAWall) {
  const BlockSource world = [](const BlockPos& pos) {
    return pos.y < 10 || pos.z < -1 ? Block::Stone : Block::Air;
  };
  Player player = standingOn(world);
  hold(player, world, {Forward, Right}, 2);
  EXPECT_NEAR(player.body().feet.z, -0.7, 1e-9);
  EXPECT_GT(player.body().feet.x, 5);
}

TEST(Player, SneakingStopsAtEdges) {
  const BlockSource world = [](const BlockPos& pos) {
    return pos == BlockPos{0, 9, 0} ? Block::Stone : Block::Air;
  };
  Player player = standingOn(world);
  hold(player, world, {Forward, Left, Sneak}, 3);
  EXPECT_EQ(player.body().feet.y, 10);
  EXPECT_LT(player.body().feet.z, 0);
  hold(player, world, {Forward}, 1);
  EXPECT_LT(player.body().feet.y, 9);
}

TEST(Player, WalksUpStairsWithoutAJoltAndSneaksDownThem) {
  const Block stairs = posed(cutTo(Block::OakPlanks, Shape::Stairs).value(), {Face::North});
  const BlockSource world = [stairs](const BlockPos& pos) {
    const int top = 9 + std::clamp(-pos.z, 0, 4);
    if (pos.y == top && pos.z < 0 && pos.z >= -4) return stairs;
    return pos.y <= top ? Block::Stone : Block::Air;
  };
  Player player = standingOn(world);
  for (int tick = 0; tick < 90; ++tick) {
    const double before = player.eye().y;
    player.tick(world, {Forward});
    EXPECT_TRUE(player.grounded());
    EXPECT_LT(player.eye().y - before, 0.16);
  }
  EXPECT_EQ(player.body().feet.y, 14);
  hold(player, world, {Back, Sneak}, 6);
  EXPECT_EQ(player.body().feet.y, 10);
}

TEST(Player, CannotJumpAFenceButWalksThroughAnOpenGate) {
  for (const auto& [name, passes] : {std::pair{"oak_fence", false},
                                     {"cobblestone_wall", false},
                                     {"oak_fence_gate", false},
                                     {"oak_fence_gate[open=true]", true},
                                     {"torch", true},
                                     {"stone", true}}) {
    const BlockSource world = [block = named(name)](const BlockPos& pos) {
      return pos.y == 10 && pos.z == -2 ? block : plain()(pos);
    };
    Player player = standingOn(world);
    hold(player, world, {Forward, Jump}, 3);
    EXPECT_EQ(player.body().feet.z < -2, passes) << name;
  }
}

TEST(Player, ClimbsALadderHoldsOnAndSlidesDown) {
  const BlockSource world = [ladder = posed(named("ladder"), {Face::South})](const BlockPos& pos) {
    if (pos.y < 10 || (pos.z < 0 && pos.y < 20)) return Block::Stone;
    return pos.z == 0 && pos.y < 20 ? ladder : Block::Air;
  };
  for (const Action up : {Forward, Jump}) {
    Player player = standingOn(world);
    hold(player, world, {up}, 2);
    EXPECT_NEAR(player.body().feet.y, 16, 0.1);
    hold(player, world, {Sneak}, 1);
    EXPECT_NEAR(player.body().feet.y, 16, 0.1);
    hold(player, world, {}, 1);
    EXPECT_NEAR(player.body().feet.y, 14, 0.1);
    hold(player, world, {Forward}, 3);
    EXPECT_EQ(player.body().feet.y, 20);
    EXPECT_LT(player.body().feet.z, -1);
  }
}

TEST(Player, SwimsUpAndClimbsOutOntoABankAboveTheWater) {
  for (const Block fluid : {Block::Water, Block::Lava}) {
    const BlockSource world = [fluid](const BlockPos& pos) {
      if (pos.y < 10 || (pos.z < -3 && pos.y < 21)) return Block::Stone;
      return pos.y < 20 ? fluid : Block::Air;
    };
    Player player = standingOn(world);
    hold(player, world, {Forward, Jump}, 6);
    hold(player, world, {}, 1);
    EXPECT_EQ(player.body().feet.y, 21);
  }
}

TEST(Player, FlightPassesThroughBlocksAndBecomesVeryFast) {
  Player player;
  player.setFlying(plain(), true);
  player.moveTo(plain(), {0, 3, 0});
  hold(player, plain(), {Forward, Sprint}, 8);
  EXPECT_EQ(player.body().feet.y, 3);
  EXPECT_GT(glm::length(player.velocity()), 500);
}

RC_GTEST_PROP(Player, NeverOverlapsABlockOutsideFlight, (std::uint64_t seed)) {
  const BlockSource world = [seed](const BlockPos& pos) {
    if (pos.y >= 48) return Block::Air;
    const std::uint64_t roll = hashOf(seed, pos.x, pos.y, pos.z);
    return roll % 5 == 0 ? anyBlock(roll / 5) : jumble(seed, pos);
  };
  const double far = *rc::gen::element(0.0, -1e7, kWorldReach - 10.0);
  Player player;
  for (int move = 0; move < 40; ++move) {
    const auto chance = [&](int n, int range) {
      return static_cast<int>(hashOf(seed, move, n) % range);
    };
    if (move == 0 || chance(0, 8) == 0)
      player.moveTo(world,
                    {far + chance(1, 200) * 0.1, chance(2, 900) * 0.1, chance(3, 200) * 0.1});
    if (chance(4, 4) == 0) player.setFlying(world, !player.flying());
    player.look.yaw = chance(5, 360);
    Actions held;
    for (const Action action : {Forward, Left, Jump, Sneak, Sprint})
      held.set(action, chance(6 + static_cast<int>(action), 2) == 0);
    for (int tick = 0; tick < 20; ++tick) {
      RC_ASSERT(player.flying() || !overlapsSolid(world, player.body()));
      player.tick(world, held);
    }
  }
}

/// A game whose player stands in the middle of a floor in the sky, at `feet`.
class Aloft : public testing::Test {
 protected:
  void standAt(const BlockPos& feet) {
    build(game.terrain(), {feet - BlockPos{4, 1, 4}, feet + BlockPos{4, -1, 4}}, Block::Stone);
    game.moveTo({feet.x + 0.5, feet.y, feet.z + 0.5});
    game.advance(0.1, {});
  }
  void press(Action action, Look look) {
    game.face(look);
    game.advance(kTick, {.pressed = {action}});
  }
  glm::dvec3 feet() const { return game.player().body().feet; }

  Game game{{.seed = Seed{5}, .at = Position{0, kAloft, 0}}};
};

TEST_F(Aloft, ALongFallInHalfSecondFramesLandsOnAThinFloor) {
  standAt({0, kAloft, 0});
  game.moveTo({0.5, kAloft + 250, 0.5});
  for (int frame = 0; frame < 20; ++frame) game.advance(0.5, {});
  EXPECT_EQ(feet().y, kAloft);
}

TEST_F(Aloft, JumpHeightIsTheSameAtAnyFrameRate) {
  for (const int rate : {10, 60, 240}) {
    standAt({rate * 20, kAloft, 0});
    double highest = 0;
    for (int n = 0; n < rate; ++n) {
      game.advance(1.0 / rate, {.held = n < rate / 10 ? Actions{Jump} : Actions{}});
      highest = std::max(highest, feet().y - kAloft);
    }
    EXPECT_NEAR(highest, Player::kJumpHeight, 0.01) << rate;
  }
}

TEST_F(Aloft, EditsLandInTheRightCellAtNegativeBorders) {
  for (const int at : {-1, -16, -17, -32, -33, -10'000'001}) {
    standAt({at, kAloft, at + 2});
    const Look down{0, -39};  // At the middle of the floor, two blocks north.
    press(Place, down);
    EXPECT_EQ(game.terrain().at({at, kAloft, at}), game.hotbar().held()) << at;
    press(Break, down);
    EXPECT_EQ(game.terrain().at({at, kAloft, at}), Block::Air) << at;
    press(Break, down);
    EXPECT_EQ(game.terrain().at({at, kAloft - 1, at}), Block::Air) << at;
    EXPECT_EQ(game.terrain().at({at + 1, kAloft - 1, at}), Block::Stone) << at;
  }
}

TEST_F(Aloft, ABlockCannotBePlacedInsideThePlayer) {
  standAt({0, kAloft, 0});
  press(Place, {0, -90});
  EXPECT_EQ(game.terrain().at({0, kAloft, 0}), Block::Air);
}

TEST_F(Aloft, HandsReachEightBlocksAndTheTeleportTwoHundred) {
  standAt({0, kAloft, 0});
  for (const auto& [distance, hands, teleport] :
       {std::tuple{201, false, false}, {199, false, true}, {9, false, true}, {8, true, true}}) {
    game.moveTo({0.5, kAloft, 0.5});
    game.terrain().apply({{{0, kAloft + 1, -distance}, Block::Obsidian}});
    press(Pick, {});
    EXPECT_EQ(game.hotbar().held() == Block::Obsidian, hands) << distance;
    press(Teleport, {});
    EXPECT_EQ(feet() == glm::dvec3(0.5, kAloft + 2, 0.5 - distance), teleport) << distance;
  }
}

TEST_F(Aloft, APlantGoesWithTheBlockBeneathIt) {
  standAt({0, kAloft, 0});
  build(game.terrain(), {{0, kAloft + 1, -3}, {0, kAloft + 1, -3}}, Block::Sand);
  build(game.terrain(), {{0, kAloft + 2, -3}, {0, kAloft + 3, -3}}, Block::Reeds);
  press(Break, {});
  EXPECT_EQ(game.terrain().at({0, kAloft + 3, -3}), Block::Air);
}

TEST(Game, ThePlayerStartsFreeWhereverTheyAsk) {
  for (const std::optional<Position>& at :
       {std::optional<Position>{}, {{-700.2, {}, 90}}, {{3, 5, 3}}, {{kWorldReach + 1, {}, 0}}}) {
    Game game{{.seed = Seed{8}, .at = at}};
    EXPECT_FALSE(overlapsSolid([&](const BlockPos& pos) { return game.terrain().at(pos); },
                               game.player().body()));
  }
}

TEST(Notation, ReadsWhatPeopleTypeAndRefusesTheRest) {
  EXPECT_EQ(positionFrom("-5, 140 ,+3.25").x, -4.5);
  EXPECT_EQ(positionFrom("-5, 140 ,+3.25").z, 3.25);
  EXPECT_FALSE(positionFrom("1,2").y);
  EXPECT_EQ(boxFrom("5,9,-1:0,0,3").min, BlockPos(0, 0, -1));
  EXPECT_EQ(timeFrom("6:30").hours, 6.5);
  EXPECT_EQ(timeFrom("24:00").hours, 0);
  EXPECT_EQ(sizeFrom("640X480"), glm::ivec2(640, 480));
  for (const char* text : {"", "1", "1,2,3,4", "a,b", "1,nan,1", "4e7,0", "0,-1,0"})
    EXPECT_THROW(positionFrom(text), UsageError) << text;
  for (const char* text : {"12", "12:60", "24:01", "-1:30", "1:2:3"})
    EXPECT_THROW(timeFrom(text), UsageError) << text;
  EXPECT_THROW(boxFrom("0,0,0:1,512,1"), UsageError);
  EXPECT_THROW(lookFrom("0,91"), UsageError);
  EXPECT_THROW(sizeFrom("0x10"), UsageError);
}

}  // namespace
}  // namespace farfell
