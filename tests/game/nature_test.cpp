#include <gtest/gtest.h>

#include <set>

#include "game/wildlife.h"
#include "support/building.h"

namespace farfell {
namespace {

using Kinds = std::set<Mote::Kind>;

TEST(Weather, WhatFallsDependsOnThePlace) {
  const auto at = [](Biome biome, double height) {
    return weatherAt(Forecast::Rain, {}, {}, biome, height);
  };
  EXPECT_EQ(at(Biome::Meadow, 140).rain, 1);
  EXPECT_EQ(at(Biome::Tundra, 140).snow, 1);
  EXPECT_EQ(at(Biome::Mountains, 420).snow, 1);
  EXPECT_EQ(at(Biome::Ashlands, 140).ash, 1);
  EXPECT_EQ(at(Biome::Desert, 140).rain, 0);
  EXPECT_EQ(at(Biome::Meadow, kCloudTop).snow, 0);
}

TEST(Weather, ChangesByItselfWithoutJumpsAfterAClearFirstDay) {
  int wet = 0;
  Weather before;
  constexpr int kSteps = 20'000;
  for (int n = 0; n < kSteps; ++n) {
    const TimeOfDay time = TimeOfDay{0}.after(n * 0.05);
    const Weather now = weatherAt(Forecast::Changing, Seed{9}, time, Biome::Meadow, 140);
    ASSERT_LT(std::abs(now.gloom - before.gloom), 0.15);
    ASSERT_TRUE(time.day > 0 || now.gloom == 0);
    wet += now.rain > 0.5 ? 1 : 0;
    before = now;
  }
  EXPECT_GT(wet, kSteps / 20);
  EXPECT_LT(wet, kSteps / 4);
}

TEST(Wildlife, LivesByBiomeAndHour) {
  Game game{{.seed = Seed{2}, .flying = true}};
  const auto seenIn = [&](Biome biome, double hours, int spread = 60) {
    const BlockPos feet = game.terrain().generator().locate(biome, {}).value().feet;
    game.setTime({hours});
    std::vector<Mote> motes;
    for (const int step : {-spread, 0, spread}) {
      game.moveTo({feet.x + step + 0.5, {}, feet.z + 0.5});
      Wildlife{}.gather(game, 1, motes);
    }
    Kinds kinds;
    for (const Mote& mote : motes) kinds.insert(mote.kind);
    return kinds;
  };
  using enum Mote::Kind;
  const Kinds day = seenIn(Biome::Meadow, 12);
  EXPECT_TRUE(day.contains(Bird) && day.contains(Butterfly) && !day.contains(Firefly));
  const Kinds night = seenIn(Biome::Forest, 0);
  EXPECT_TRUE(night.contains(Firefly) && !night.contains(Bird) && !night.contains(Butterfly));
  EXPECT_TRUE(seenIn(Biome::Ocean, 12).contains(Fish));
  EXPECT_FALSE(seenIn(Biome::Tundra, 12, 0).contains(Butterfly));
}

TEST(Debris, FliesFromABrokenBlockAndSettlesOnTheFloor) {
  Game game{{.at = Position{0, kAloft, 0}, .look = Look{}, .flying = true}};
  build(game.terrain(), {{-9, kAloft - 1, -9}, {9, kAloft - 1, 9}}, Block::Stone);
  game.terrain().apply({{{0, kAloft + 1, -3}, Block::Bricks}});
  game.advance(0.7, {.pressed = {Action::Break}});
  std::vector<Mote> chips;
  game.debris().gather(chips);
  ASSERT_FALSE(chips.empty());
  for (const Mote& chip : chips)
    EXPECT_TRUE(chip.block == Block::Bricks && chip.position.y > kAloft);
  game.advance(1, {});
  chips.clear();
  game.debris().gather(chips);
  EXPECT_TRUE(chips.empty());
}

}  // namespace
}  // namespace farfell
