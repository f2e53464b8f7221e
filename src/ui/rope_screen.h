#pragma once

#include <functional>

#include "render/block_images.h"
#include "ui/screen.h"
#include "voxel/rope_plan.h"

class QLabel;

namespace farfell {

/// Chooses the cross-section, thickness and texture of ropes, and shows a length of one.
class RopeScreen : public Screen {
 public:
  /// `chosen` is called at each change, so it does not matter how the screen is left. The images
  /// must outlive the screen.
  RopeScreen(RopeStyle current, const BlockImages& images, std::function<void(RopeStyle)> chosen);

 private:
  QWidget* makeSlider(int low, int high, int value, const std::function<QString(int)>& name,
                      const std::function<void(int)>& set);
  QWidget* makeTextureList();
  void changed();
  void showPreview();

  RopeStyle style_;
  const BlockImages& images_;
  std::function<void(RopeStyle)> chosen_;
  QLabel* preview_;
};

}  // namespace farfell
