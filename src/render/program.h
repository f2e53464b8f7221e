#pragma once

#include <initializer_list>
#include <string>

#include "render/gl.h"

namespace farfell {

/// The binding point of the `Frame` uniform block.
inline constexpr GLuint kFrameBinding = 0;

/// A linked pair of shaders from shaders/, whose `#include` lines name files there too.
class Program {
 public:
  /// `samplers` take the texture units from 0 up. Throws Failure if the driver refuses the shaders.
  Program(const std::string& vertex, const std::string& fragment,
          std::initializer_list<const char*> samplers = {});
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { glDeleteProgram(name_); }

  void use() const { glUseProgram(name_); }
  GLint uniform(const char* name) const { return glGetUniformLocation(name_, name); }

 private:
  GLuint name_ = glCreateProgram();
};

}  // namespace farfell
