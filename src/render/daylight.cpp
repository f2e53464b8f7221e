#include "render/daylight.h"

#include <algorithm>
#include <array>
#include <numbers>

#include "core/colour.h"

namespace farfell {
namespace {

/// The sky when the sine of the sun's elevation is `sunHeight`.
struct Mood {
  float sunHeight;
  std::uint32_t zenith, horizon, horizonSunward, sunGlow;
  glm::vec3 directLight;
  glm::vec3 skyLight;
};

// Direct light is nothing at kHandover, where it passes from the sun to the moon.
constexpr float kHandover = -0.07F;
// clang-format off
constexpr std::array kMoods{
    Mood{-1.00F,    0x040814, 0x101b33, 0x101b33, 0x000000, {0.045, 0.06, 0.10}, {0.030, 0.042, 0.085}},
    Mood{-0.30F,    0x050a1a, 0x141f3a, 0x18203f, 0x000000, {0.040, 0.05, 0.09}, {0.030, 0.042, 0.085}},
    Mood{-0.16F,    0x0e1838, 0x2a3059, 0x73455e, 0x140806, {0.020, 0.03, 0.05}, {0.060, 0.070, 0.140}},
    Mood{kHandover, 0x1f3163, 0x625a88, 0xe0704e, 0x38180a, {0.000, 0.00, 0.00}, {0.170, 0.150, 0.250}},
    Mood{0.02F,     0x36569a, 0xc095a0, 0xff9448, 0x542c10, {0.950, 0.36, 0.13}, {0.290, 0.260, 0.370}},
    Mood{0.14F,     0x3f70bd, 0xd4c4bc, 0xffc584, 0x403018, {1.000, 0.62, 0.32}, {0.360, 0.380, 0.490}},
    Mood{0.36F,     0x3a78d4, 0xbdd8ee, 0xdde6e8, 0x28261e, {0.800, 0.71, 0.54}, {0.410, 0.470, 0.600}},
    Mood{1.00F,     0x3575d8, 0xb8d6f2, 0xc8def2, 0x20201c, {0.660, 0.61, 0.50}, {0.430, 0.490, 0.610}},
};
// clang-format on

/// Radians by which the noon sun stands south of overhead.
constexpr float kLatitude = 0.6F;

}  // namespace

Daylight::Daylight(TimeOfDay time) {
  const auto angle = static_cast<float>((time.hours - 6) * std::numbers::pi / 12);
  const glm::vec3 noon{0, std::cos(kLatitude), std::sin(kLatitude)};
  pole = {0, noon.z, -noon.y};
  toSun = glm::vec3{std::cos(angle), 0, 0} + noon * std::sin(angle);
  toLight = toSun.y > kHandover ? toSun : -toSun;
  starlight = 1 - glm::smoothstep(-0.22F, -0.02F, toSun.y);

  const Mood* after = std::ranges::upper_bound(kMoods, toSun.y, {}, &Mood::sunHeight);
  const Mood* before = after - 1;
  const float share = (toSun.y - before->sunHeight) / (after->sunHeight - before->sunHeight);
  const auto colour = [&](std::uint32_t Mood::*which) {
    return glm::mix(Rgb::hex(before->*which).unit(), Rgb::hex(after->*which).unit(), share);
  };
  zenith = colour(&Mood::zenith);
  horizon = colour(&Mood::horizon);
  horizonSunward = colour(&Mood::horizonSunward);
  sunGlow = colour(&Mood::sunGlow);
  directLight = glm::mix(before->directLight, after->directLight, share);
  skyLight = glm::mix(before->skyLight, after->skyLight, share);
}

}  // namespace farfell
