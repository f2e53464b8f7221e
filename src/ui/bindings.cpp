#include "ui/bindings.h"

#include <linux/input-event-codes.h>

#include <map>

namespace farfell {
namespace {

/// X11 and Wayland both number keys as the kernel does, plus eight.
constexpr Control key(int code) { return static_cast<Control>(code + 8); }

}  // namespace

std::optional<Binding> bindingOf(Control control) {
  static const std::map<Control, Binding> kBindings{
      {key(KEY_W), Action::Forward},
      {key(KEY_S), Action::Back},
      {key(KEY_A), Action::Left},
      {key(KEY_D), Action::Right},
      {key(KEY_SPACE), Action::Jump},
      {key(KEY_LEFTSHIFT), Action::Sneak},
      {key(KEY_RIGHTSHIFT), Action::Sneak},
      {key(KEY_LEFTCTRL), Action::Sprint},
      {key(KEY_RIGHTCTRL), Action::Sprint},
      {key(KEY_LEFT), Action::LookLeft},
      {key(KEY_RIGHT), Action::LookRight},
      {key(KEY_UP), Action::LookUp},
      {key(KEY_DOWN), Action::LookDown},
      {key(KEY_F), Action::Fly},
      {key(KEY_T), Action::Teleport},
      {Control::LeftButton, Action::Break},
      {Control::RightButton, Action::Place},
      {Control::MiddleButton, Action::Pick},
      {key(KEY_LEFTBRACE), Command::PreviousSlot},
      {key(KEY_RIGHTBRACE), Command::NextSlot},
      {key(KEY_P), Command::PrintPosition},
      {key(KEY_F1), Command::ToggleHud},
      {key(KEY_F11), Command::ToggleFullScreen},
      {key(KEY_ESC), Command::FreeMouse},
  };
  if (control >= key(KEY_1) && control <= key(KEY_0))
    return static_cast<Effect>((static_cast<int>(control) - static_cast<int>(key(KEY_1)) + 1) % 10);
  const auto found = kBindings.find(control);
  return found == kBindings.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace farfell
