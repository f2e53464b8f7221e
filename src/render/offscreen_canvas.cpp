#include "render/offscreen_canvas.h"

#include <string>

#include "core/error.h"

namespace farfell {
namespace {

Texture attachment(const OffscreenCanvas::Kind& kind, const PixelFormat& format, GLint filter) {
  if (kind.samples == 1) return makeTexture(kind.size, nullptr, filter, format);
  Texture texture;
  glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, texture);
  glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, kind.samples, format.stored, kind.size.x,
                          kind.size.y, GL_TRUE);
  return texture;
}

}  // namespace

OffscreenCanvas::OffscreenCanvas(const Kind& kind) : kind_(kind) {
  glActiveTexture(GL_TEXTURE0);
  canvas().bind();
  colour_ = attachment(kind, {.stored = kind.format}, GL_LINEAR);
  glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, colour_, 0);
  if (kind.hasDepth) {
    depth_ =
        attachment(kind, {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT}, GL_NEAREST);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth_, 0);
  }
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
    throw Failure{"the graphics driver cannot draw " + std::to_string(kind.size.x) + " by " +
                  std::to_string(kind.size.y) + " pixels; choose a smaller size or quality"};
}

void OffscreenCanvas::copyTo(const Canvas& target, bool withDepth) const {
  target.bind();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  glBlitFramebuffer(0, 0, kind_.size.x, kind_.size.y, 0, 0, target.size.x, target.size.y,
                    GL_COLOR_BUFFER_BIT | (withDepth ? GL_DEPTH_BUFFER_BIT : 0),
                    withDepth ? GL_NEAREST : GL_LINEAR);
  target.bind();
}

}  // namespace farfell
