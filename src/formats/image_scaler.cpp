#include "formats/image_scaler.h"

#include <cmath>

namespace farfell {
namespace {

Taps covering(double start, double end, int count) {
  Taps taps{static_cast<int>(start), {}};
  for (int pixel = taps.first; pixel < end && pixel < count; ++pixel)
    taps.shares.push_back(static_cast<float>(
        (std::min<double>(pixel + 1, end) - std::max<double>(pixel, start)) / (end - start)));
  return taps;
}

/// A quadratic B-spline has no creases and, unlike sharper filters, digs no moat beside a cliff.
Taps spline(double middle, int count) {
  const auto nearest = static_cast<int>(middle);
  const auto t = static_cast<float>(middle - nearest);
  const std::array shares{(1 - t) * (1 - t) / 2, 0.5F + t * (1 - t), t * t / 2};
  Taps taps{std::max(nearest - 1, 0), {}};
  taps.shares.resize(std::min(nearest + 2, count) - taps.first);
  for (int pixel = nearest - 1; const float share : shares)
    taps.shares[std::clamp(pixel++, 0, count - 1) - taps.first] += share;
  return taps;
}

}  // namespace

std::vector<Taps> tapsFor(int from, int to, Enlarging enlarging) {
  const auto source = [&](double place) { return place * from / to; };
  std::vector<Taps> taps;
  for (int pixel = 0; pixel < to; ++pixel) {
    if (to <= from)
      taps.push_back(covering(source(pixel), source(pixel + 1), from));
    else if (enlarging == Enlarging::Smooth)
      taps.push_back(spline(source(pixel + 0.5), from));
    else
      taps.push_back({static_cast<int>(source(pixel + 0.5)), {1}});
  }
  return taps;
}

}  // namespace farfell
