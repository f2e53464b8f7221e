#include "ui/display.h"

#include <QApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QScopeGuard>
#include <QWidget>
#include <iostream>

#include "core/error.h"
#include "core/process_usage.h"

namespace farfell {
namespace {

constexpr const char* kNoDisplay =
    "cannot open a display; run it from a desktop, or under xvfb-run -s '-screen 0 1280x720x24'";
constexpr const char* kNoOpenGl =
    "this display has no OpenGL 4.1; update the graphics driver, or install Mesa "
    "(libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1";

/// Qt explains a failure to start over many lines, and then aborts.
template <const char* const& Message>
void exitOnFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*text*/) {
  if (type != QtFatalMsg) return;
  std::cerr << "farfell: " << Message << std::endl;
  std::_Exit(1);
}

}  // namespace

Display::Display(bool vsync) {
  keepHeapsTight();
  // Wayland will not move the pointer, so XWayland is the better host where there are both.
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ? "xcb" : "xcb;wayland");
  QSurfaceFormat format;
  format.setRenderableType(QSurfaceFormat::OpenGL);
  format.setVersion(4, 1);
  format.setProfile(QSurfaceFormat::CoreProfile);
  format.setDepthBufferSize(24);  // For Presenter.
  format.setStencilBufferSize(8);
  format.setSwapInterval(vsync ? 1 : 0);
  QSurfaceFormat::setDefaultFormat(format);

  const QtMessageHandler usual = qInstallMessageHandler(exitOnFatal<kNoDisplay>);
  const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });
  // Qt keeps references to its arguments.
  static int count = 1;
  static std::array<char, 8> name{"farfell"};
  static std::array<char*, 2> arguments{name.data()};
  application_ = std::make_unique<QApplication>(count, arguments.data());

  qInstallMessageHandler(exitOnFatal<kNoOpenGl>);
  surface_ = std::make_unique<QOffscreenSurface>();
  surface_->create();
  context_ = std::make_unique<QOpenGLContext>();
  if (!context_->create() || context_->isOpenGLES() ||
      context_->format().version() < format.version() || !context_->makeCurrent(surface_.get()))
    throw Failure{kNoOpenGl};
  driver_ = Driver::current();
}

Display::~Display() = default;

void setVsync(QWidget& window, bool vsync) {
  // Qt reads the swap interval only when it makes the window.
  const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
  const QOpenGLContext* context = QOpenGLContext::currentContext();
  if (x11 == nullptr || context == nullptr) return;
  using SwapInterval = void (*)(void* display, WId drawable, int interval);
  if (const auto set =
          reinterpret_cast<SwapInterval>(context->getProcAddress("glXSwapIntervalEXT")))
    set(x11->display(), window.winId(), vsync ? 1 : 0);
}

}  // namespace farfell
