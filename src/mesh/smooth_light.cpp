#include "mesh/smooth_light.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mesh/smooth_light.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace farfell::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// By Y, a bit for each row that has a member of any of the sets.
std::array<RowBits, kSectionHeight> rowsInUse(std::span<const SectionBits> sets) {
  const hn::CappedTag<RowBits, kChunkWidth> d;
  std::array<RowBits, kSectionHeight> used{};
  for (std::size_t row = 0; row < kSectionRows; row += hn::Lanes(d)) {
    auto any = hn::Zero(d);
    for (const SectionBits& set : sets) any = any | hn::LoadU(d, &set[row]);
    std::uint64_t bits = 0;
    hn::StoreMaskBits(d, hn::Ne(any, hn::Zero(d)), reinterpret_cast<std::uint8_t*>(&bits));
    used[row / kChunkWidth] |= static_cast<RowBits>(bits << row % kChunkWidth);
  }
  return used;
}

/// Turns some rows of a layer from planes of bits into cells. Bit 0 of `rows` is Z = -1.
void expandRows(const LightField& light, int y, std::uint64_t rows, SmoothLight::Cell* cells) {
  const hn::CappedTag<SmoothLight::Cell, 16> d;
  const WideLayer& opaque = light.obstacles.opaque.layer(y);
  const WideLayer& leaves = light.obstacles.leaves.layer(y);
  std::array<const LightLayer*, kChannels.size()> channels{};
  for (const Channel channel : kChannels) channels[indexOf(channel)] = light.layer(channel, y);

  for (; rows != 0; rows &= rows - 1) {
    const int row = std::countr_zero(rows);
    const int z = row - 1 + kMargin;
#pragma GCC unroll 6
    for (std::size_t x = 0; x < SmoothLight::kRowLength; x += hn::MaxLanes(d)) {
      // Vectors that lie in the same 32 cells share the broadcast of their bits.
      const auto members = [&](const WideLayer& layer) {
        const WideRow bits = layer[z] >> (x / 32 * 32 + kMargin - SmoothLight::kOverhang);
        return hn::TestBit(hn::Set(d, static_cast<std::uint32_t>(bits)),
                           hn::Set(d, 1) << hn::Iota(d, static_cast<std::uint32_t>(x % 32)));
      };
      auto cell = hn::IfThenElse(members(leaves), hn::Set(d, SmoothLight::kSample),
                                 hn::Set(d, SmoothLight::kSample - SmoothLight::kOccluder));
#pragma GCC unroll 4
      for (int n = 0; n < std::ssize(channels); ++n) {
        if (channels[n] == nullptr) continue;
        for (int bit = 0; bit < kLightBits; ++bit) {
          const auto weight = hn::Set(d, 1U << (n * kLightSumBits + bit));
          cell = cell | hn::IfThenElseZero(members((*channels[n])[bit]), weight);
        }
      }
      hn::Store(hn::IfThenZeroElse(members(opaque), cell), d,
                cells + row * SmoothLight::kRowLength + x);
    }
  }
}

}  // namespace farfell::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace farfell {

HWY_EXPORT(rowsInUse);
HWY_EXPORT(expandRows);

void SmoothLight::beginSection(int baseY) {
  const Partitions& partitions = light_.obstacles.partitions;
  baseY_ = baseY;
  partitioned_ = partitions.anyNear(baseY - 1) || partitions.anyNear(baseY) ||
                 partitions.anyNear(baseY + kSectionHeight);
  expanded_ = {};
}

void SmoothLight::prepare(std::span<const SectionBits> blocks) {
  std::array<std::uint64_t, kLayers> needed{};
  for (int y = 0; const std::uint64_t rows : HWY_DYNAMIC_DISPATCH(rowsInUse)(blocks)) {
    for (int n = 0; n < 3; ++n) needed[y + n] |= rows | rows << 1 | rows << 2;
    ++y;
  }
  for (int layer = 0; layer < kLayers; ++layer) {
    const std::uint64_t rows = needed[layer] & ~expanded_[layer];
    if (rows != 0) HWY_DYNAMIC_DISPATCH(expandRows)
    (light_, baseY_ + layer - 1, rows, &cells_[layer * kSteps[1]]);
    expanded_[layer] |= rows;
  }
}

Shades SmoothLight::across(const BlockPos& front, Face face) const {
  const auto beyond = [&](const BlockPos& pos, Face side) {
    const bool closed = light_.obstacles.partitions.closes({pos.x, pos.y + baseY_, pos.z}, side);
    return closed ? 0 : cells_[indexOf(pos + normalOf(side))];
  };
  Shades shades;
  for (int n = 0; n < 4; ++n) {
    const Face u = faceAlong(axesOf(face).u, (n & 1) != 0);
    const Face v = faceAlong(axesOf(face).v, (n & 2) != 0);
    const Cell alongU = beyond(front, u);
    const Cell alongV = beyond(front, v);
    const Cell diagonal = (alongU != 0 ? beyond(front + normalOf(u), v) : 0) |
                          (alongV != 0 ? beyond(front + normalOf(v), u) : 0);
    shades[n] = shadeOfSum(cells_[indexOf(front)] + alongU + alongV + diagonal);
  }
  return shades;
}

}  // namespace farfell
#endif
