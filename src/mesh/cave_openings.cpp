#include "mesh/cave_openings.h"

#include "mesh/section_masks.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mesh/cave_openings.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// These are plain loops over rows, which the compiler vectorises for each target.
HWY_BEFORE_NAMESPACE();
namespace farfell::HWY_NAMESPACE {

/// For a row without its top bit. Unlike a comparison, this vectorises.
HWY_INLINE WideRow oneIfAny(WideRow row) { return -row >> 63; }

/// The bounds of some blocks in a box of the section. `rowsAt(y)` gives a function from Z to them.
HWY_INLINE Bounds boundsOf(const BlockBox& within, int baseY, auto&& rowsAt) {
  const WideRow span = WideRow{~RowBits{0} >> (kChunkWidth - within.size().x)}
                       << (within.min.x + kMargin);
  // By Z: which X occur, and in the bits below those, which Y.
  static_assert(kSectionHeight <= kMargin);
  std::array<WideRow, kChunkWidth> seen{};
  for (int y = within.min.y; y <= within.max.y; ++y) {
    const auto rows = rowsAt(y);
    for (int z = within.min.z; z <= within.max.z; ++z) {
      const WideRow row = rows(z) & span;
      seen[z] |= row | oneIfAny(row) << y;
    }
  }
  WideRow all = 0;
  WideRow zs = 0;
  for (WideRow z = within.min.z; z <= static_cast<WideRow>(within.max.z); ++z) {
    all |= seen[z];
    zs |= oneIfAny(seen[z]) << z;
  }
  if (all == 0) return {};

  const std::array<WideRow, 3> occurring{ownPart(all), all & ((1U << kSectionHeight) - 1), zs};
  Bounds bounds;
  for (int axis = 0; axis < 3; ++axis) {
    const int base = axis == 1 ? baseY : 0;
    bounds.low[axis] = (base + std::countr_zero(occurring[axis])) * kSixteenths;
    bounds.high[axis] = (base + static_cast<int>(std::bit_width(occurring[axis]))) * kSixteenths;
  }
  return bounds;
}

/// Sorts open space by whether sky light reaches it. Returns whether it reaches any.
HWY_INLINE bool sortSpace(const LightField& light, int baseY, PaddedLayers& sunlit,
                          PaddedLayers& dark) {
  static constexpr LightLayer kNight{};
  constexpr int kSpare = 4;  // One row each way would do, but this makes whole vectors.
  bool any = false;
  for (int y = -1; y <= kSectionHeight; ++y) {
    const LightLayer* lit = light.layer(Channel::Sky, baseY + y);
    const LightLayer& sky = lit != nullptr ? *lit : kNight;
    const WideLayer& opaque = light.obstacles.opaque.layer(baseY + y);
    any = any || lit != nullptr;
    for (int z = kMargin - kSpare; z < kMargin + kChunkWidth + kSpare; ++z) {
      const WideRow row = sky[0][z] | sky[1][z] | sky[2][z] | sky[3][z];
      sunlit[y + 1][z] = row;
      dark[y + 1][z] = ~(row | opaque[z]);
    }
  }
  return any;
}

HWY_FLATTEN Cave surveyCave(const LightField& light, int baseY) {
  constexpr BlockBox kWhole{{0, 0, 0}, {kChunkWidth - 1, kSectionHeight - 1, kChunkWidth - 1}};
  PaddedLayers sunlit;
  PaddedLayers dark;
  const bool anyDaylight = sortSpace(light, baseY, sunlit, dark);
  // `pick(dark, sunlit, z)` gives a row from slices of the two.
  const auto find = [&](const BlockBox& within, auto pick) {
    return boundsOf(within, baseY, [&](int y) {
      return [=, cave = sliceOf(dark, y), day = sliceOf(sunlit, y)](int z) {
        return pick(cave, day, z);
      };
    });
  };

  Cave found;
  if (anyDaylight)
    found.daylit = find(kWhole, [](Slice /*cave*/, Slice day, int z) { return day[z]; });
  found.space = find(kWhole, [](Slice cave, Slice /*day*/, int z) { return cave[z]; });
  if (found.space.empty()) return found;

  forEachFace([&](auto face) {
    constexpr int kAxis = axisOf(face);
    BlockBox side = kWhole;
    side.min[kAxis] = side.max[kAxis] = isPositive(face) ? kWhole.max[kAxis] : 0;
    found.openings[indexOf(face)] = find(
        side, [face](Slice cave, Slice /*day*/, int z) { return cave[z] & cave.beyond(face, z); });
    found.ends[indexOf(face)] = find(
        side, [face](Slice cave, Slice /*day*/, int z) { return cave[z] & ~cave.beyond(face, z); });
  });
  if (!anyDaylight) return found;
  found.mouth = find(kWhole, [](Slice cave, Slice day, int z) {
    WideRow beside = 0;
    forEachFace([&](Face face) { beside |= day.beyond(face, z); });
    return cave[z] & beside;
  });
  return found;
}

}  // namespace farfell::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace farfell {

HWY_EXPORT(surveyCave);

Cave findOpenings(const LightField& light, int baseY) {
  return HWY_DYNAMIC_DISPATCH(surveyCave)(light, baseY);
}

}  // namespace farfell
#endif
