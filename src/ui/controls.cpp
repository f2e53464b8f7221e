#include "ui/controls.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QWidget>

namespace farfell {
namespace {

constexpr double kDegreesPerPixel = 0.12;
/// A button that moves less than this many pixels while it is down is a click, not a drag.
constexpr double kClickSlop = 5;
/// A fast hand can leave the centre before it is checked, but not this many times running.
constexpr int kWarpAttempts = 3;

std::optional<Control> controlOf(Qt::MouseButton button) {
  switch (button) {
    case Qt::LeftButton: return Control::LeftButton;
    case Qt::RightButton: return Control::RightButton;
    case Qt::MiddleButton: return Control::MiddleButton;
    default: return std::nullopt;
  }
}

}  // namespace

Controls::Controls(QWidget& widget, std::function<void(const Binding&)> obey)
    : widget_(widget),
      obey_(std::move(obey)),
      dragsToLook_(QGuiApplication::platformName().startsWith("wayland")) {
  widget.installEventFilter(this);
  widget.setMouseTracking(true);
  widget.setFocusPolicy(Qt::StrongFocus);
}

Input Controls::take() {
  for (const auto& [control, action] : held_) input_.held.set(action, true);
  return std::exchange(input_, {});
}

void Controls::capture() {
  captured_ = true;
  mouse_.reset();
  if (dragsToLook_) return;
  widget_.grabMouse(Qt::BlankCursor);
  centrePointer();
}

void Controls::release() {
  captured_ = false;
  held_.clear();
  widget_.releaseMouse();
}

bool Controls::eventFilter(QObject* /*watched*/, QEvent* event) {
  switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
      const auto& key = static_cast<const QKeyEvent&>(*event);
      const auto control = static_cast<Control>(key.nativeScanCode());
      if (key.isAutoRepeat()) return true;  // X11 repeats releases too.
      event->type() == QEvent::KeyPress ? press(control) : void(held_.erase(control));
      return true;
    }
    // Ctrl sprints, so no chord is a shortcut during play.
    case QEvent::ShortcutOverride: return event->setAccepted(captured_), captured_;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return button(static_cast<QMouseEvent&>(*event), true), true;
    case QEvent::MouseButtonRelease: return button(static_cast<QMouseEvent&>(*event), false), true;
    case QEvent::MouseMove: return move(static_cast<QMouseEvent&>(*event)), true;
    case QEvent::Wheel:
      wheel_ -= static_cast<QWheelEvent&>(*event).angleDelta().y();
      input_.slots += wheel_ / QWheelEvent::DefaultDeltasPerStep;
      wheel_ %= QWheelEvent::DefaultDeltasPerStep;
      return true;
    case QEvent::FocusOut:
    case QEvent::Hide: return release(), false;
    default: return false;
  }
}

void Controls::press(Control control) {
  const std::optional<Binding> binding = bindingOf(control);
  if (!binding) return;
  if (const auto* action = std::get_if<Action>(&*binding)) {
    held_.emplace(control, *action);
    input_.pressed.set(*action, true);
  } else if (binding == Binding{Command::PreviousSlot} || binding == Binding{Command::NextSlot}) {
    input_.slots += binding == Binding{Command::NextSlot} ? 1 : -1;
  } else if (binding == Binding{Command::FreeMouse}) {
    captured_ ? release() : capture();
  } else {
    obey_(*binding);
  }
}

void Controls::button(const QMouseEvent& event, bool down) {
  const std::optional<Control> control = controlOf(event.button());
  if (!control) return;
  if (!captured_) {  // The click that takes the pointer back must not also dig.
    dragged_ = kClickSlop;
    if (down) capture();
    return;
  }
  if (down) dragged_ = 0;
  if (dragsToLook_ ? !down && dragged_ < kClickSlop : down) press(*control);
  if (!down) held_.erase(*control);
}

void Controls::move(const QMouseEvent& event) {
  if (!captured_) return;
  const QPointF moved = mouse_.movedTo(event.globalPosition());
  if (dragsToLook_ && event.buttons() == Qt::NoButton) return;
  dragged_ += moved.manhattanLength();
  input_.yaw += moved.x() * widget_.devicePixelRatioF() * kDegreesPerPixel;
  input_.pitch -= moved.y() * widget_.devicePixelRatioF() * kDegreesPerPixel;

  const QPointF astray = event.position() - QRectF{widget_.rect()}.center();
  const bool nearEdge =
      astray.manhattanLength() > std::min(widget_.width(), widget_.height()) / 4.0;
  if (nearEdge && !dragsToLook_ && !mouse_.awaitsWarp()) centrePointer();
}

void Controls::centrePointer() {
  const QPoint centre = widget_.mapToGlobal(widget_.rect().center());
  const QPoint before = QCursor::pos();
  QCursor::setPos(centre);
  const QPoint after = QCursor::pos();
  if ((after - centre).manhattanLength() <= (after - before).manhattanLength()) {
    failedWarps_ = 0;
    if (before != after) mouse_.warpedTo(centre);
  } else if (++failedWarps_ == kWarpAttempts) {
    dragsToLook_ = true;
    widget_.releaseMouse();
  }
}

}  // namespace farfell
