#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "core/hash.h"

namespace farfell {

/// Names one source of randomness. Keys that are derived from it are independent of each other.
struct Key {
  std::uint64_t bits = 0;

  constexpr Key operator/(std::string_view name) const { return {hashOf(bits, hashOfText(name))}; }
  constexpr Key at(auto... numbers) const { return {hashOf(bits, numbers...)}; }
  /// From 0 up to 1.
  constexpr float unit() const { return static_cast<float>(bits >> 40) * 0x1p-24F; }
};

/// The cosine and sine of an angle, to 1 part in 100,000. Unlike libm's, the same everywhere.
inline glm::vec2 directionOf(float degrees) {
  const auto sine = [](float turns) {
    const float wrapped = turns - std::floor(turns + 0.5F);
    const float x =
        std::copysign(0.25F - std::abs(0.25F - std::abs(wrapped)), wrapped) * 6.2831853F;
    const float xx = x * x;
    return x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72))));
  };
  return {sine(degrees / 360 + 0.25F), sine(degrees / 360)};
}

inline glm::vec2 turned(glm::vec2 vector, float degrees) {
  const glm::vec2 turn = directionOf(degrees);
  return {vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

/// A stream of random numbers. C++ leaves the order of operands and arguments to the compiler, so
/// draw at most once in an expression, except between braces.
class Random {
 public:
  explicit Random(Key key) : state_(key.bits) {}

  Key key() { return {scramble(state_ += 0x9e3779b97f4a7c15U)}; }
  float unit() { return key().unit(); }
  float between(float low, float high) { return low + (high - low) * unit(); }
  /// From -`reach` to `reach`.
  float within(float reach) { return between(-reach, reach); }
  /// From 0 to `count` - 1.
  int below(int count) { return static_cast<int>((key().bits >> 32) * count >> 32); }
  bool chance(float share) { return unit() < share; }
  glm::vec2 heading() { return directionOf(between(0, 360)); }
  glm::vec3 direction() {
    const float up = within(1);
    const glm::vec2 level = heading() * std::sqrt(1 - up * up);
    return {level.x, up, level.y};
  }

 private:
  std::uint64_t state_;
};

}  // namespace farfell
