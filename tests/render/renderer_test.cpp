#include "render/stage.h"

namespace farfell {
namespace {

bool isRed(QColor colour) {
  return colour.red() > colour.green() + 25 && colour.red() > colour.blue() + 10;
}

TEST_F(Stage, ASealedRoomHasNoPinholes) {
  // Long quads meet short ones wherever the wall changes block, and across four chunks.
  const BlockBox room{{-21, kAloft, -19}, {23, kAloft + 12, 22}};
  put(room, Block::Blackstone);
  for (int n = -18; n < 20; n += 3)
    put({{n, kAloft, -19}, {n, kAloft + 12, n % 7 + 14}}, Block::Deepslate);
  put({room.min + 1, room.max - 1}, Block::Air);
  size = {960, 540};
  for (int n = 0; n < 24; ++n) {
    Frame frame =
        frameFrom({3.3 - n * 0.7, kAloft + 2 + n * 0.37, n * 0.6}, {n * 47.0, n * 7.0 - 80});
    frame.inspection.caveCulling = false;  // Or there would be no sky behind the walls.
    EXPECT_EQ(shareOf(shoot(frame), [](QColor colour) { return colour.value() > 50; }), 0) << n;
  }
}

TEST_F(Stage, DistantMipmapsKeepTheirOwnColour) {
  for (const Block block : {Block::RedTerracotta, Block::SnowBlock, Block::MossBlock}) {
    put({{-12, kAloft, 0}, {12, kAloft + 15, 0}}, block);
    const QColor near = meanOf(middleOf(shoot({0, kAloft + 8, 7}, {}), 0.5));
    const QImage far = middleOf(shoot({0, kAloft + 8, 62}, {}), 0.08);
    EXPECT_EQ(shareOf(far,
                      [&](QColor colour) {
                        return std::abs(colour.red() - colour.green() - near.red() + near.green()) >
                               12;
                      }),
              0)
        << typeOf(block).name;
  }
}

TEST_F(Stage, WaterShowsBehindGlassAcrossAChunkBorderFromBothSides) {
  for (const int side : {1, -1}) {
    const int x = side * 300;
    const auto wall = [&](int depth, Block block) {  // Depth 0 and 1 are in different chunks.
      const int z = side > 0 ? -depth : depth - 1;
      put({{x - 6, kAloft, z}, {x + 6, kAloft + 12, z}}, block);
    };
    const auto look = [&] {
      return meanOf(middleOf(shoot({x, kAloft + 6, side * 4}, {side > 0 ? 0.0 : 180.0, 0}), 0.3));
    };
    wall(0, Block::Glass);
    wall(2, Block::Bricks);
    const QColor dry = look();
    wall(1, Block::Water);
    const QColor wet = look();
    wall(0, Block::Air);
    EXPECT_GT(wet.blue() - wet.red(), dry.blue() - dry.red() + 15);
    EXPECT_NE(look(), wet);
  }
}

TEST_F(Stage, ABuildLooksTheSameTenMillionBlocksOut) {
  const auto pictureAt = [&](int x) {
    put({{x - 9, kAloft, x - 9}, {x + 9, kAloft + 9, x - 9}}, Block::Bricks);
    put({{x, kAloft, x - 4}, {x + 1, kAloft + 3, x - 4}}, Block::OakLog);
    return middleOf(shoot({x + 0.137, kAloft + 3.51, x + 0.013}, {7, 9}), 0.4);
  };
  EXPECT_EQ(difference(pictureAt(0), pictureAt(10'000'000), 2), 0);
}

TEST_F(Stage, CullingSavesQuadsAndNeverChangesThePicture) {
  quality.view = 2048;
  const Generator& generator = game.terrain().generator();
  for (const Destination& place : std::initializer_list<Destination>{
           Biome::Forest, Biome::Mountains, Feature::Cave, Feature::Cavern}) {
    const Spot spot = generator.locate(place, {0, 0}).value();
    for (int n = 0; n < 4; ++n) {
      const Frame culled =
          frameFrom(glm::dvec3{spot.feet} + glm::dvec3{0.5, 1.6, 0.5}, {spot.yaw + n * 90, -10});
      Frame whole = culled;
      whole.inspection = {.frustumCulling = false, .facingCulling = false, .caveCulling = false};
      whole.inspection.skipped.set(indexOf(Pass::Occlusion));

      EXPECT_LT(difference(shoot(culled), shoot(whole)), 0.0001) << place.index() << " " << n;
      const OffscreenCanvas canvas{{size}};
      EXPECT_LT(2 * view->draw(culled, canvas.canvas()).quads,
                view->draw(whole, canvas.canvas()).quads);
    }
  }
}

TEST_F(Stage, ATowerShowsFromTwoThousandBlocks) {
  quality = Quality::of(Preset::Low);
  size = {1280, 720};
  const BlockPos foot = game.terrain().generator().locate(Biome::Ocean, {0, 0}).value().feet;
  const auto redPixels = [&] {
    const QImage image = shoot(glm::dvec3{foot} + glm::dvec3{0, 500, 2000}, {0, -12.7});
    return shareOf(image.copy(620, 335, 40, 50), isRed) * 40 * 50;
  };
  const double before = redPixels();
  put({foot, foot + BlockPos{15, 99, 15}}, Block::RedTerracotta);
  put({foot + BlockPos{1, 0, 1}, foot + BlockPos{14, 99, 14}}, Block::Air);
  EXPECT_GT(redPixels() - before, 60);
}

TEST_F(Stage, TheSkyAndTheLightFollowTheSun) {
  quality.levels = {};
  put({{-30, kAloft, -30}, {30, kAloft, 30}}, Block::SnowBlock);
  const auto at = [&](double hours, Look look) {
    game.setTime({hours});
    return shoot({0, kAloft + 3, 0}, look);
  };
  const QColor noon = meanOf(at(12, {0, 50}));
  EXPECT_GT(noon.blue(), noon.red() + 60);
  EXPECT_TRUE(isRed(meanOf(middleOf(at(17.9, {250, 5}), 0.08))));
  EXPECT_GT(middleOf(at(7, {99, 12}), 0.01).pixelColor(1, 1).lightness(), 235);
  EXPECT_GT(meanOf(at(12, {0, -60})).value(), 2 * meanOf(at(0, {0, -60})).value());
  const QImage night = at(0, {0, 50});
  EXPECT_LT(meanOf(night).value(), 50);
  EXPECT_GT(shareOf(night, [](QColor colour) { return colour.red() > 60; }), 0.0005);
}

TEST_F(Stage, EachEffectIsItsOwnAndFluidsBringTheirs) {
  put({{-8, kAloft, -8}, {8, kAloft + 2, 8}}, Block::Bricks);
  Frame frame = frameFrom({0, kAloft + 5, 0}, {30, -20});
  std::vector<QImage> pictures;
  for (std::size_t n = 0; n < kEffects.size(); ++n) {
    frame.effect = static_cast<Effect>(n);
    const QImage picture = shoot(frame);
    for (const QImage& other : pictures) EXPECT_GT(difference(picture, other), 0.05) << n;
    pictures.push_back(picture);
  }
  put({{0, kAloft + 5, 0}, {0, kAloft + 5, 0}}, Block::Lava);
  EXPECT_GT(shareOf(shoot({0.5, kAloft + 5.5, 0.5}, {}), isRed), 0.9);
  put({{0, kAloft + 5, 0}, {0, kAloft + 5, 0}}, Block::Water);
  EXPECT_EQ(frameFrom({0.5, kAloft + 5.5, 0.5}, {}).medium, Block::Water);
  EXPECT_EQ(frameFrom({0.5, kAloft + 5.95, 0.5}, {}).medium, Block::Air);
  EXPECT_EQ(effectsFor(Effect::Toon, Block::Water), (std::vector{Effect::Caustics, Effect::Toon}));
  EXPECT_EQ(effectsFor(Effect::Ripple, Block::Water), std::vector{Effect::Ripple});
}

TEST(Driver, PicksThePresetThatSuitsIt) {
  EXPECT_EQ(Driver{"llvmpipe (LLVM 15.0.6, 256 bits)"}.suitedPreset(), Preset::Low);
  EXPECT_EQ(Driver{"Mesa Intel(R) UHD Graphics 620 (KBL GT2)"}.suitedPreset(), Preset::Medium);
  EXPECT_EQ(Driver{"NVIDIA GeForce RTX 3060/PCIe/SSE2"}.suitedPreset(), Preset::High);
}

}  // namespace
}  // namespace farfell
