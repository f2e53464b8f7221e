#pragma once

#include <string>

#include "render/gl.h"

namespace farfell {

/// The binding points of the uniform blocks.
inline constexpr GLuint kFrameBinding = 0;
inline constexpr GLuint kShadowsBinding = 1;

/// The units of the textures that stay bound from pass to pass. Lower units are each pass's own.
enum class Shared : std::uint8_t {
  Patterns = 3,
  CloudPattern,
  SkyTable,
  ShadowMaps,
  Behind,
  BehindDepths
};

inline void bindTexture(Shared unit, GLenum target, GLuint texture) {
  bindTexture(static_cast<int>(unit), target, texture);
}

/// Where shaders are read from. By default, the copy of shaders/ that is built in.
struct ShaderFolder {
  std::string path = ":/shaders";
};

/// A linked pair of shaders, whose `#include` lines name files in the same folder.
class Program {
 public:
  /// Throws Failure if the driver refuses the shaders.
  Program(const ShaderFolder& folder, const std::string& vertex, const std::string& fragment);

  void use() const { glUseProgram(name_); }
  GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

 private:
  static void create(GLsizei /*count*/, GLuint* name) { *name = glCreateProgram(); }
  static void destroy(GLsizei /*count*/, const GLuint* name) { glDeleteProgram(*name); }

  GlObject<create, destroy> name_;
};

}  // namespace farfell
