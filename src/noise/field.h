#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace farfell {

/// How many points noise is taken at in one call: a whole number of the widest vectors.
inline constexpr int kBatch = 64;

/// One number for each point of a batch, with the arithmetic of a shader. Every operation is a
/// loop that compilers vectorise, and is exactly rounded, so results are the same on every CPU.
class Field {
 public:
  Field(float everywhere = 0) { values_.fill(everywhere); }

  /// The field whose value at point i is `value(i)`.
  static Field of(auto&& value) {
    Field field{Unset{}};
#pragma GCC unroll 2  // Unrolled in full, formulas outgrow the instruction cache.
    for (int i = 0; i < kBatch; ++i) field[i] = value(i);
    return field;
  }

  float& operator[](int i) { return values_[i]; }
  float operator[](int i) const { return values_[i]; }
  float* data() { return values_.data(); }
  const float* data() const { return values_.data(); }

  bool anyPositive() const {
    int count = 0;
    for (const float value : values_) count += value > 0 ? 1 : 0;
    return count != 0;
  }

  bool operator==(const Field&) const = default;

 private:
  struct Unset {};
  explicit Field(Unset) {}

  alignas(16) std::array<float, kBatch> values_;
};

// A float beside a field stands for itself at every point, without being copied there.
inline float valueAt(float number, int /*point*/) { return number; }
inline float valueAt(const Field& field, int point) { return field[point]; }

template <typename... Operands>
concept Fields = (std::same_as<Operands, Field> || ...) &&
                 ((std::same_as<Operands, Field> || std::same_as<Operands, float>)&&...);

template <typename A, typename B>
requires Fields<A, B> Field operator+(const A& a, const B& b) {
  return Field::of([&](int i) { return valueAt(a, i) + valueAt(b, i); });
}
template <typename A, typename B>
requires Fields<A, B> Field operator-(const A& a, const B& b) {
  return Field::of([&](int i) { return valueAt(a, i) - valueAt(b, i); });
}
template <typename A, typename B>
requires Fields<A, B> Field operator*(const A& a, const B& b) {
  return Field::of([&](int i) { return valueAt(a, i) * valueAt(b, i); });
}
template <typename A, typename B>
requires Fields<A, B> Field operator/(const A& a, const B& b) {
  return Field::of([&](int i) { return valueAt(a, i) / valueAt(b, i); });
}
inline Field& operator+=(Field& sum, const Field& term) { return sum = sum + term; }

Field min(const Field& a, const auto& b) {
  return Field::of([&](int i) { return std::min(a[i], valueAt(b, i)); });
}
Field max(const Field& a, const auto& b) {
  return Field::of([&](int i) { return std::max(a[i], valueAt(b, i)); });
}
inline Field clamp(const Field& a, float low, float high) { return min(max(a, low), high); }
inline Field abs(const Field& a) {
  return Field::of([&](int i) { return std::abs(a[i]); });
}
inline Field sqrt(const Field& a) {
  return Field::of([&](int i) { return std::sqrt(a[i]); });
}
inline Field square(const Field& a) { return a * a; }
/// 1 or -1, never 0.
inline Field sign(const Field& a) {
  return Field::of([&](int i) { return std::copysign(1.F, a[i]); });
}
Field mix(const auto& a, const auto& b, const Field& share) {
  return Field::of(
      [&](int i) { return valueAt(a, i) + (valueAt(b, i) - valueAt(a, i)) * share[i]; });
}

/// Eases from 0 where `value` is `from` to 1 where it is `to`, which may be the smaller.
inline float ramp(float from, float to, float value) {
  const float t = std::min(std::max((value - from) * (1 / (to - from)), 0.F), 1.F);
  return t * t * (3 - 2 * t);
}
inline Field ramp(float from, float to, const Field& value) {
  // In two loops, since compilers turn the clamp into branches if arithmetic follows it.
  const float scale = 1 / (to - from);
  const Field t =
      Field::of([&](int i) { return std::min(std::max((value[i] - from) * scale, 0.F), 1.F); });
  return Field::of([&](int i) { return t[i] * t[i] * (3 - 2 * t[i]); });
}

}  // namespace farfell
