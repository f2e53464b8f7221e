#include "render/program.h"

#include <QFile>
#include <array>

#include "core/error.h"

namespace farfell {
namespace {

constexpr int unitOf(Shared unit) { return static_cast<int>(unit); }

/// Any sampler that is not named here reads unit 0.
constexpr auto kSamplerUnits = std::to_array<std::pair<const char*, int>>({
    {"materials", 1},
    {"shapes", 1},
    {"depths", 1},
    {"bloom", 2},
    {"patterns", unitOf(Shared::Patterns)},
    {"cloudPattern", unitOf(Shared::CloudPattern)},
    {"skyTable", unitOf(Shared::SkyTable)},
    {"shadowMaps", unitOf(Shared::ShadowMaps)},
    {"behind", unitOf(Shared::Behind)},
    {"behindDepths", unitOf(Shared::BehindDepths)},
});

QByteArray sourceOf(const ShaderFolder& folder, const std::string& name, int depth = 0) {
  constexpr int kDeepestInclude = 8;
  if (depth > kDeepestInclude) throw Failure{name + " includes itself"};
  QFile file{QString::fromStdString(folder.path + "/" + name)};
  if (!file.open(QIODevice::ReadOnly))
    throw Failure{"cannot read the shader " + name + " in " + folder.path};
  QByteArray source;
  while (!file.atEnd()) {
    const QByteArray line = file.readLine();
    if (line.startsWith("#include")) {
      source += sourceOf(folder, line.split('"').value(1).toStdString(), depth + 1);
    } else if (!line.contains("GL_GOOGLE_include_directive")) {  // Only the validator has that.
      source += line;
    }
  }
  return source;
}

void check(GLuint object, GLenum status, auto getStatus, auto getLog, const std::string& name) {
  GLint succeeded = 0;
  getStatus(object, status, &succeeded);
  if (succeeded != 0) return;
  std::array<char, 1024> log{};
  getLog(object, log.size(), nullptr, log.data());
  throw Failure{"the graphics driver refused " + name + ": " +
                QByteArray{log.data()}.simplified().toStdString()};
}

}  // namespace

Program::Program(const ShaderFolder& folder, const std::string& vertex,
                 const std::string& fragment) {
  for (const auto& [stage, file] :
       {std::pair{GL_VERTEX_SHADER, vertex}, std::pair{GL_FRAGMENT_SHADER, fragment}}) {
    const QByteArray source = sourceOf(folder, file);
    const char* text = source.constData();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(name_, shader);
    glDeleteShader(shader);  // It lives as long as the program.
    check(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, file);
  }
  glLinkProgram(name_);
  check(name_, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, fragment);

  for (const auto& [name, binding] :
       {std::pair{"Frame", kFrameBinding}, {"Shadows", kShadowsBinding}})
    if (const GLuint block = glGetUniformBlockIndex(name_, name); block != GL_INVALID_INDEX)
      glUniformBlockBinding(name_, block, binding);
  for (const auto& [sampler, unit] : kSamplerUnits)
    glProgramUniform1i(name_, uniform(sampler), unit);
}

}  // namespace farfell
