#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace farfell {

/// The steps of a frame, in order.
// clang-format off
enum class Pass : std::uint8_t {
  Shadows, Cutouts, Blocks, Reliefs, Occlusion, Motes, Ropes, Sky, Clouds, Blended, Weather,
  Effects,
};

inline constexpr auto kPassNames = std::to_array<std::string_view>({
  "shadows", "cutouts", "blocks", "reliefs", "occlusion", "motes", "ropes", "sky", "clouds",
  "blended", "weather", "effects",
});
// clang-format on

constexpr int indexOf(Pass pass) { return static_cast<int>(pass); }

/// Switches for studying a frame.
struct Inspection {
  std::bitset<kPassNames.size()> skipped{};
  // Ways of leaving out what cannot be seen. None of them changes the picture.
  bool frustumCulling = true;
  bool facingCulling = true;
  bool caveCulling = true;

  bool wireframe = false;
  /// Waits for each pass to end in order to time it, which slows the frame a little.
  bool timed = false;
};

struct FrameCost {
  std::size_t quads = 0;
  std::size_t shadowQuads = 0;
  std::size_t reliefTriangles = 0;
  double gpuMilliseconds = 0;                            ///< Of a recent frame, if there is a GPU.
  std::array<double, kPassNames.size()> milliseconds{};  ///< If the frame was timed.
};

}  // namespace farfell
