#pragma once

#include <optional>
#include <string>

#include <glm/vec2.hpp>

#include "game/game.h"
#include "game/import_options.h"
#include "render/block_images.h"
#include "render/effect.h"
#include "terrain/quality.h"

namespace farfell {

/// The most blocks that a map may show along either side.
inline constexpr int kWidestMap = 1 << 18;

/// Everything that can be said on the command line. Each command reads the part that it offers.
struct Options {
  bool json = false;
  int threads = 1;
  std::string input;   ///< The file to read.
  std::string output;  ///< The file to write.
  std::string name;    ///< The thing to look for.

  std::optional<std::string> world;  ///< A file.
  std::optional<Seed> seed;

  std::optional<Position> at;
  std::optional<Look> look;
  std::optional<TimeOfDay> time;
  std::optional<Forecast> weather;
  bool fly = false;
  std::optional<glm::ivec2> size;
  std::optional<Preset> preset;
  std::optional<int> view;
  std::optional<int> detail;
  Effect effect = Effect::None;
  bool noVsync = false;
  std::optional<std::string> shaders;  ///< A folder.
  std::optional<std::string> pack;

  std::optional<ImageUse> use;
  std::optional<std::string> colours;  ///< A file.
  std::optional<int> height;
  std::optional<int> width;
  std::optional<double> sea;
  bool upright = false;
  bool dither = false;
  std::optional<Palette> palette;

  std::optional<BlockBox> box;
  std::optional<int> span;
  std::optional<double> seconds;
  double speed = 100;
  bool list = false;

  Start startWithoutWorld() const { return {seed, at, look, time, fly}; }
  // These open the world, if there is one, only to read it.
  Start start() const;
  Terrain terrain() const;
  Seed seedOrDefault() const { return start().worldSeed(); }
  /// `--at`, or else where the saved player stands, or else the spawn.
  ColumnPos columnOrSpawn(const Generator& generator) const;

  ImportOptions importing() const {
    return {use.value_or(upright ? ImageUse::Picture : ImageUse::Terrain),
            {colours, height.value_or(ImageOptions{}.height), width, sea, upright, dither},
            palette};
  }

  BlockImages images() const { return pack ? BlockImages{*pack} : BlockImages{}; }
  glm::ivec2 sizeOrDefault() const { return size.value_or(glm::ivec2{1280, 720}); }

  /// What the command line asks for, over what the settings do. A preset starts afresh.
  QualityChoice quality(const QualityChoice& settings = {}) const {
    QualityChoice base = preset ? QualityChoice{preset} : settings;
    if (view) base.view = view;
    if (detail) base.detail = detail;
    return base;
  }
};

}  // namespace farfell
