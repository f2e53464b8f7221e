#include "render/driver.h"

#include <algorithm>

#include "render/gl.h"

namespace farfell {
namespace {

bool mentions(const std::string& name, std::initializer_list<const char*> words) {
  return std::ranges::any_of(
      words, [&](const char* word) { return name.find(word) != std::string::npos; });
}

}  // namespace

Driver Driver::current() { return {reinterpret_cast<const char*>(glGetString(GL_RENDERER))}; }

bool Driver::isSoftware() const {
  return mentions(name, {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"});
}

Preset Driver::suitedPreset() const {
  if (isSoftware()) return Preset::Low;
  const bool discrete =
      mentions(name, {"NVIDIA", "GeForce", "Radeon RX", "Radeon Pro", "Arc(tm) A"});
  return discrete && !mentions(name, {"GeForce MX", "GeForce GT "}) ? Preset::High : Preset::Medium;
}

}  // namespace farfell
