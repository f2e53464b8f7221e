#pragma once

#include <array>
#include <cstdint>

namespace farfell::art {

inline constexpr int kSize = 16;
inline constexpr int kArea = kSize * kSize;

/// A pixel's place, or a step between two. y grows downward.
struct Point {
  int x = 0;
  int y = 0;

  constexpr Point operator+(Point step) const { return {x + step.x, y + step.y}; }
  constexpr Point operator-(Point step) const { return {x - step.x, y - step.y}; }
};

inline constexpr Point kUp{0, -1};
inline constexpr Point kDown{0, 1};
inline constexpr Point kLeft{-1, 0};
inline constexpr Point kRight{1, 0};

/// Every pixel of a tile, in reading order.
inline constexpr std::array<Point, kArea> kPixels = [] {
  std::array<Point, kArea> pixels;
  for (int i = 0; i < kArea; ++i) pixels[i] = {i % kSize, i / kSize};
  return pixels;
}();

/// A square whose opposite edges meet, so that whatever is drawn on it tiles without a seam.
template <class Value>
class Tile {
 public:
  explicit Tile(Value fill = {}) { values_.fill(fill); }

  static Tile of(auto valueAt) {
    Tile tile;
    for (const Point p : kPixels) tile[p] = valueAt(p);
    return tile;
  }

  Value& operator[](Point p) { return values_[indexOf(p)]; }
  const Value& operator[](Point p) const { return values_[indexOf(p)]; }

 private:
  static int indexOf(Point p) { return (p.y & (kSize - 1)) * kSize + (p.x & (kSize - 1)); }

  std::array<Value, kArea> values_;
};

/// 0xAARRGGBB in sRGB, not premultiplied.
using Colour = std::uint32_t;
using Picture = Tile<Colour>;

/// A drawing before it has colours: each pixel is a step on a ramp, or kClear.
using Shades = Tile<int>;
inline constexpr int kDarkest = 0;
inline constexpr int kMid = 3;
inline constexpr int kLightest = 6;
inline constexpr int kClear = -100;

}  // namespace farfell::art
