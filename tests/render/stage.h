#pragma once

#include <gtest/gtest.h>

#include "render/world_view.h"
#include "support/building.h"
#include "support/pictures.h"
#include "ui/display.h"

namespace farfell {

/// A world to build in and photograph through the real renderer.
class Stage : public testing::Test {
 protected:
  static void SetUpTestSuite() { display() = std::make_unique<Display>(false); }
  static void TearDownTestSuite() { display().reset(); }
  void TearDown() override { EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}); }

  void put(const BlockBox& box, Block block) { build(game.terrain(), box, block); }

  /// Puts the eye somewhere and waits for the view.
  Frame frameFrom(const glm::dvec3& eye, Look look) {
    if (!view) view.emplace(game, BlockImages{}, quality, 2);
    const glm::dvec3 feet = eye - (game.player().eye() - game.player().body().feet);
    game.moveTo({feet.x, feet.y, feet.z});
    game.face(look);
    view->streamAll();
    return view->frame();
  }
  QImage shoot(const Frame& frame) { return view->capture(frame, size); }
  QImage shoot(const glm::dvec3& eye, Look look) { return shoot(frameFrom(eye, look)); }

  Quality quality = [] {
    Quality small = Quality::of(Preset::Low);
    small.view = 128;
    return small;
  }();
  glm::ivec2 size{480, 270};
  Game game{{.seed = Seed{4}, .at = Position{0, kAloft, 0}, .time = TimeOfDay{12}, .flying = true}};
  std::optional<WorldView> view;

 private:
  static std::unique_ptr<Display>& display() {
    static std::unique_ptr<Display> one;
    return one;
  }
};

}  // namespace farfell
