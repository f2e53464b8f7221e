#include "worldgen/rim.h"

#include <bit>
#include <cmath>

namespace farfell {
namespace {

constexpr int kBlurs = 9;

float around(const std::vector<float>& ring, int place) {
  const auto count = static_cast<int>(ring.size());
  return ring[place - floorDiv(place, count) * count];
}

}  // namespace

Rim::Rim(const LandPatch& patch) : box_(patch.box()) {
  const BlockPos &min = box_.min, &max = box_.max;
  std::vector<float> ring;
  for (int x = min.x; x <= max.x; ++x) ring.push_back(patch.height({x, min.z}));
  for (int z = min.z; z <= max.z; ++z) ring.push_back(patch.height({max.x, z}));
  for (int x = max.x; x >= min.x; --x) ring.push_back(patch.height({x, max.z}));
  for (int z = max.z; z >= min.z; --z) ring.push_back(patch.height({min.x, z}));
  wet_ = std::ranges::min(ring) < static_cast<float>(patch.seaLevel());

  for (int step = 1; blurs_.size() < kBlurs; step *= 2) {
    const std::vector<float>& sharper = blurs_.emplace_back(ring);
    for (int place = 0; float& height : ring) {
      height = (around(sharper, place - step) + 2 * height + around(sharper, place + step)) / 4;
      ++place;
    }
  }
}

int Rim::placeOf(ColumnPos column) const {
  const int width = box_.size().x, depth = box_.size().z;
  const int x = std::clamp(column.x - box_.min.x, 0, width - 1);
  const int z = std::clamp(column.z - box_.min.z, 0, depth - 1);
  if (column.z < box_.min.z) return x;
  if (column.x > box_.max.x) return width + z;
  if (column.z > box_.max.z) return 2 * width + depth - 1 - x;
  return 2 * (width + depth) - 1 - z;
}

float Rim::heightNear(ColumnPos column, float shift, float blur) const {
  const float whole = std::floor(shift);
  const int place = placeOf(column) + static_cast<int>(whole);
  const auto heightIn = [&](const std::vector<float>& ring) {
    return glm::mix(around(ring, place), around(ring, place + 1), shift - whole);
  };
  const float span = std::min(blur + 1, float{(1 << (kBlurs - 1)) - 1});
  const unsigned below = std::bit_floor(static_cast<unsigned>(span));
  const int sharper = std::countr_zero(below);
  return glm::mix(heightIn(blurs_[sharper]), heightIn(blurs_[sharper + 1]),
                  span / static_cast<float>(below) - 1);
}

}  // namespace farfell
