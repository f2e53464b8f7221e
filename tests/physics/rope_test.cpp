#include "physics/rope.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include <glm/geometric.hpp>

#include "core/hash.h"
#include "support/blocks.h"

namespace farfell {
namespace {

constexpr double kRadius = 0.07;

Block openAir(const BlockPos& /*pos*/) { return Block::Air; }
Block groundAt10(const BlockPos& pos) { return pos.y < 10 ? Block::Stone : Block::Air; }

/// Numbers that follow from a seed.
struct Dice {
  std::uint64_t state;

  double between(double low, double high) {
    state = scramble(state + 1);
    return low + (high - low) * static_cast<double>(state % 10'000) / 10'000;
  }
  glm::dvec3 within(double reach) {
    return {between(-reach, reach), between(-reach, reach), between(-reach, reach)};
  }
};

void shake(Rope& rope, Dice& dice, double speed) {
  for (int n = 0; n < 4; ++n) rope.fling(dice.between(0, rope.length()), dice.within(speed));
}

/// Returns whether it fell asleep within a minute.
bool settle(Rope& rope, const BlockSource& world) {
  for (int n = 0; n < 3600 && !rope.isAsleep(); ++n) rope.tick(world);
  return rope.isAsleep();
}

RC_GTEST_PROP(Rope, AShakenRopeSettlesOnItsCatenary, (std::uint64_t seed)) {
  // The curve is chosen first, so the test shares no solving with the code.
  Dice dice{seed};
  const double a = dice.between(2, 20);
  const double left = dice.between(-5, 0);
  const double right = left + dice.between(3, 8);
  const glm::dvec3 vertex{*rc::gen::element(0.0, kWorldReach - 20.0), 100, 0.5};
  const auto curve = [&](double x) { return vertex + glm::dvec3{x, a * std::cosh(x / a) - a, 0}; };
  const double length = a * (std::sinh(right / a) - std::sinh(left / a));
  RC_PRE(length > glm::distance(curve(left), curve(right)) * (1 + RopeLie::kLeastSlack));

  Rope rope{strungBetween(openAir, curve(left), curve(right), length, kRadius), {true, true}};
  shake(rope, dice, 10);
  RC_ASSERT(settle(rope, openAir));
  for (const glm::dvec3& point : rope.points()) {
    const double x = point.x - vertex.x;
    // The cosh turns a height above the curve into a distance from it.
    RC_ASSERT(std::hypot((point.y - curve(x).y) / std::cosh(x / a), point.z - vertex.z) < 0.04);
  }
}

RC_GTEST_PROP(Rope, NeverGainsEnergyInStillAirNorEntersABlock, (std::uint64_t seed)) {
  Dice dice{seed};
  const BlockSource world = [seed](const BlockPos& pos) {
    const std::uint64_t roll = hashOf(seed, pos.x, pos.y, pos.z);
    return pos.y < 14 && roll % 4 == 0 ? anyBlock(roll / 4) : groundAt10(pos);
  };
  const glm::dvec3 from{*rc::gen::element(0.5, 20.5 - kWorldReach), 20, 0.5};
  const bool strung = *rc::gen::arbitrary<bool>();
  const double length = dice.between(1, 20);
  Rope rope{strung ? strungBetween(world, from, from + dice.within(5), length, kRadius)
                   : hungFrom(world, from, length, kRadius),
            {true, strung}};
  if (*rc::gen::arbitrary<bool>()) rope.letGo(Rope::End::First);
  shake(rope, dice, 15);

  for (int tick = 0; tick < 200; ++tick) {
    const double before = rope.energy();
    rope.tick(world);
    // The allowance would lift one mass by a thousandth of a block.
    RC_ASSERT(rope.energy() - before < Rope::kGravity * 1e-3);
  }
  for (const glm::dvec3& point : rope.points()) {
    std::vector<Obstacle> boxes;
    addSolidBoxes(world, blockAt(point), boxes);
    for (const Obstacle& box : boxes) RC_ASSERT(glm::clamp(point, box.low, box.high) != point);
  }
}

TEST(Rope, StartsSoNearRestThatItSoonSleepsAndThenReadsNothing) {
  for (const double length : {1.0, 16.0, 128.0}) {
    const glm::dvec3 from{0.5, 300, 0.5};
    const glm::dvec3 to = from + glm::dvec3{0.9, 0.2, 0} * length;
    for (Rope rope : {Rope{hungFrom(openAir, from, length, kRadius), {true, false}},
                      Rope{strungBetween(openAir, from, to, length, kRadius), {true, true}}}) {
      const glm::dvec3 middle = rope.pointAt(length / 2);
      for (int n = 0; n < 180; ++n) rope.tick(openAir);
      ASSERT_TRUE(rope.isAsleep()) << length;
      EXPECT_LT(glm::distance(rope.pointAt(length / 2), middle), 0.03) << length;
      rope.tick(BlockSource{});
    }
  }
}

TEST(Rope, HardlyStretchesUnderALoad) {
  Rope rope{hungFrom(openAir, {0, 100, 0}, 16, kRadius), {true, false}};
  for (int n = 0; n < 300; ++n) rope.tick(openAir, {}, Rope::Load{16, 30});
  EXPECT_LT(rope.pointAt(16).y, 84);
  EXPECT_GT(rope.pointAt(16).y, 83.9);
}

TEST(Rope, LeansWithTheWind) {
  Rope rope{hungFrom(openAir, {0, 100, 0}, 8, kRadius), {true, false}};
  ASSERT_TRUE(settle(rope, openAir));
  for (int n = 0; n < 900; ++n) rope.tick(openAir, {5, 0, 0});
  EXPECT_NEAR(rope.pointAt(8).x, 0.93, 0.05);
}

TEST(Rope, FallsFromAGreatHeightOntoAThinFloorAndSleepsThere) {
  const BlockSource world = [carpet = named("moss_carpet")](const BlockPos& pos) {
    return pos.y == 10 ? carpet : Block::Air;
  };
  Rope rope{hungFrom(world, {0.5, 400, 0.5}, 12, kRadius), {true, false}};
  rope.letGo(Rope::End::First);
  ASSERT_TRUE(settle(rope, world));
  EXPECT_NEAR(rope.bounds().low.y, 10.0625, 1e-6);
  EXPECT_LT(rope.bounds().high.y, 10.7);
}

TEST(Rope, RestsOnAFenceThatIsNarrowerThanItsLinks) {
  const BlockSource world = [fence = named("oak_fence")](const BlockPos& pos) {
    return pos.x == 0 && pos.y == 18 ? fence : Block::Air;
  };
  for (const double shift : {0.0, 0.1, 0.2, 0.3, 0.4}) {
    Rope rope{strungBetween(world, {shift - 5, 20, 0.5}, {shift + 6, 20, 0.5}, 13, kRadius),
              {true, true}};
    EXPECT_TRUE(settle(rope, world));
    EXPECT_LT(rope.nearestTo({0.5, 19, 0.5}, {0.5, 19.1, 0.5}).distance, 0.2) << shift;
  }
}

}  // namespace
}  // namespace farfell
