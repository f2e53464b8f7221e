#include "render/stage.h"

namespace farfell {
namespace {

Block named(const std::string& name) { return blockNamed(name).value(); }

/// A cottage on a lawn in the sky, with a spill of water on one side and of lava on the other.
class Cottage : public Stage {
 protected:
  static constexpr int kFloor = kAloft - 4;

  void SetUp() override {
    quality.view = quality.detail = 48;
    lay({-16, -1, -12}, {20, -1, 20}, "grass_block");
    buildWalls();
    buildRoof();
    buildGarden();
    spill({-8, 0, 8}, Block::Water, 1);
    spill({14, 0, 9}, Block::Lava, 2);
  }

  void lay(const BlockPos& from, const BlockPos& to, Block block) {
    put(BlockBox{from, to}.moved({0, kFloor, 0}), block);
  }
  void lay(const BlockPos& from, const BlockPos& to, const std::string& name) {
    lay(from, to, named(name));
  }
  void lay(const BlockPos& pos, const std::string& name) { lay(pos, pos, name); }

  void buildWalls() {
    lay({0, 0, 0}, {6, 3, 5}, "oak_planks");
    lay({0, 0, 0}, {6, 0, 5}, "cobblestone");
    lay({1, 0, 1}, {5, 3, 4}, "air");
    for (const int x : {0, 6}) {
      lay({x, 3, -1}, {x, 3, 6}, "spruce_log[axis=z]");
      for (const int z : {0, 5}) lay({x, 0, z}, {x, 2, z}, "spruce_log");
    }
    lay({1, 3, 5}, {5, 3, 5}, "spruce_log[axis=x]");
  }
  void buildRoof() {
    for (int step = 0; step < 4; ++step) {
      const int y = 3 + step;
      if (step > 0)
        for (const int z : {0, 5}) lay({step, y, z}, {6 - step, y, z}, "oak_planks");
      lay({step - 1, y, -1}, {step - 1, y, 6}, "brick_stairs[facing=east]");
      lay({7 - step, y, -1}, {7 - step, y, 6}, "brick_stairs[facing=west]");
    }
    lay({3, 7, -1}, {3, 7, 6}, "brick_slab");
  }
  void buildGarden() {
    lay({0, 0, 11}, {7, 0, 11}, "oak_fence");
    lay({7, 0, 7}, {7, 0, 10}, "oak_fence");
    lay({3, 0, 11}, "oak_fence_gate");
    lay({-1, 0, 7}, {-1, 0, 11}, "cobblestone_wall");
    lay({-1, 1, 11}, "lantern");
    lay({7, 1, 11}, "torch");
    lay({2, 0, 7}, {4, 0, 8}, "stone_slab");
    lay({5, 0, 8}, {5, 0, 9}, "moss_carpet");
    lay({9, 0, 5}, {11, 0, 5}, "birch_log[axis=x]");
    lay({1, 0, 9}, "oak_trapdoor");
  }
  void furnish() {
    lay({3, 0, 5}, "oak_door");
    lay({3, 1, 5}, "oak_door[half=top]");
    lay({1, 1, 5}, {1, 2, 5}, "glass_pane");
    lay({5, 1, 5}, {5, 2, 5}, "red_stained_glass_pane");
    lay({6, 1, 2}, {6, 2, 3}, "glass_pane");
    for (const int x : {2, 4}) lay({x, 2, 6}, "torch[facing=south]");
    lay({7, 0, 4}, {7, 2, 4}, "ladder[facing=east]");
    lay({3, 5, 2}, "lantern[half=top]");
  }
  /// From the top of a post, down one side of it and out over the lawn.
  void spill(const BlockPos& foot, Block fluid, int thinning) {
    const auto atLevel = [&](int level) {
      return posed(fluid, {.level = static_cast<std::uint8_t>(level)});
    };
    BlockBox{{-5, 0, 0}, {5, 0, 7}}.forEach([&](const BlockPos& step) {
      const int level = (std::abs(step.x) + step.z) * thinning;
      if (level <= Pose::kThinnest) lay(foot + step, foot + step, atLevel(level));
    });
    lay(foot + BlockPos{-1, 0, -2}, foot + BlockPos{1, 2, -1}, "stone");
    lay(foot, foot + BlockPos{0, 1, 0}, atLevel(Pose::kFalling));
    lay(foot + BlockPos{0, 2, 0}, foot + BlockPos{0, 2, 0}, atLevel(thinning));
    lay(foot + BlockPos{0, 2, -1}, foot + BlockPos{0, 2, -1}, fluid);
  }

  void beRich() {
    quality.levels = Quality::of(Preset::High).levels;
    for (const Flourish off : {Flourish::Clouds, Flourish::Wildlife})
      quality.levels[static_cast<int>(off)] = Level::Off;
    quality.levels[static_cast<int>(Flourish::Shadows)] = Level::Simple;
    if (view) view->setQuality(quality);
  }
  QImage from(const glm::dvec3& eye, Look look) {
    return shoot(eye + glm::dvec3{0, kFloor, 0}, look);
  }
};

TEST_F(Cottage, AnAtticUnderStairsIsAsDarkAtNoonAsAtMidnight) {
  const QImage noon = from({3.5, 2, 1.5}, {160, 35});
  game.setTime({0});
  EXPECT_EQ(difference(noon, from({3.5, 2, 1.5}, {160, 35}), 2), 0);
  EXPECT_LT(meanOf(noon).value(), 50);
}

TEST_F(Cottage, NoCullingChangesThePictureInsideOrOut) {
  furnish();
  for (const auto& [eye, look] : {std::pair{glm::dvec3{9, 4, 15}, Look{-28, -12}},
                                  {{5.3, 1.6, 1.4}, {-140, 8}},
                                  {{14.5, 0.3, 15}, {0, 10}}}) {
    Frame frame = frameFrom(eye + glm::dvec3{0, kFloor, 0}, look);
    const QImage culled = shoot(frame);
    frame.inspection.caveCulling = frame.inspection.facingCulling = false;
    frame.inspection.skipped[indexOf(Pass::Occlusion)] = true;
    EXPECT_LT(difference(culled, shoot(frame)), 0.0002);
  }
}

TEST_F(Cottage, TorchesShowFromFurtherThanPlantsDo) {
  game.setTime({0});
  quality.plants = 4;
  quality.leafHoles = 4;
  const auto bright = [](QColor colour) { return colour.red() > 200 && colour.blue() > 90; };
  lay({-15, 0, -10}, {-11, 0, -10}, "torch");
  EXPECT_GT(shareOf(from({-13, 1, -42}, {180, 0}), bright), 0);
}

TEST_F(Cottage, TheSunShinesThroughTheHolesOfTrapdoorsAndNowhereElse) {
  beRich();
  const auto lawnUnder = [&](const std::string& name) {
    lay({-15, 3, -11}, {-7, 3, -3}, name);
    return meanOf(middleOf(from({-11, 2, -7}, {0, -90}), 0.5)).value();
  };
  const int open = lawnUnder("air");
  const int holed = lawnUnder("oak_trapdoor");
  EXPECT_LT(holed + 10, open);
  EXPECT_LT(lawnUnder("oak_slab") + 10, holed);
}

TEST_F(Cottage, PaintShowsItsOwnColourAtNoonInBothStyles) {
  for (const bool rich : {false, true}) {
    if (rich) beRich();
    for (const std::uint32_t code : {0xff8400, 0x3163ce, 0x848484, 0x214221, 0xffffff}) {
      const Rgb chosen = Rgb::hex(code);
      lay({-15, -1, -11}, {-7, -1, -3}, paintOf(chosen));
      const QColor shown = meanOf(middleOf(from({-11, 2, -7}, {0, -90}), 0.5));
      EXPECT_NEAR(shown.red(), chosen.r, 20);
      EXPECT_NEAR(shown.green(), chosen.g, 20);
      EXPECT_NEAR(shown.blue(), chosen.b, 20);
    }
  }
}

}  // namespace
}  // namespace farfell
