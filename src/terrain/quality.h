#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace farfell {

inline constexpr int kLeastReach = 32;
inline constexpr int kMostView = 32'768;
inline constexpr int kMostDetail = 1024;

enum class Preset : std::uint8_t { Low, Medium, High };

std::string_view nameOf(Preset preset);
/// In any letter case.
std::optional<Preset> presetNamed(std::string_view name);

/// How much of the world is drawn, and how finely. Distances are in blocks.
struct Quality {
  int view = 0;    ///< To the horizon.
  int detail = 0;  ///< Every block is drawn within this.
  /// A far tile is never seen from nearer than this many times its width.
  int tileDistance = 1;
  int reliefCells = 0;  ///< Along the side of a relief tile.
  int plants = 0;       ///< Small plants have sunk into the ground by here.
  int leafHoles = 0;    ///< Leaves are drawn filled beyond this.

  bool operator==(const Quality&) const = default;

  static constexpr Quality of(Preset preset) {
    switch (preset) {
      case Preset::Medium: return {8192, 192, 3, 64, 112, 64};
      case Preset::High: return {16'384, 384, 6, 64, 224, 128};
      case Preset::Low: break;
    }
    return {8192, 64, 1, 128, 56, 16};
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

  /// `suited` is the preset for when none is chosen.
  Quality resolved(Preset suited) const {
    Quality quality = Quality::of(preset.value_or(suited));
    quality.view = view.value_or(quality.view);
    quality.detail = std::min(detail.value_or(quality.detail), quality.view);
    return quality;
  }
};

}  // namespace farfell
