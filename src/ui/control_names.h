#pragma once

#include <QString>
#include <memory>
#include <optional>

#include "ui/bindings.h"

class QEvent;
struct xkb_state;

namespace farfell {

/// The key or button that an event is about, if it is one that can be bound.
std::optional<Control> controlOf(const QEvent& event);

/// What is printed on the keys in the keyboard's present layout.
class ControlNames {
 public:
  ControlNames();

  QString of(Control control) const;

 private:
  std::shared_ptr<xkb_state> keyboard_;
};

}  // namespace farfell
