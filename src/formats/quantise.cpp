#include "formats/quantise.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include "formats/nearest_block.h"

namespace farfell {
namespace {

constexpr int kRounds = 6;

/// A colour, and the entry that is nearest to it in Oklab so far.
struct Point {
  glm::vec3 place{0};
  /// The root of the count, so that a small bright detail is not lost beside a large dull field.
  float weight = 0;
  int entry = 0;
  float error = std::numeric_limits<float>::infinity();
};

void offer(std::span<Point> points, Rgb colour, int entry) {
  const glm::vec3 place = perceived(colour.unit());
  for (Point& point : points) {
    const float error = glm::dot(point.place - place, point.place - place);
    if (error >= point.error) continue;
    point.error = error;
    point.entry = entry;
  }
}

}  // namespace

Quantised quantise(std::span<const ColourUse> uses, int most) {
  std::vector<Point> points;
  for (const auto& [colour, count] : uses)
    points.push_back({perceived(colour.unit()), std::sqrt(static_cast<float>(count))});

  // Each new entry is the colour that is served worst, and then k-means settles them.
  Quantised result;
  std::vector<Rgb>& palette = result.palette;
  while (std::ssize(palette) < most) {
    const auto worst = std::ranges::max_element(
        points, {}, [](const Point& point) { return point.error * point.weight; });
    if (worst == points.end() || worst->error == 0) break;
    palette.push_back(uses[worst - points.begin()].colour);
    offer(points, palette.back(), static_cast<int>(palette.size()) - 1);
  }
  for (int round = 0; round < kRounds; ++round) {
    std::vector<glm::vec4> sums(palette.size());
    for (std::size_t n = 0; n < uses.size(); ++n) {
      sums[points[n].entry] += glm::vec4{uses[n].colour.unit(), 1} * points[n].weight;
      points[n].error = Point{}.error;
    }
    for (int entry = 0; entry < std::ssize(palette); ++entry) {
      if (sums[entry].w > 0) palette[entry] = Rgb::of(sums[entry] / sums[entry].w);
      offer(points, palette[entry], entry);
    }
  }
  for (const Point& point : points) result.entries.push_back(point.entry);
  return result;
}

}  // namespace farfell
