#include "ui/bindings.h"

#include <linux/input-event-codes.h>

#include <algorithm>

namespace farfell {
namespace {

/// X11 and Wayland both number keys as the kernel does, plus eight.
constexpr Control key(int code) { return static_cast<Control>(code + 8); }

constexpr BindingType effectKey(Effect effect, std::string_view name, int code) {
  return {effect, name, typeOf(effect).title, key(code)};
}

constexpr auto kTypes = std::to_array<BindingType>({
    {Action::Forward, "forward", "Forward", key(KEY_W)},
    {Action::Back, "back", "Back", key(KEY_S)},
    {Action::Left, "left", "Left", key(KEY_A)},
    {Action::Right, "right", "Right", key(KEY_D)},
    {Action::Jump, "jump", "Jump or rise", key(KEY_SPACE)},
    {Action::Sneak, "sneak", "Sneak or sink", key(KEY_LEFTSHIFT)},
    {Action::Sprint, "sprint", "Sprint", key(KEY_LEFTCTRL)},
    {Action::Fly, "fly", "Fly", key(KEY_F)},
    {Action::Teleport, "teleport", "Teleport", key(KEY_T)},
    {Action::Break, "break", "Break", Control::LeftButton},
    {Action::Place, "place", "Place", Control::RightButton},
    {Action::Pick, "pick", "Pick", Control::MiddleButton},
    {Action::LookLeft, "look_left", "Look left", key(KEY_LEFT)},
    {Action::LookRight, "look_right", "Look right", key(KEY_RIGHT)},
    {Action::LookUp, "look_up", "Look up", key(KEY_UP)},
    {Action::LookDown, "look_down", "Look down", key(KEY_DOWN)},
    {Command::PreviousSlot, "previous_slot", "Previous slot", key(KEY_LEFTBRACE)},
    {Command::NextSlot, "next_slot", "Next slot", key(KEY_RIGHTBRACE)},
    {Command::BlockPicker, "blocks", "Block picker", key(KEY_E)},
    {Order::Tools, "tools", "Tools", key(KEY_TAB)},
    {Order::Undo, "undo", "Undo", key(KEY_U)},
    {Order::Redo, "redo", "Redo", key(KEY_Y)},
    {Order::Select, "select", "Select a box", key(KEY_B)},
    {Order::Cancel, "cancel", "Cancel, or put the tool away", key(KEY_Q)},
    {Order::Grow, "grow", "Larger or further", key(KEY_EQUAL)},
    {Order::Shrink, "shrink", "Smaller or nearer", key(KEY_MINUS)},
    {Order::Taller, "taller", "Taller or higher", key(KEY_DOT)},
    {Order::Shorter, "shorter", "Shorter or lower", key(KEY_COMMA)},
    {Order::Fill, "fill", "Fill", key(KEY_G)},
    {Order::Rotate, "rotate", "Replace or rotate", key(KEY_R)},
    {Order::Mirror, "mirror", "Move or mirror", key(KEY_Z)},
    {Order::Hollow, "hollow", "Hollow", key(KEY_H)},
    {Order::Clear, "clear", "Clear", key(KEY_DELETE)},
    {Order::Copy, "copy", "Copy", key(KEY_C)},
    {Order::Cut, "cut", "Cut", key(KEY_X)},
    {Order::Paste, "paste", "Paste", key(KEY_V)},
    {Order::Style, "style", "Rope style", key(KEY_K)},
    {Order::Import, "import", "Import", key(KEY_I)},
    {Order::Export, "export", "Export", key(KEY_O)},
    {Command::Map, "map", "Map", key(KEY_M)},
    {Command::NextTrack, "next_track", "Next music track", key(KEY_N)},
    {Command::PrintPosition, "position", "Copy the position", key(KEY_P)},
    {Command::ToggleHud, "hud", "Hide the HUD", key(KEY_F1)},
    {Command::Screenshot, "screenshot", "Screenshot", key(KEY_F2)},
    {Command::DebugPanel, "debug", "Debug panel", key(KEY_F3)},
    {Command::ToggleFullScreen, "full_screen", "Full screen", key(KEY_F11)},
    {Command::Pause, "pause", "Pause menu", key(KEY_ESC)},
    effectKey(Effect::Caustics, "effect_1", KEY_1),
    effectKey(Effect::Molten, "effect_2", KEY_2),
    effectKey(Effect::Ripple, "effect_3", KEY_3),
    effectKey(Effect::Mosaic, "effect_4", KEY_4),
    effectKey(Effect::Horror, "effect_5", KEY_5),
    effectKey(Effect::Toon, "effect_6", KEY_6),
    effectKey(Effect::Hatching, "effect_7", KEY_7),
    effectKey(Effect::OldFilm, "effect_8", KEY_8),
    effectKey(Effect::Kaleidoscope, "effect_9", KEY_9),
    effectKey(Effect::None, "effect_0", KEY_0),
});

std::size_t placeOf(const Binding& binding) {
  return std::ranges::find(kTypes, binding, &BindingType::binding) - kTypes.begin();
}

}  // namespace

std::span<const BindingType> bindingTypes() { return kTypes; }
const BindingType& typeOf(const Binding& binding) { return kTypes[placeOf(binding)]; }

Bindings::Bindings() {
  for (const BindingType& type : kTypes) controls_.push_back(type.usual);
}

Control Bindings::controlOf(const Binding& binding) const { return controls_[placeOf(binding)]; }

void Bindings::bind(const Binding& binding, Control control) {
  controls_[placeOf(binding)] = control;
}

std::vector<Binding> Bindings::boundTo(Control control) const {
  std::vector<Binding> bound;
  for (std::size_t n = 0; n < kTypes.size(); ++n)
    if (controls_[n] == control) bound.push_back(kTypes[n].binding);
  return bound;
}

}  // namespace farfell
