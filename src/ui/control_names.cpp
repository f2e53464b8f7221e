#include "ui/control_names.h"

#include <xkbcommon/xkbcommon-x11.h>

#include <QGuiApplication>
#include <QMouseEvent>

namespace farfell {
namespace {

/// In the order of Control, from LeftButton.
constexpr std::array kButtons{
    std::pair{Qt::LeftButton, "Left click"}, std::pair{Qt::RightButton, "Right click"},
    std::pair{Qt::MiddleButton, "Middle click"}, std::pair{Qt::BackButton, "Back button"},
    std::pair{Qt::ForwardButton, "Forward button"}};

}  // namespace

std::optional<Control> controlOf(const QEvent& event) {
  if (const auto* key = dynamic_cast<const QKeyEvent*>(&event))
    return static_cast<Control>(key->nativeScanCode());
  if (const auto* mouse = dynamic_cast<const QMouseEvent*>(&event))
    for (std::uint32_t n = 0; n < kButtons.size(); ++n)
      if (kButtons[n].first == mouse->button())
        return static_cast<Control>(static_cast<std::uint32_t>(Control::LeftButton) + n);
  return std::nullopt;
}

ControlNames::ControlNames() {
  const std::shared_ptr<xkb_context> context{xkb_context_new(XKB_CONTEXT_NO_FLAGS),
                                             xkb_context_unref};
  // Qt 6.4 does not share a Wayland keymap, so there the names are those of the default layout.
  const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
  const std::shared_ptr<xkb_keymap> keymap{
      x11 != nullptr ? xkb_x11_keymap_new_from_device(
                           context.get(), x11->connection(),
                           xkb_x11_get_core_keyboard_device_id(x11->connection()), {})
                     : xkb_keymap_new_from_names(context.get(), nullptr, {}),
      xkb_keymap_unref};
  if (keymap) keyboard_ = {xkb_state_new(keymap.get()), xkb_state_unref};
}

QString ControlNames::of(Control control) const {
  const auto code = static_cast<std::uint32_t>(control);
  if (const auto button = code - static_cast<std::uint32_t>(Control::LeftButton);
      button < kButtons.size())
    return kButtons[button].second;
  const xkb_keysym_t symbol = keyboard_ ? xkb_state_key_get_one_sym(keyboard_.get(), code) : 0;
  if (symbol == XKB_KEY_NoSymbol) return QString{"Key %1"}.arg(code);

  const char32_t letter = xkb_keysym_to_utf32(symbol);
  if (QChar::isPrint(letter) && !QChar::isSpace(letter))
    return QString::fromUcs4(&letter, 1).toUpper();
  std::array<char, 64> written{};
  xkb_keysym_get_name(symbol, written.data(), written.size());
  QString name = QString{written.data()}.replace("Control", "Ctrl").replace("Escape", "Esc");
  if (name.endsWith("_L")) name.chop(2);
  if (name.endsWith("_R")) name = "Right " + name.chopped(2);
  name.front() = name.front().toUpper();
  return name.replace('_', ' ');
}

}  // namespace farfell
