#pragma once

#include <initializer_list>
#include <string>

#include "render/gl.h"

namespace farfell {

/// The binding point of the `Frame` uniform block.
inline constexpr GLuint kFrameBinding = 0;

/// Where shaders are read from. By default, the copy of shaders/ that is built in.
struct ShaderFolder {
  std::string path = ":/shaders";
};

/// A linked pair of shaders, whose `#include` lines name files in the same folder.
class Program {
 public:
  /// `samplers` take the texture units from 0 up. Throws Failure if the driver refuses the shaders.
  Program(const ShaderFolder& folder, const std::string& vertex, const std::string& fragment,
          std::initializer_list<const char*> samplers = {});

  void use() const { glUseProgram(name_); }
  GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

 private:
  static void create(GLsizei /*count*/, GLuint* name) { *name = glCreateProgram(); }
  static void destroy(GLsizei /*count*/, const GLuint* name) { glDeleteProgram(*name); }

  GlObject<create, destroy> name_;
};

}  // namespace farfell
