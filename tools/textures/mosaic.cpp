#include "textures/mosaic.h"

#include <algorithm>

namespace farfell::art {
namespace {

Mosaic cellsAround(const std::vector<Point>& centres, float stretch) {
  return Mosaic::of([&](Point p) {
    const auto distance = [&](Point centre) { return squaredLength(p - centre, stretch); };
    return static_cast<int>(std::ranges::min_element(centres, {}, distance) - centres.begin());
  });
}

/// The same step, taken the shorter way round the tile.
int centred(int step) { return ((step + kSize / 2) & (kSize - 1)) - kSize / 2; }

}  // namespace

Mosaic cells(Seed seed, int count, float stretch) {
  return cellsAround(scatter(seed, count, stretch), stretch);
}

Mosaic roughened(const Mosaic& mosaic, Seed seed) {
  const Shades across = posterise(clouds(seed, 2, 5), -1, {1, 1, 1});
  const Shades down = posterise(clouds(seed + 1, 5, 2), -1, {1, 1, 1});
  return Mosaic::of([&](Point p) { return mosaic[p + Point{across[p], down[p]}]; });
}

Mosaic parted(const Mosaic& mosaic) {
  return Mosaic::of([&](Point p) {
    const int piece = mosaic[p];
    return piece == mosaic[p + kRight] && piece == mosaic[p + kDown] ? piece : kJoint;
  });
}

Mosaic runningBond(int width, int height) {
  return Mosaic::of([&](Point p) {
    const int course = p.y / height;
    const int along = (p.x + course * width / 2 + width / 4) % kSize;
    if (p.y % height == height - 1 || along % width == width - 1) return kJoint;
    return course * kSize + along / width;
  });
}

Mosaic stackBond(int size) {
  return parted(Mosaic::of([&](Point p) { return p.y / size * kSize + p.x / size; }));
}

Mosaic laidOut(Sprite plan) {
  Mosaic mosaic{kJoint};
  for (const auto [at, letter] : marksOf(plan)) mosaic[at] = static_cast<unsigned char>(letter);
  return mosaic;
}

Shades emboss(const Mosaic& mosaic, Seed seed, const Relief& relief, const Shades& surface) {
  return Shades::of([&](Point p) {
    const int piece = mosaic[p];
    if (piece == kJoint) return relief.joint;
    const auto edge = [&](Point step) { return mosaic[p + step] != piece ? 1 : 0; };
    const int facing = 2 * (edge(kUp) - edge(kDown)) + edge(kLeft) - edge(kRight);
    int shade = surface[p] + pick(seed, piece, 2 * relief.variety + 1) - relief.variety;
    if (facing > 0) shade += relief.light;
    if (facing < 0) shade -= relief.shadow;
    return std::clamp(shade, kDarkest + 1, kLightest);
  });
}

Shades bevelled(Shades surface, int inset, int height) {
  for (const Point p : kPixels) {
    const int fromLit = std::min(p.x, p.y);
    const int fromShaded = kSize - 1 - std::max(p.x, p.y);
    if (std::min(fromLit, fromShaded) != inset) continue;
    surface[p] = kMid + (fromLit == inset ? height : 0) - (fromShaded == inset ? height : 0);
  }
  return surface;
}

Shades facets(Seed seed, int count) {
  const std::vector<Point> peaks = scatter(seed, count);
  const Mosaic gems = cellsAround(peaks, 1);
  return Shades::of([&](Point p) {
    const int gem = gems[p];
    if (gems[p + kDown] != gem) return kDarkest + pick(seed, gem, 2);
    const int x = centred(p.x - peaks[gem].x);
    const int y = centred(p.y - peaks[gem].y);
    if (x + y == -1 && x <= 0 && y <= 0) return kLightest;
    if (x + y < 0) return x > y ? 5 : 4;
    return x > y ? 3 : 2;
  });
}

}  // namespace farfell::art
