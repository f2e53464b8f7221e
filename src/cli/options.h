#pragma once

#include <optional>
#include <string>

#include <glm/vec2.hpp>

#include "game/game.h"
#include "render/effect.h"
#include "terrain/quality.h"

namespace farfell {

/// The most blocks that a map may show along either side.
inline constexpr int kWidestMap = 1 << 18;

/// Everything that can be said on the command line. Each command reads the part that it offers.
struct Options {
  bool json = false;
  int threads = 1;
  std::string output;  ///< The file to write.
  std::string name;    ///< The thing to look for.

  std::optional<Seed> seed;

  std::optional<Position> at;
  std::optional<Look> look;
  TimeOfDay time;
  bool fly = false;
  std::optional<glm::ivec2> size;
  std::optional<Preset> preset;
  std::optional<int> view;
  std::optional<int> detail;
  Effect effect = Effect::None;
  bool noVsync = false;

  std::optional<BlockBox> box;
  std::optional<int> span;
  std::optional<double> seconds;
  double speed = 100;
  bool list = false;

  /// Commands that only look at a world use the same one each time unless told otherwise.
  Seed seedOrDefault() const { return seed.value_or(Seed{1}); }
  Start start() const { return {seedOrDefault(), at, look, time, fly}; }
  ColumnPos columnOrSpawn(const Generator& generator) const {
    const BlockPos block = at ? blockAt({at->x, 0, at->z}) : generator.spawn().feet;
    return {block.x, block.z};
  }
  glm::ivec2 sizeOrDefault() const { return size.value_or(glm::ivec2{1280, 720}); }

  Quality quality(Preset suited) const {
    Quality chosen = Quality::of(preset.value_or(suited));
    chosen.view = view.value_or(chosen.view);
    chosen.detail = std::min(detail.value_or(chosen.detail), chosen.view);
    return chosen;
  }
};

}  // namespace farfell
