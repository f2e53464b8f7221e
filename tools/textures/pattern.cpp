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

/// Lets each place step away from its neighbours, as if they repelled it.
void relax(std::vector<Point>& places, float stretch) {
  for (Point& place : places) {
    const auto crowding = [&](Point step) {
      float sum = 0;
      for (const Point& other : places) {
        const float distance = squaredLength(place + step - other, stretch) + 1;
        if (&other != &place) sum += 1 / (distance * distance);
      }
      return sum;
    };
    constexpr std::array kSteps{Point{}, kUp, kDown, kLeft, kRight};
    place = place + *std::ranges::min_element(kSteps, {}, crowding);
  }
}

/// The power in a drawing's longest waves, which are all that is left of it at a distance.
float blotchiness(const Shades& shades) {
  constexpr int kReach = 3;
  float power = 0;
  for (int down = 0; down <= kReach; ++down) {
    for (int across = down == 0 ? 1 : -kReach; across <= kReach; ++across) {
      float sine = 0;
      float cosine = 0;
      for (const Point p : kPixels) {
        const float turns = static_cast<float>(across * p.x + down * p.y) / kSize;
        const auto shade = static_cast<float>(std::max(shades[p], kDarkest - 2));
        sine += shade * wave(turns);
        cosine += shade * wave(turns + 0.25F);
      }
      const float weight = across == 0 || down == 0 ? 3 : 1;  // Stripes along the grid show most.
      power += weight * (sine * sine + cosine * cosine) / squaredLength({across, down});
    }
  }
  return power;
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
  for (int pass = 0; pass < 2; ++pass) relax(places, stretch);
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

Shades strewn(Seed seed, const Strewing& strewing) {
  return calmest(seed, [&](Seed variation) {
    return strew(Shades{strewing.ground}, strewing.sprites,
                 scatter(variation, strewing.count, strewing.stretch));
  });
}

Shades calmest(Seed seed, const std::function<Shades(Seed)>& draw) {
  constexpr int kVariations = 64;
  std::vector<Shades> variations(kVariations);
  std::vector<float> scores(kVariations);
  for (int i = 0; i < kVariations; ++i) {
    variations[i] = draw(hashOf(seed, i));
    scores[i] = blotchiness(variations[i]);
  }
  return variations[std::ranges::min_element(scores) - scores.begin()];
}

}  // namespace farfell::art
