#pragma once

#include "game/toolbox.h"
#include "ui/screen.h"

namespace farfell {

/// Offers every tool, and the orders that need no aim.
class ToolScreen : public Screen {
 public:
  /// The screen closes before either is called.
  ToolScreen(ToolKind held, const BlockColours& colours, const std::function<void(ToolKind)>& take,
             const std::function<void(Order)>& obey);
};

}  // namespace farfell
