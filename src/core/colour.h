#pragma once

#include <cstdint>

#include <glm/common.hpp>
#include <glm/vec3.hpp>

namespace farfell {

/// An sRGB colour.
struct Rgb {
  std::uint8_t r = 255;
  std::uint8_t g = 255;
  std::uint8_t b = 255;

  /// From 0xRRGGBB.
  static constexpr Rgb hex(std::uint32_t code) {
    return {static_cast<std::uint8_t>(code >> 16), static_cast<std::uint8_t>(code >> 8),
            static_cast<std::uint8_t>(code)};
  }
  /// From channels between 0 and 1.
  static Rgb of(const glm::vec3& unit) {
    const glm::vec3 scaled = glm::clamp(unit, 0.F, 1.F) * 255.F + 0.5F;
    return {static_cast<std::uint8_t>(scaled.r), static_cast<std::uint8_t>(scaled.g),
            static_cast<std::uint8_t>(scaled.b)};
  }
  glm::vec3 unit() const { return glm::vec3{r, g, b} * (1.F / 255.F); }

  bool operator==(const Rgb&) const = default;
};

}  // namespace farfell
