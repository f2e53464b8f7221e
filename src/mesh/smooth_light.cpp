#include "mesh/smooth_light.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mesh/smooth_light.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace farfell::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Sets `weights[n]` in word x for each plane n that has bit x.
void transposePlanes(const WideRow* planes, const std::uint32_t* weights, int count,
                     std::uint32_t* words) {
  static constexpr std::array<std::uint32_t, 16> kLaneBits{
      1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
  const hn::CappedTag<std::uint32_t, kLaneBits.size()> d;
  const auto laneBits = hn::LoadU(d, kLaneBits.data());
  for (std::size_t x = 0; x < kChunkWidth + 2; x += hn::Lanes(d)) {
    auto word = hn::Zero(d);
    for (int n = 0; n < count; ++n) {
      const auto bits = hn::Set(d, static_cast<std::uint32_t>(planes[n] >> x));
      word = word | hn::IfThenElseZero(hn::TestBit(bits, laneBits), hn::Set(d, weights[n]));
    }
    hn::StoreU(word, d, words + x);
  }
}

}  // namespace farfell::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace farfell {

HWY_EXPORT(transposePlanes);

void SmoothLight::beginSection(int baseY) {
  baseY_ = baseY;
  expanded_.reset();
}

void SmoothLight::prepareRow(int y, int z) {
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dz = -1; dz <= 1; ++dz) {
      const int row = (y + dy + 1) * kLayerRows + z + dz + 1;
      if (!expanded_[row]) expandRow(y + dy, z + dz);
      expanded_[row] = true;
    }
  }
}

Shades SmoothLight::across(const BlockPos& front, Face face) {
  const auto cellAt = [&](const BlockPos& pos) {
    const BlockPos local{pos.x, pos.y - baseY_, pos.z};
    const int row = (local.y + 1) * kLayerRows + local.z + 1;
    if (!expanded_[row]) expandRow(local.y, local.z);
    expanded_[row] = true;
    return cells_[indexOf(local)];
  };
  const auto beyond = [&](const BlockPos& pos, Face side) {
    return light_.partitions.closes(pos, side) ? 0 : cellAt(pos + normalOf(side));
  };
  Shades shades;
  for (int n = 0; n < 4; ++n) {
    const Face u = faceAlong(axesOf(face).u, (n & 1) != 0);
    const Face v = faceAlong(axesOf(face).v, (n & 2) != 0);
    const Cell alongU = beyond(front, u);
    const Cell alongV = beyond(front, v);
    const Cell diagonal = (alongU != 0 ? beyond(front + normalOf(u), v) : 0) |
                          (alongV != 0 ? beyond(front + normalOf(v), u) : 0);
    shades[n] = shadeOfSum(cellAt(front) + alongU + alongV + diagonal);
  }
  return shades;
}

void SmoothLight::expandRow(int y, int z) {
  constexpr int kMostPlanes = 2 + kChannels.size() * kLightBits;
  std::array<WideRow, kMostPlanes> planes;
  std::array<Cell, kMostPlanes> weights;
  int count = 0;
  const WideRow open = ~opaque_.row(baseY_ + y, z);
  const auto add = [&](WideRow bits, int shift) {
    planes[count] = (bits & open) >> (kMargin - 1);
    weights[count] = 1U << shift;
    count += planes[count] != 0 ? 1 : 0;
  };

  add(open, kSamplesShift);
  add(~leaves_.row(baseY_ + y, z), kClearShift);
  for (const Channel channel : kChannels)
    if (const LightLayer* layer = light_.layer(channel, baseY_ + y))
      for (int bit = 0; bit < kLightBits; ++bit)
        add((*layer)[bit][z + kMargin], farfell::indexOf(channel) * kLightSumBits + bit);
  HWY_DYNAMIC_DISPATCH(transposePlanes)
  (planes.data(), weights.data(), count, &cells_[indexOf({-1, y, z})]);
}

}  // namespace farfell
#endif
