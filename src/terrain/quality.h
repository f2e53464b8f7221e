#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace farfell {

inline constexpr int kLeastReach = 32;
inline constexpr int kMostView = 32'768;
inline constexpr int kMostDetail = 1024;

enum class Preset : std::uint8_t { Low, Medium, High };

inline constexpr std::array<std::string_view, 3> kPresetNames{"low", "medium", "high"};

/// The parts of the picture that can be had in a cheaper form, or left out.
enum class Flourish : std::uint8_t {
  Shadows,
  Clouds,
  Water,
  Sway,
  Detail,
  Bloom,
  AntiAliasing,
  Precipitation,
  Wildlife
};
inline constexpr auto kFlourishNames =
    std::to_array<std::string_view>({"shadows", "clouds", "water", "sway", "surface_detail",
                                     "bloom", "anti_aliasing", "particles", "wildlife"});

enum class Level : std::uint8_t { Off, Simple, Full };
inline constexpr std::array<std::string_view, 3> kLevelNames{"off", "simple", "full"};

template <typename Value>
using ByFlourish = std::array<Value, kFlourishNames.size()>;

/// How much of the world is drawn, and how finely. Distances are in blocks.
struct Quality {
  int view = 0;    ///< To the horizon.
  int detail = 0;  ///< Every block is drawn within this.
  /// A far tile is never seen from nearer than this many times its width.
  int tileDistance = 1;
  int reliefCells = 0;  ///< Along the side of a relief tile.
  int plants = 0;       ///< Small plants have sunk into the ground by here.
  int leafHoles = 0;    ///< Leaves are drawn filled beyond this.

  ByFlourish<Level> levels{};

  bool operator==(const Quality&) const = default;

  constexpr Level levelOf(Flourish flourish) const { return levels[static_cast<int>(flourish)]; }
  constexpr bool hasWaves() const { return levelOf(Flourish::Water) != Level::Off; }
  /// Whether anything needs each pixel to be lit by itself, which software can ill afford.
  constexpr bool isRich() const {
    using enum Flourish;
    return std::ranges::any_of(
        std::array{Shadows, Water, Detail, Bloom, AntiAliasing},
        [this](Flourish flourish) { return levelOf(flourish) != Level::Off; });
  }

  static constexpr Quality of(Preset preset) {
    using enum Level;
    switch (preset) {
      case Preset::Medium:
        return {8192,
                192,
                3,
                64,
                112,
                64,
                {Simple, Simple, Simple, Full, Simple, Simple, Simple, Simple, Full}};
      case Preset::High:
        return {
            16'384, 384, 6, 64, 224, 128, {Full, Full, Full, Full, Full, Full, Full, Full, Full}};
      case Preset::Low: break;
    }
    return {8192, 64, 1, 128, 56, 16, {Off, Simple, Off, Simple, Off, Off, Off, Simple, Simple}};
  }

  /// The most that chunks, meshes and far tiles may take together. Past it, `detail` is given up.
  constexpr std::size_t memoryBudget() const {
    constexpr std::size_t kMiB = 1 << 20;
    const std::size_t side = 2 * static_cast<std::size_t>(detail) + 128;
    return 64 * kMiB * static_cast<std::size_t>(tileDistance) + side * side * 512;
  }
};

/// A quality as the player asks for it. Whatever is left out follows from the preset.
struct QualityChoice {
  std::optional<Preset> preset{};
  std::optional<int> view{};
  std::optional<int> detail{};
  ByFlourish<std::optional<Level>> levels{};

  /// `suited` is the preset for when none is chosen.
  Quality resolved(Preset suited) const {
    Quality quality = Quality::of(preset.value_or(suited));
    quality.view = view.value_or(quality.view);
    quality.detail = std::min(detail.value_or(quality.detail), quality.view);
    for (std::size_t n = 0; n < levels.size(); ++n)
      quality.levels[n] = levels[n].value_or(quality.levels[n]);
    return quality;
  }
};

}  // namespace farfell
