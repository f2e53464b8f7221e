#include "game/ropes.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include <glm/geometric.hpp>

#include "core/hash.h"
#include "game/player.h"
#include "game/rope_figures.h"
#include "support/blocks.h"
#include "terrain/terrain.h"

namespace farfell {
namespace {

using enum Action;
using enum RopePosture;

/// Empty chunks, four each way from the origin, with a floor whose top is at Y = 10.
class RopeYard : public testing::Test {
 protected:
  RopeYard() {
    for (const ChunkPos pos : chunksUnder(BlockBox{}.grown(127)))
      terrain.adopt({pos, {}, {{std::make_shared<const Chunk>()}}});
    put({{-16, 9, -63}, {15, 9, 15}}, Block::Stone);
    player.moveTo(world, {0.5, 10, 5.5});
  }

  void put(const BlockBox& box, Block block) {
    ChangeSet changes;
    box.forEach([&](const BlockPos& pos) { changes.push_back({pos, block}); });
    terrain.apply(changes);
    ropes.disturb(box);
  }
  /// Adds a rope, and the blocks that hold it.
  void tie(const RopeAnchor& from, const std::optional<RopeAnchor>& to, double length) {
    for (const BlockPos& pos : {from.block, to.value_or(from).block}) put({pos, pos}, Block::Stone);
    plans.push_back({from, to, length});
    ropes.follow(plans);
  }
  void string(const RopeAnchor& from, const RopeAnchor& to) {
    tie(from, to, lengthBetween(from, to));
  }
  /// Cliffs up to Y = 30, south of Z = 0 and north of Z = -20.
  void raiseCliffs() {
    put({{-3, 10, 0}, {3, 29, 8}}, Block::Stone);
    put({{-3, 10, -40}, {3, 29, -21}}, Block::Stone);
    player.moveTo(world, {0.5, 30, 2.5});
  }
  void hold(Actions held, double seconds) {
    for (int n = 0; n < std::lround(seconds / kTick); ++n) {
      ropes.tick(terrain, player.eye(), {});
      player.tick(world, held, &ropes);
      ASSERT_FALSE(overlapsSolid(world, player.body()));
    }
  }
  /// Returns whether it came about within 15 seconds.
  bool holdUntil(Actions held, const std::function<bool()>& done) {
    for (int n = 0; n < 900 && !done(); ++n) hold(held, kTick);
    return done();
  }
  bool holdUntil(Actions held, std::optional<RopePosture> posture) {
    return holdUntil(held, [&] { return player.ropePosture() == posture; });
  }
  bool reachesFarCliff() {
    return holdUntil({Forward}, [&] { return feet().z < -22; }) && feet().y >= 30;
  }
  glm::dvec3 feet() const { return player.body().feet; }
  const Rope& nearest() const { return *ropes.inSight().front()->rope; }

  Terrain terrain{Seed{1}};
  BlockSource world = [this](const BlockPos& pos) { return terrain.peek(pos); };
  std::vector<RopePlan> plans;
  Ropes ropes;
  Player player;
};

TEST_F(RopeYard, ARopeFallsWithItsAnchorAndHangsAgainWhenThatIsBack) {
  const BlockPos anchor{8, 30, 0};
  tie({anchor}, {}, 8);
  hold({}, 1);
  EXPECT_NEAR(nearest().bounds().low.y, 22, 0.2);
  put({anchor, anchor}, Block::Air);
  hold({}, 8);
  EXPECT_LT(nearest().bounds().high.y, 11);
  EXPECT_TRUE(nearest().isAsleep());
  put({anchor, anchor}, Block::Stone);
  hold({}, kTick);
  EXPECT_NEAR(nearest().bounds().high.y, 30, 0.01);
}

TEST_F(RopeYard, RopesWhoseAnchorsWentEarlierAreLaidAsTheyFell) {
  plans = {{{{0, 30, 0}}, {{{0, 30, -8}}}, 10}};
  EXPECT_LT(restingCurve(plans[0], terrain).front().y, 10.2);
  put({{0, 30, -8}, {0, 30, -8}}, Block::Stone);
  EXPECT_LT(glm::distance(restingCurve(plans[0], terrain).front(), {0.5, 20, -7.5}), 0.1);
}

TEST_F(RopeYard, ARopeKeepsItsMotionWhileOthersComeAndGo) {
  tie({{-8, 30, 0}}, {}, 8);
  tie({{4, 20, 0}}, {}, 8);
  hold({}, 1);
  const RopeId id = ropes.inSight().front()->id;
  const std::vector<glm::dvec3> before = nearest().points();
  plans.erase(plans.begin());
  ropes.follow(plans);
  EXPECT_EQ(ropes.find(id)->rope->points(), before);
}

TEST_F(RopeYard, OnlyTheNearestFeelTheWindAndNoChunkIsLoaded) {
  for (int n = 0; n < 200; ++n) plans.push_back({{{n % 10 - 5, 40, n / 10 * -2}}, {}, 15.5});
  plans.push_back({{{0, 300, 150}}});
  plans.push_back({{{0, 40, 100'000}}});
  put({{-5, 40, -40}, {5, 40, 0}}, Block::Glass);
  ropes.follow(plans);
  const std::size_t chunks = terrain.chunkCount();
  hold({}, 3);
  EXPECT_EQ(std::ranges::count(ropes.inSight(), true, &Ropes::Strand::moved), 20);
  EXPECT_EQ(terrain.chunkCount(), chunks);
}

TEST_F(RopeYard, PausedRopesMoveOneStepAtATime) {
  tie({{8, 30, 0}}, {}, 8);
  hold({}, 1);
  ropes.study.paused = true;
  const std::uint64_t edition = ropes.inSight().front()->edition;
  hold({}, 1);
  ropes.step(terrain, player.eye(), {});
  hold({}, 1);
  EXPECT_EQ(ropes.inSight().front()->edition, edition + 1);
}

TEST_F(RopeYard, AimFindsTheNearestRopeInReach) {
  tie({{0, 20, -6}}, {}, 8);
  tie({{0, 20, -3}}, {}, 8);
  ropes.survey(terrain, {});
  const Ray north{{0.5, 15.2, 0.5}};
  EXPECT_EQ(ropes.aimedAt(north, 8).value().index, 1);
  EXPECT_NEAR(ropes.aimedAt(north, 8).value().distance, 2.93, 0.01);
  EXPECT_FALSE(ropes.aimedAt(north, 2.5));
  EXPECT_FALSE(ropes.aimedAt({{1, 15, 0.5}}, 8));
  EXPECT_FALSE(ropes.aimedAt({north.origin, {0, 0, 1}}, 8));
}

TEST_F(RopeYard, ThePlayerWalksIntoARopeAndClimbsItOntoTheCliff) {
  put({{-3, 10, -9}, {3, 24, -1}}, Block::Stone);
  tie({{0, 24, -1}, Face::South}, {}, 14);
  ASSERT_TRUE(holdUntil({Forward}, Climbing));
  player.look.pitch = 45;
  hold({Forward}, 2);
  EXPECT_NEAR(feet().y, 16.2, 0.5);
  hold({Back}, 0.7);
  hold({}, 2);
  EXPECT_NEAR(feet().y, 14.5, 0.7);
  EXPECT_TRUE(holdUntil({Forward}, [&] { return player.grounded(); }));
  EXPECT_EQ(feet().y, 25);
}

TEST_F(RopeYard, ThePlayerClimbsOverTheLipThatARopeIsDrapedOn) {
  put({{-3, 10, -9}, {3, 24, -1}}, Block::Stone);
  tie({{0, 24, -1}, Face::Up}, {}, 16);
  hold({}, 2);
  const glm::dvec3 tail = nearest().pointAt(13);
  player.moveTo(world, {tail.x, 10, tail.z + 2});
  ASSERT_TRUE(holdUntil({Forward}, Climbing));
  player.look.pitch = 45;
  EXPECT_TRUE(holdUntil({Forward}, [&] { return player.grounded() && feet().y == 25; }));
}

TEST_F(RopeYard, ThePlayerSlidesDownARopeAndStepsOff) {
  tie({{0, 40, 0}}, {}, 34);
  player.moveTo(world, {0.5, 36, 0.8});
  ASSERT_TRUE(holdUntil({}, Climbing));
  EXPECT_TRUE(holdUntil({Sneak}, std::nullopt));
  EXPECT_EQ(feet().y, 10);
}

TEST_F(RopeYard, ThePlayerPumpsASwingAndKeepsItsSpeedOnLettingGo) {
  tie({{0, 25, 0}}, {}, 10);
  player.moveTo(world, {0.5, 14.5, 0.8});
  ASSERT_TRUE(holdUntil({}, Climbing));
  for (int n = 0; n < 600; ++n) hold({player.velocity().z <= 0 ? Forward : Back}, kTick);
  ASSERT_TRUE(holdUntil({}, [&] { return player.velocity().z < -8; }));
  const double speed = player.velocity().z;
  hold({Jump}, 0.3);
  EXPECT_EQ(player.ropePosture(), std::nullopt);
  EXPECT_EQ(player.velocity().z, speed);
}

TEST_F(RopeYard, ThePlayerWalksOverABridgeWhichSagsBeneathThem) {
  raiseCliffs();
  string({{0, 29, 0}, Face::North}, {{0, 29, -21}, Face::South});
  for (const int x : {-1, 1}) string({{x, 30, 0}, Face::North}, {{x, 30, -21}, Face::South});
  ASSERT_TRUE(holdUntil({Forward}, Standing));
  const double unladen = restingCurve(plans[0], terrain)[19].y;
  ASSERT_TRUE(holdUntil({Forward}, [&] { return feet().z < -9; }));
  hold({}, 3);
  EXPECT_LT(feet().y, unladen);
  EXPECT_GT(feet().y, unladen - 0.6);
  hold({Jump}, 0.2);
  EXPECT_TRUE(holdUntil({}, Standing));
  EXPECT_TRUE(reachesFarCliff());
}

TEST_F(RopeYard, ThePlayerCrossesABridgeThatIsTiedOnTopOfTheCliffs) {
  raiseCliffs();
  string({{0, 29, 1}, Face::Up}, {{0, 29, -22}, Face::Up});
  EXPECT_TRUE(reachesFarCliff());
  EXPECT_TRUE(holdUntil({Back}, [&] { return feet().z > 2; }));
  EXPECT_EQ(feet().y, 30);
}

TEST_F(RopeYard, ThePlayerCrossesHandOverHandAndHaulsThemselvesUp) {
  raiseCliffs();
  string({{0, 29, 0}, Face::North}, {{0, 29, -21}, Face::South});
  player.moveTo(world, {0.5, 26, -9});
  ASSERT_TRUE(holdUntil({}, Hanging));
  EXPECT_TRUE(reachesFarCliff());
}

TEST_F(RopeYard, ThePlayerZipsDownASlopingRopeAndCanBrake) {
  put({{-3, 10, 0}, {3, 29, 8}}, Block::Stone);
  player.moveTo(world, {0.5, 30, 2.5});
  string({{0, 29, 0}, Face::North}, {{0, 11, -55}, Face::South});
  ASSERT_TRUE(holdUntil({Forward}, Hanging));
  hold({}, 1.2);
  EXPECT_LT(player.velocity().z, -9);
  hold({Sneak}, 3);
  EXPECT_LT(std::abs(player.velocity().z), 1);
  EXPECT_TRUE(holdUntil({}, std::nullopt));
  EXPECT_LT(feet().z, -30);
  EXPECT_EQ(feet().y, 10);
}

TEST_F(RopeYard, TheLongestZipLineIsASmoothRide) {
  string({{0, 70, 0}, Face::North}, {{0, 30, -118}, Face::South});
  player.moveTo(world, {0.5, 68, -2});
  ASSERT_TRUE(holdUntil({}, Hanging));
  hold({}, 1);
  double worstJolt = 0;
  for (glm::dvec3 last{0}; feet().z > -100 && player.velocity().z < -1;) {
    const glm::dvec3 before = player.eye();
    hold({}, kTick);
    const glm::dvec3 move = player.eye() - before;
    if (last != glm::dvec3{0}) worstJolt = std::max(worstJolt, glm::distance(move, last));
    last = move;
  }
  EXPECT_LT(feet().z, -100);
  EXPECT_LT(worstJolt, 0.02);
}

TEST_F(RopeYard, ThePlayerFallsWithARopeThatIsTakenAway) {
  tie({{0, 40, 0}}, {}, 10);
  player.moveTo(world, {0.5, 34, 0.8});
  ASSERT_TRUE(holdUntil({}, Climbing));
  ropes.follow({});
  hold({}, 2);
  EXPECT_EQ(feet().y, 10);
}

TEST_F(RopeYard, NoRideEndsInsideABlockOrOutrunsAFall) {
  BlockBox{{-8, 10, -8}, {8, 30, 8}}.forEach([&](const BlockPos& pos) {
    if (const std::uint64_t roll = hashOf(1, pos.x, pos.y, pos.z); roll % 25 == 0)
      terrain.apply({{pos, anyBlock(roll / 25)}});
  });
  for (int n = -6; n <= 6; n += 3) {
    tie({{n, 30, n}}, {}, 22);
    string({{-9, 22, n}, Face::East}, {{9, 22 + n, -n}, Face::West});
  }
  int rides = 0;
  for (int move = 0; move < 120; ++move) {
    const auto chance = [&](int n, int range) {
      return static_cast<int>(hashOf(2, move, n) % range);
    };
    if (!player.ropePosture())
      player.moveTo(world, ropes.inSight().empty()
                               ? feet()
                               : ropes.inSight()[chance(0, 10)]->rope->pointAt(chance(1, 18)));
    player.look = {chance(2, 360) * 1.0, chance(3, 120) - 60.0};
    Actions held;
    for (const Action action : {Forward, Left, Sneak, Jump})
      held.set(action, chance(4 + static_cast<int>(action), action == Forward ? 2 : 6) == 0);
    hold(held, 0.4);
    rides += player.ropePosture() ? 1 : 0;
    ASSERT_LT(glm::length(player.velocity()), 40);
  }
  EXPECT_GT(rides, 40);
}

TEST_F(RopeYard, FiguresTakeTheLightAroundThemAndAreSweptOnlyWhenItChanges) {
  put({{-20, 20, -20}, {20, 20, 20}}, Block::Stone);
  tie({{0, 20, 0}}, {}, 6);
  hold({}, 2);
  RopeFigures figures{terrain};
  const auto figure = [&](double share) { return *figures.gather(ropes, player.eye(), share)[0]; };
  const RopeFigure dark = figure(0.2);
  EXPECT_EQ(dark.mesh.vertices.back().light, glm::vec4(0));
  hold({}, 1);
  EXPECT_EQ(figure(0.7).edition, dark.edition);
  put({{0, 10, 0}, {0, 10, 0}}, Block::RedLamp);
  EXPECT_NEAR(figure(0.7).mesh.vertices.back().light.r * kMaxLight, 11.6, 0.1);
}

}  // namespace
}  // namespace farfell
