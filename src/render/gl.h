#pragma once

#include <GL/gl.h>
#include <GL/glext.h>

#include <span>
#include <utility>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace farfell {

/// Owns one OpenGL object. Its context must be current when it is made and when it is destroyed.
template <auto Create, auto Destroy>
class GlObject {
 public:
  GlObject() { Create(1, &name_); }
  GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept { return std::swap(name_, other.name_), *this; }
  ~GlObject() { Destroy(1, &name_); }

  operator GLuint() const { return name_; }

 private:
  GLuint name_ = 0;
};

using Buffer = GlObject<glGenBuffers, glDeleteBuffers>;
using Framebuffer = GlObject<glGenFramebuffers, glDeleteFramebuffers>;
using Query = GlObject<glGenQueries, glDeleteQueries>;
using Texture = GlObject<glGenTextures, glDeleteTextures>;
using VertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;

/// A framebuffer to draw into, and its size in pixels.
struct Canvas {
  GLuint framebuffer = 0;
  glm::ivec2 size{0};

  void bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.x, size.y);
  }
};

template <typename Element>
void fillBuffer(GLenum target, const Buffer& buffer, std::span<const Element> elements) {
  glBindBuffer(target, buffer);
  glBufferData(target, static_cast<GLsizeiptr>(elements.size_bytes()), elements.data(),
               GL_STATIC_DRAW);
}

inline void bindTexture(int unit, GLenum target, GLuint texture) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(target, texture);
}

struct PixelFormat {
  GLint stored = GL_RGBA8;
  GLenum channels = GL_RGBA;
  GLenum type = GL_UNSIGNED_BYTE;
};

/// A two-dimensional texture with no mipmaps, clamped at its edges. It is left bound.
inline Texture makeTexture(glm::ivec2 size, const void* pixels, GLint filter,
                           PixelFormat format = {}) {
  Texture texture;
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, format.stored, size.x, size.y, 0, format.channels, format.type,
               pixels);
  return texture;
}

/// An offset into a buffer, as OpenGL wants it.
inline const void* byteOffset(std::size_t bytes) { return reinterpret_cast<const void*>(bytes); }

}  // namespace farfell
