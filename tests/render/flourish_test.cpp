#include "render/stage.h"

namespace farfell {
namespace {

/// The flourishes of `high` over a short view, on a floor of snow in the sky.
class Studio : public Stage {
 protected:
  void SetUp() override {
    quality.levels = Quality::of(Preset::High).levels;
    quality.view = quality.detail = 48;
    set(Flourish::Clouds, Level::Off);
    set(Flourish::Wildlife, Level::Off);
    set(Flourish::Shadows, Level::Simple);
    size = {320, 180};
    put({{-30, kAloft - 3, -30}, {30, kAloft - 1, 30}}, Block::SnowBlock);
  }
  void set(Flourish flourish, Level level) {
    quality.levels[static_cast<int>(flourish)] = level;
    if (view) view->setQuality(quality);
  }
  /// The brightness of the floor at a place, seen from straight above.
  int floorAt(double x, double z) {
    return meanOf(middleOf(shoot({x, kAloft + 1, z}, {0, -90}), 0.2)).value();
  }
};

TEST_F(Studio, APillarsShadowFallsAwayFromTheSun) {
  put({{-1, kAloft, -1}, {0, kAloft + 9, 0}}, Block::Stone);
  for (const Level level : {Level::Simple, Level::Full}) {
    set(Flourish::Shadows, level);
    for (const double hours : {9.0, 15.0}) {
      game.setTime({hours});
      const glm::dvec3 toSun = Daylight{{hours}, 0}.toSun * 7.F;
      EXPECT_LT(floorAt(-toSun.x, -toSun.z) + 20, floorAt(toSun.x, toSun.z)) << hours;
    }
  }
}

TEST_F(Studio, ARopeCastsAShadow) {
  const BlockPos anchor{0, kAloft + 12, 0};
  put({anchor, anchor}, Block::Glass);
  game.ropes().follow(std::vector<RopePlan>{{{anchor}, {}, 11, {.thickness = 0.8}}});
  set(Flourish::Shadows, Level::Full);
  game.setTime({9});
  const glm::dvec3 toSun = Daylight{{9}, 0}.toSun * 7.F;
  EXPECT_LT(floorAt(0.5 - toSun.x, 0.5 - toSun.z) + 20, floorAt(0.5 + toSun.x, 0.5 + toSun.z));
}

TEST_F(Studio, ASealedCaveIsEquallyDarkAtNoonAndMidnight) {
  put({{-5, kAloft, -5}, {5, kAloft + 6, 5}}, Block::Calcite);
  put({{-4, kAloft, -4}, {4, kAloft + 5, 4}}, Block::Air);
  const QImage noon = shoot({1, kAloft + 2, 2}, {30, 10});
  game.setTime({0});
  EXPECT_EQ(difference(noon, shoot({1, kAloft + 2, 2}, {30, 10}), 0), 0);
  EXPECT_LT(meanOf(noon).value(), 50);
}

TEST_F(Studio, ARedTowerAppearsInTheWaterThatFoamsAtItsShore) {
  put({{-12, kAloft - 3, -12}, {12, kAloft - 3, 12}}, Block::Deepslate);
  put({{-12, kAloft - 2, -12}, {12, kAloft - 1, 12}}, Block::Water);
  const auto rednessOfWater = [&] {
    const QColor mean = meanOf(shoot({0, kAloft + 1.5, 8}, {}).copy(153, 105, 14, 16));
    return mean.red() - mean.blue();
  };
  const int without = rednessOfWater();
  put({{-3, kAloft, -16}, {2, kAloft + 14, -14}}, Block::RedTerracotta);
  EXPECT_GT(rednessOfWater(), without + 40);

  const auto water = [&](double x) {
    return meanOf(middleOf(shoot({x, kAloft + 1, 0}, {0, -90}), 0.2));
  };
  EXPECT_GT(water(12.85).red(), water(5).red() + 30);
}

TEST_F(Studio, WavesOpenNoGaps) {
  put({{-20, kAloft - 3, -20}, {20, kAloft - 3, 20}}, Block::RedTerracotta);
  put({{-20, kAloft - 2, -20}, {20, kAloft - 1, 20}}, Block::Water);
  set(Flourish::AntiAliasing, Level::Off);
  Frame frame = frameFrom({0.3, kAloft + 2, 0.2}, {40, -60});
  const QImage first = shoot(frame);
  for (frame.seconds = 0; frame.seconds < 4; frame.seconds += 0.9)
    EXPECT_EQ(shareOf(shoot(frame), [](QColor c) { return c.red() > c.blue() + 90; }), 0);
  EXPECT_GT(difference(first, shoot(frame)), 0.02);
}

TEST_F(Studio, ItRainsOutdoorsButNotUnderARoof) {
  put({{-30, kAloft - 1, -30}, {30, kAloft - 1, 30}}, Block::Blackstone);
  for (const bool rich : {true, false}) {
    if (!rich)
      view->setQuality(
          quality = {.view = 48, .detail = 48, .levels = Quality::of(Preset::Low).levels});
    const auto drops = [&](Block roof) {
      put({{-30, kAloft + 5, -30}, {30, kAloft + 5, 30}}, roof);
      game.setForecast(Forecast::Rain);
      Frame frame = frameFrom({0, kAloft + 4.5, 0}, {0, -50});
      frame.weather = {.gloom = 1, .rain = 1};
      Frame dry = frame;
      dry.roofs = nullptr;
      return difference(shoot(frame), shoot(dry), 3);
    };
    EXPECT_GT(drops(Block::Air), 0.002) << rich;
    EXPECT_EQ(drops(Block::Glass), 0) << rich;
  }
}

TEST_F(Studio, LampsBloomAndColourTheSnowUnderEveryEffect) {
  put({{-2, kAloft, -4}, {-2, kAloft, -4}}, Block::RedLamp);
  put({{9, kAloft - 1, -9}, {12, kAloft - 1, 0}}, Block::Water);
  game.setTime({0});
  Frame frame = frameFrom({0, kAloft + 2, 0}, {0, -20});
  const QImage plain = shoot(frame);
  EXPECT_GT(meanOf(plain.copy(90, 110, 60, 30)).red(),
            meanOf(plain.copy(90, 110, 60, 30)).blue() + 50);
  for (std::size_t n = 1; n < kEffects.size(); ++n) {
    frame.effect = static_cast<Effect>(n);
    EXPECT_GT(difference(shoot(frame), plain), 0.05) << n;
  }
  set(Flourish::Bloom, Level::Off);
  EXPECT_GT(difference(shoot({0, kAloft + 2, 0}, {0, -20}), plain, 3), 0.002);
}

TEST_F(Studio, CloudsAreOverheadFromBelowAndUnderfootFromAbove) {
  game.setForecast(Forecast::Overcast);
  for (const Level level : {Level::Simple, Level::Full}) {
    for (const auto& [height, pitch] : {std::pair{510.0, 1}, {1000.0, -1}}) {
      const auto picture = [&, height = height](Level clouds, double look) {
        set(Flourish::Clouds, clouds);
        return shoot({0, height, 0}, {0, look});
      };
      EXPECT_GT(difference(picture(level, pitch * 60), picture(Level::Off, pitch * 60)), 0.3);
      EXPECT_EQ(difference(picture(level, pitch * -60), picture(Level::Off, pitch * -60), 70), 0);
    }
  }
}

}  // namespace
}  // namespace farfell
