#include "ui/hud.h"

#include "ui/desktop.h"

namespace farfell {
namespace {

TEST_F(Desktop, InASmallWindowTheHudFitsAndLeavesTheCrosshairClear) {
  const BlockImages images;
  const Bindings bindings;
  const Hotbar hotbar;
  Hud hud{images, bindings};
  hud.setMinimap([](double scale) {
    return QImage{QSize{168, 168} * scale, QImage::Format_RGB32};
  });
  for (const QRect area : {QRect{0, 0, 320, 200}, QRect{0, 0, 200, 600}, QRect{0, 0, 900, 120}}) {
    int inMiddle = 0;
    for (const auto& [image, topLeft] : hud.sprites(&hotbar, area.size(), 1)) {
      const QRect sprite{topLeft, image.size()};
      EXPECT_TRUE(area.contains(sprite));
      if (sprite.contains(area.center())) ++inMiddle;
    }
    EXPECT_EQ(inMiddle, 1);
  }
}

}  // namespace
}  // namespace farfell
