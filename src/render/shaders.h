#pragma once

#include <map>

#include "render/effect.h"
#include "render/program.h"

namespace farfell {

enum class Shader : std::uint8_t {
  // Lit at the vertices, straight onto the screen.
  Matte,
  Distant,
  Cutout,
  Lustrous,
  Blended,
  Relief,
  Rope,
  Sky,
  // Lit at each pixel, onto Film.
  RichOpaque,
  RichCutout,
  RichBlended,
  RichRelief,
  RichRope,
  RichSky,
  Shadow,
  Dapple,
  RopeShadow,
  Bloom,
  Develop,
  // For both.
  Sun,
  Moon,
  Stars,
  FlatClouds,
  DeepClouds,
  Enlarge,
  Mote,
  Precipitation,
  Outline,
  Ghost,
  Sprite,
};

/// Every program, each compiled when it is first used.
class Shaders {
 public:
  const Program& use(Shader shader) { return use(static_cast<std::size_t>(shader)); }
  const Program& use(Effect effect);

  /// Compiles them all from another folder. If that throws Failure, nothing has changed.
  void load(const ShaderFolder& folder);

 private:
  const Program& use(std::size_t number);

  std::map<std::size_t, Program> programs_;
};

}  // namespace farfell
