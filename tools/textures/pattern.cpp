#include "textures/pattern.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/hash.h"

namespace farfell::art {
namespace {

float ease(float t) { return t * t * (3 - 2 * t); }
float mix(float from, float to, float t) { return from + (to - from) * t; }

float shortestWay(int step) {
  const int forward = step & (kSize - 1);
  return static_cast<float>(std::min(forward, kSize - forward));
}

}  // namespace

int pick(Seed seed, int key, int count) {
  return static_cast<int>(hashOf(seed, key) % static_cast<Seed>(count));
}

float wave(float turns) {
  const float sinceCrest = turns - 0.25F - std::floor(turns - 0.25F);
  return 2 * ease(std::abs(2 * sinceCrest - 1)) - 1;
}

float squaredLength(Point step, float stretch) {
  const float across = shortestWay(step.x);
  const float down = shortestWay(step.y);
  return across * across / stretch + down * down * stretch;
}

std::vector<Point> scatter(Seed seed, int count, float stretch) {
  // Mitchell's best candidate: of several random places, keep the one farthest from the rest.
  constexpr int kCandidates = 40;
  std::vector<Point> places;
  for (int i = 0; i < count; ++i) {
    Point best;
    float mostRoom = -1;
    for (int attempt = 0; attempt < kCandidates; ++attempt) {
      const Point candidate = kPixels[pick(seed, i * kCandidates + attempt, kArea)];
      float room = kArea;
      for (const Point p : places) room = std::min(room, squaredLength(p - candidate, stretch));
      if (room <= mostRoom) continue;
      best = candidate;
      mostRoom = room;
    }
    places.push_back(best);
  }
  return places;
}

Field clouds(Seed seed, int columns, int rows) {
  const auto knot = [&](int column, int row) {
    return static_cast<float>(pick(seed, row % rows * columns + column % columns, 4096)) / 4096;
  };
  return Field::of([&](Point p) {
    const int column = p.x * columns / kSize;
    const int row = p.y * rows / kSize;
    const float across = ease(static_cast<float>(p.x * columns % kSize) / kSize);
    const float down = ease(static_cast<float>(p.y * rows % kSize) / kSize);
    return mix(mix(knot(column, row), knot(column + 1, row), across),
               mix(knot(column, row + 1), knot(column + 1, row + 1), across), down);
  });
}

Shades posterise(const Field& field, int darkest, std::initializer_list<int> shares) {
  auto rising = kPixels;
  std::ranges::stable_sort(rising, {}, [&](Point p) { return field[p]; });
  const int whole = std::accumulate(shares.begin(), shares.end(), 0);
  Shades shades;
  int shade = darkest;
  int spent = 0;
  int rank = 0;
  for (const int share : shares) {
    spent += share;
    for (; rank < kArea * spent / whole; ++rank) shades[rising[rank]] = shade;
    ++shade;
  }
  return shades;
}

Shades clustered(Shades shades) {
  for (const Point p : kPixels) {
    int closest = shades[p + kLeft];
    for (const Point step : {kRight, kUp, kDown}) {
      const int other = shades[p + step];
      if (std::abs(other - shades[p]) < std::abs(closest - shades[p])) closest = other;
    }
    shades[p] = closest;
  }
  return shades;
}

Shades mottle(Seed seed, int columns, int rows) {
  return clustered(posterise(clouds(seed, columns, rows), kMid - 1, {1, 2, 1}));
}

}  // namespace farfell::art
