#include <gtest/gtest.h>

#include <vector>

#include "render/stage.h"

namespace farfell {
namespace {

TEST_F(Stage, ARopeShowsItsTextureInBothStylesAndIsDarkAtNight) {
  const BlockPos anchor{0, kAloft + 8, -3};
  put({anchor, anchor}, Block::Stone);
  const RopeStyle red{.thickness = RopeStyle::kThickest, .texture = paintOf(Rgb::hex(0xff0000))};
  game.ropes().follow(std::vector<RopePlan>{{{anchor}, {}, 8, red}});
  const auto middle = [&](double hours) {
    game.setTime({hours});
    return shoot({0.5, kAloft + 3, 0.5}, {}).pixelColor(size.x / 2, size.y / 2);
  };
  for (const Preset preset : {Preset::Low, Preset::Medium}) {
    quality.levels = Quality::of(preset).levels;
    if (view) view->setQuality(quality);
    const QColor noon = middle(12);
    EXPECT_GT(noon.red(), noon.green() + 80);
    EXPECT_LT(middle(0).red(), noon.red() * 2 / 3);
  }
  game.ropes().study.sections = true;
  const QColor between = middle(12);
  EXPECT_GT(between.blue(), between.red());
}

}  // namespace
}  // namespace farfell
