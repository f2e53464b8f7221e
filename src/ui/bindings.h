#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "game/input.h"
#include "render/effect.h"

namespace farfell {

/// A key by its place on the keyboard, whatever is printed on it: an XKB key code. Mouse buttons
/// follow on from the keys.
enum class Control : std::uint32_t {
  LeftButton = 1000,
  RightButton,
  MiddleButton,
  BackButton,
  ForwardButton,
};

/// What a key can do besides steering the player.
enum class Command : std::uint8_t {
  PreviousSlot,
  NextSlot,
  BlockPicker,
  Map,
  NextTrack,
  PrintPosition,
  ToggleHud,
  Screenshot,
  DebugPanel,
  ToggleFullScreen,
  Pause,
};

using Binding = std::variant<Action, Command, Order, Effect>;

struct BindingType {
  Binding binding;
  std::string_view key;  ///< In the settings file.
  std::string_view title;
  Control usual;
};

std::span<const BindingType> bindingTypes();

/// Which control does what. One control may do several things, which is a conflict.
class Bindings {
 public:
  Bindings();

  Control controlOf(const Binding& binding) const;
  void bind(const Binding& binding, Control control);
  std::vector<Binding> boundTo(Control control) const;

  bool operator==(const Bindings&) const = default;

 private:
  std::vector<Control> controls_;  ///< In the order of bindingTypes().
};

const BindingType& typeOf(const Binding& binding);

}  // namespace farfell
