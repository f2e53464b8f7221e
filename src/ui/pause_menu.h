#pragma once

#include "ui/screen.h"

namespace farfell {

class Audio;
class OpenWorld;

/// What the pause menu leads to.
struct PauseChoices {
  std::function<void()> blocks, tools, import, map, settings, worlds, saveElsewhere, quit;
};

class PauseMenu : public Screen {
 public:
  PauseMenu(ScreenStack& screens, OpenWorld& world, Audio& audio, const PauseChoices& choices);
};

}  // namespace farfell
