#pragma once

#include <memory>

#include "render/driver.h"

class QApplication;
class QWidget;
class QOffscreenSurface;
class QOpenGLContext;

namespace farfell {

/// The connection to the window system, and an OpenGL 4.1 context that is current until a window
/// takes over. There may be only one.
///
/// Without OpenGL 4.1 the constructor throws Failure. Without a display Qt gives no way back, so it
/// prints one line and ends the process with status 1.
class Display {
 public:
  explicit Display(bool vsync);
  ~Display();

  const Driver& driver() const { return driver_; }

 private:
  std::unique_ptr<QApplication> application_;
  std::unique_ptr<QOffscreenSurface> surface_;
  std::unique_ptr<QOpenGLContext> context_;
  Driver driver_;
};

/// Changes whether a window that is already shown waits for the monitor. Wayland always does.
void setVsync(QWidget& window, bool vsync);

}  // namespace farfell
