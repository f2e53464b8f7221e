#include "light/flood.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "light/flood.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace farfell::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Settles the blocks of one layer that get `level`: its sources, and the open neighbours of
/// `front`, which got the level above. Returns whether there were any. `entering(side, z, lit)`
/// gives the part of the light beside some rows that gets in through that side.
///
/// The first and last rows take a neighbour from the adjoining layer. They lie so far out that what
/// leaks there has died away before it reaches the chunk.
HWY_INLINE bool settle(int level, const WideRow* front, const WideLayer& opaque, auto&& entering,
                       WideRow* settled, WideRow* fresh, LightLayer& light) {
  const hn::ScalableTag<WideRow> d;
  const auto levelBit = [&](int bit) { return WideRow{0} - (level >> bit & 1); };
  auto any = hn::Zero(d);
  for (std::size_t z = 0; z < kWideWidth; z += hn::Lanes(d)) {
    const WideRow* at = front + z;
    const auto own = hn::LoadU(d, at);
    const auto beside = entering(Face::West, z, hn::ShiftLeft<1>(own)) |
                        entering(Face::East, z, hn::ShiftRight<1>(own)) |
                        entering(Face::North, z, hn::LoadU(d, at - 1)) |
                        entering(Face::South, z, hn::LoadU(d, at + 1)) |
                        entering(Face::Down, z, hn::LoadU(d, at - kWideWidth)) |
                        entering(Face::Up, z, hn::LoadU(d, at + kWideWidth));
    auto otherLevel = hn::Zero(d);
    for (int bit = 0; bit < kLightBits; ++bit)
      otherLevel = otherLevel | (hn::LoadU(d, &light[bit][z]) ^ hn::Set(d, levelBit(bit)));

    const auto before = hn::LoadU(d, settled + z);
    const auto reached = hn::AndNot(hn::LoadU(d, &opaque[z]), beside) | hn::Not(otherLevel);
    const auto now = hn::AndNot(before, reached);
    for (int bit = 0; bit < kLightBits; ++bit) {
      const auto old = hn::LoadU(d, &light[bit][z]);
      hn::StoreU(old ^ ((old ^ hn::Set(d, levelBit(bit))) & now), d, &light[bit][z]);
    }
    hn::StoreU(now, d, fresh + z);
    hn::StoreU(before | now, d, settled + z);
    any = any | now;
  }
  return !hn::AllTrue(d, hn::Eq(any, hn::Zero(d)));
}

bool settleLayer(int level, int y, const WideRow* front, const WideBits& opaque,
                 const Partitions& partitions, WideRow* settled, WideRow* fresh,
                 LightLayer& light) {
  const auto freely = [](Face /*side*/, std::size_t /*z*/, auto lit) { return lit; };
  if (!partitions.anyNear(y))
    return settle(level, front, opaque.layer(y), freely, settled, fresh, light);

  std::array<const WideRow*, kFaces.size()> closed{};
  for (const Face side : kFaces) closed[indexOf(side)] = partitions.closing(side).layer(y).data();
  const auto ifOpen = [&](Face side, std::size_t z, auto lit) {
    return hn::AndNot(hn::LoadU(hn::ScalableTag<WideRow>{}, closed[indexOf(side)] + z), lit);
  };
  return settle(level, front, opaque.layer(y), ifOpen, settled, fresh, light);
}

}  // namespace farfell::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace farfell {

HWY_EXPORT(settleLayer);

LightField::Layers flood(LightSources sources, const WideBits& opaque,
                         const Partitions& partitions) {
  if (std::ranges::max(sources.levels) == 0) return {};
  const int height = static_cast<int>(sources.layers.size());

  // All of these have a spare layer at each end. Fronts are never cleared: an old one can only
  // reach blocks that are settled already.
  const std::size_t rows = static_cast<std::size_t>(height + 2) * kWideWidth;
  std::vector<WideRow> front(rows);
  std::vector<WideRow> fresh(rows);
  std::vector<WideRow> settled(rows);
  std::vector<LevelSet> reached(height + 2);

  for (int level = kMaxLight; level > 0; --level) {
    for (int y = 0; y < height; ++y) {
      const int due = sources.levels[y] | (reached[y] | reached[y + 1] | reached[y + 2]) >> 1;
      if ((due >> level & 1) == 0) continue;
      const int row = (y + 1) * kWideWidth;
      if (HWY_DYNAMIC_DISPATCH(settleLayer)(level, y, &front[row], opaque, partitions,
                                            &settled[row], &fresh[row], sources.layer(y)))
        reached[y + 1] |= static_cast<LevelSet>(1 << level);
    }
    front.swap(fresh);
  }
  return std::move(sources.layers);
}

}  // namespace farfell
#endif
