#include "ui/presenter.h"

#include <QGuiApplication>
#include <QOpenGLWidget>
#include <QWindow>

#include "render/driver.h"

namespace farfell {
namespace {

bool anySiblingShows(const QWidget& widget) {
  const auto siblings = widget.parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
  return std::ranges::any_of(
      siblings, [&](const QWidget* other) { return other != &widget && other->isVisible(); });
}

void unfilter(GLint texture) {
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

}  // namespace

Presenter::Presenter(QOpenGLWidget& widget)
    : widget_(widget), software_(Driver::current().isSoftware()) {
  if (!software_) return;
  connect(&widget, &QOpenGLWidget::aboutToCompose, this, [this] { prepare(); });
  connect(&widget, &QOpenGLWidget::frameSwapped, this, [this] { learn(); });
}

void Presenter::present(glm::ivec2 pixels, bool followed,
                        const std::function<void(const Canvas&)>& draw) {
  const GLuint own = widget_.defaultFramebufferObject();
  glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                        GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &frameTexture_);
  QWindow* window = widget_.window()->windowHandle();
  const bool inWindow =
      software_ && QGuiApplication::platformName() == "xcb" && window->size() == widget_.size() &&
      window->format().depthBufferSize() >= 24 && widget_.context()->makeCurrent(window);
  direct_ = inWindow && followed && composer_ && !anySiblingShows(widget_);
  draw({inWindow ? 0 : own, pixels});
  if (!inWindow) return;
  if (!direct_) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, own);
    glBlitFramebuffer(0, 0, pixels.x, pixels.y, 0, 0, pixels.x, pixels.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
  }
  glFinish();  // Qt's context uses the back buffer next.
}

void Presenter::prepare() {
  if (std::exchange(discarding_, direct_) == direct_ || !composer_) return;
  composer_->makeCurrent(widget_.window()->windowHandle());
  direct_ ? glEnable(GL_RASTERIZER_DISCARD) : glDisable(GL_RASTERIZER_DISCARD);
}

/// Qt's own context is still current, with the texture that it drew last bound. Its passes map
/// pixel to pixel, so they need none of the filtering that they ask for.
void Presenter::learn() {
  QOpenGLContext* context = QOpenGLContext::currentContext();
  if (context == nullptr || context == widget_.context()) return;
  composer_ = context;
  GLint widgets = 0;
  glGetIntegerv(GL_TEXTURE_BINDING_2D, &widgets);
  if (direct_ || widgets == 0 || widgets == frameTexture_) return;
  if (glIsTexture(frameTexture_) == GL_TRUE) unfilter(frameTexture_);
  unfilter(widgets);
}

}  // namespace farfell
