#pragma once

#include <QObject>
#include <functional>
#include <set>

#include "ui/mouse_look.h"
#include "ui/settings.h"

class QMouseEvent;
class QWidget;

namespace farfell {

/// Watches a widget's keyboard and mouse, captures the pointer, and gathers each frame's Input.
class Controls : public QObject {
 public:
  /// `obey` gets what is not part of Input as their keys go down, and Pause when focus is lost.
  /// The settings must outlive this.
  Controls(QWidget& widget, const Settings& settings, std::function<void(const Binding&)> obey);

  /// All that has happened since the last call.
  Input take();

  void capture();
  /// Frees the pointer and lets go of every key.
  void release();
  /// The pointer cannot be held in place here, so the player looks around by dragging.
  bool dragsToLook() const { return dragsToLook_; }

 private:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void press(Control control);
  void repeat(Control control);
  void button(const QMouseEvent& event, bool down);
  void move(const QMouseEvent& event);
  void centrePointer();
  bool latches(Action action) const;

  QWidget& widget_;
  const Settings& settings_;
  std::function<void(const Binding&)> obey_;
  std::set<Control> down_;
  Actions latched_;
  Input input_;
  MouseLook mouse_;
  int wheel_ = 0;       ///< Eighths of a degree that do not yet make a notch.
  double dragged_ = 0;  ///< Pixels since a button went down.
  int failedWarps_ = 0;
  bool captured_ = false;
  bool dragsToLook_ = false;
};

}  // namespace farfell
