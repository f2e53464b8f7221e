#pragma once

#include <QOpenGLContext>
#include <QPointer>
#include <functional>

#include "render/gl.h"

class QOpenGLWidget;

namespace farfell {

/// Qt shows a QOpenGLWidget by drawing its frame and then all other widgets over the whole window.
/// On a software rasteriser those two passes are a fifth of a frame. So this has the widget draw
/// into the window's back buffer and, while it is there alone, has Qt's passes discarded. Otherwise
/// the frame is copied to where Qt expects it, because drawing it there would compile every shader
/// again.
class Presenter : public QObject {
 public:
  /// The widget must outlive this, and its context must be current. On a GPU, nothing changes.
  explicit Presenter(QOpenGLWidget& widget);

  /// Call it in paintGL(), with the window exposed. A frame that Qt does not keep is gone once it
  /// is shown, so only one that will be `followed` by another is spared the copy.
  void present(glm::ivec2 pixels, bool followed, const std::function<void(const Canvas&)>& draw);

 private:
  void prepare();
  void learn();

  QOpenGLWidget& widget_;
  QPointer<QOpenGLContext> composer_;  ///< Qt's own context, once it has been seen.
  bool software_;
  GLint frameTexture_ = 0;
  bool direct_ = false;
  bool discarding_ = false;
};

}  // namespace farfell
