#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "game/input.h"
#include "render/effect.h"

namespace farfell {

/// A key by its place on the keyboard, whatever is printed on it: an XKB key code. Mouse buttons
/// follow on from the keys.
enum class Control : std::uint32_t { LeftButton = 1000, RightButton, MiddleButton };

/// What a key can do besides steering the player.
enum class Command : std::uint8_t {
  PreviousSlot,
  NextSlot,
  PrintPosition,
  ToggleHud,
  ToggleFullScreen,
  FreeMouse,
};

using Binding = std::variant<Action, Command, Effect>;

std::optional<Binding> bindingOf(Control control);

}  // namespace farfell
