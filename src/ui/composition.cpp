#include "ui/composition.h"

#include <QOpenGLContext>
#include <QOpenGLWidget>

#include "render/gl.h"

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

void trimComposition(QOpenGLWidget& widget) {
  const auto frame = std::make_shared<GLint>(0);
  QObject::connect(&widget, &QOpenGLWidget::aboutToCompose, &widget, [&widget, frame] {
    widget.makeCurrent();
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, frame.get());
  });
  QObject::connect(&widget, &QOpenGLWidget::frameSwapped, &widget, [&widget, frame] {
    // Qt's own context is still current, with the texture that it drew last bound.
    const QOpenGLContext* context = QOpenGLContext::currentContext();
    if (context == nullptr || context == widget.context()) return;
    GLint widgets = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &widgets);
    if (widgets == 0 || widgets == *frame) return;
    unfilter(*frame);
    unfilter(widgets);

    GLint alpha = 0;
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_A, &alpha);
    const bool needed = anySiblingShows(widget);
    constexpr std::array<GLint, 4> kAsItIs{GL_RED, GL_GREEN, GL_BLUE, GL_ALPHA};
    constexpr std::array<GLint, 4> kNothing{GL_ZERO, GL_ZERO, GL_ZERO, GL_ZERO};
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, (needed ? kAsItIs : kNothing).data());
    if (needed && alpha == GL_ZERO) widget.update();
  });
}

}  // namespace farfell
