#include "ui/controls.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QWidget>

#include "ui/control_names.h"

namespace farfell {
namespace {

constexpr double kDegreesPerPixel = 0.12;
/// A button that moves less than this many pixels while it is down is a click, not a drag.
constexpr double kClickSlop = 5;
/// A fast hand can leave the centre before it is checked, but not this many times running.
constexpr int kWarpAttempts = 3;

}  // namespace

Controls::Controls(QWidget& widget, const Settings& settings,
                   std::function<void(const Binding&)> obey)
    : widget_(widget),
      settings_(settings),
      obey_(std::move(obey)),
      dragsToLook_(QGuiApplication::platformName().startsWith("wayland")) {
  widget.installEventFilter(this);
  widget.setMouseTracking(true);
}

Input Controls::take() {
  input_.held = latched_;
  for (const Control control : down_)
    for (const Binding& binding : settings_.bindings.boundTo(control))
      if (const auto* action = std::get_if<Action>(&binding);
          action != nullptr && !latches(*action))
        input_.held.set(*action, true);
  return std::exchange(input_, {});
}

void Controls::capture() {
  if (std::exchange(captured_, true)) return;
  mouse_ = MouseLook{QCursor::pos()};
  if (dragsToLook_) return;
  widget_.grabMouse(Qt::BlankCursor);
  centrePointer();
}

void Controls::release() {
  captured_ = false;
  down_.clear();
  latched_ = {};
  input_ = {};
  widget_.releaseMouse();
}

bool Controls::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (!captured_) return false;
  switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
      const Control control = controlOf(*event).value_or(Control{});
      if (static_cast<QKeyEvent*>(event)->isAutoRepeat()) {  // X11 repeats releases too.
        if (event->type() == QEvent::KeyPress) repeat(control);
        return true;
      }
      event->type() == QEvent::KeyPress ? press(control) : void(down_.erase(control));
      return true;
    }
    // Ctrl sprints, so no chord is a shortcut during play.
    case QEvent::ShortcutOverride: return event->accept(), true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return button(static_cast<QMouseEvent&>(*event), true), true;
    case QEvent::MouseButtonRelease: return button(static_cast<QMouseEvent&>(*event), false), true;
    case QEvent::MouseMove: return move(static_cast<QMouseEvent&>(*event)), true;
    case QEvent::Wheel:
      wheel_ -= static_cast<QWheelEvent&>(*event).angleDelta().y();
      input_.slots += wheel_ / QWheelEvent::DefaultDeltasPerStep;
      wheel_ %= QWheelEvent::DefaultDeltasPerStep;
      return true;
    case QEvent::Hide:
    case QEvent::WindowDeactivate: return obey_(Command::Pause), false;
    default: return false;
  }
}

void Controls::press(Control control) {
  down_.insert(control);
  std::vector<Binding> bound = settings_.bindings.boundTo(control);
  // Whatever the bindings, there is a way to the menu.
  if (bound.empty() && control == typeOf(Binding{Command::Pause}).usual) bound = {Command::Pause};
  for (const Binding& binding : bound) {
    if (const auto* action = std::get_if<Action>(&binding)) {
      latches(*action) ? latched_.set(*action, !latched_.has(*action))
                       : input_.pressed.set(*action, true);
    } else if (binding == Binding{Command::PreviousSlot} || binding == Binding{Command::NextSlot}) {
      input_.slots += binding == Binding{Command::NextSlot} ? 1 : -1;
    } else if (const auto* order = std::get_if<Order>(&binding); order && *order < Order::Tools) {
      input_.orders.push_back(*order);
    } else {
      obey_(binding);
    }
  }
}

void Controls::repeat(Control control) {
  using enum Order;
  for (const Order order : {Undo, Redo, Grow, Shrink, Taller, Shorter})
    if (settings_.bindings.controlOf(order) == control) input_.orders.push_back(order);
}

bool Controls::latches(Action action) const {
  return action == Action::Sprint ? settings_.toggleSprint
                                  : action == Action::Sneak && settings_.toggleSneak;
}

void Controls::button(const QMouseEvent& event, bool down) {
  const std::optional<Control> control = controlOf(event);
  if (!control) return;
  if (down) dragged_ = 0;
  if (dragsToLook_ ? !down && dragged_ < kClickSlop : down) press(*control);
  if (!down) down_.erase(*control);
}

void Controls::move(const QMouseEvent& event) {
  const QPointF moved = mouse_.movedTo(event.globalPosition());
  if (dragsToLook_ && event.buttons() == Qt::NoButton) return;
  dragged_ += moved.manhattanLength();
  const QPointF turn =
      moved * widget_.devicePixelRatioF() * kDegreesPerPixel * settings_.sensitivity / 100;
  input_.yaw += turn.x();
  input_.pitch += settings_.invertMouse ? turn.y() : -turn.y();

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
