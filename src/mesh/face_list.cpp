#include "mesh/face_list.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mesh/face_list.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace farfell::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

std::size_t keysOf(const Section& section, const SectionBits& blocks, const SectionBits& varied,
                   std::uint32_t* HWY_RESTRICT keys) {
  const hn::CappedTag<std::uint32_t, FaceList::kSlack> d;
  const auto lanes = static_cast<std::uint32_t>(hn::Lanes(d));
  const auto append = [&](auto values, auto wanted, std::uint32_t* end) {
    hn::StoreU(hn::Compress(values, wanted), d, end);
    return hn::CountTrue(d, wanted);
  };

  // A stretch is as many cells of a row as there are lanes. Those with any member are found first.
  std::array<std::uint32_t, kSectionVolume + FaceList::kSlack> stretches;
  std::size_t stretchCount = 0;
  for (std::uint32_t row = 0; row < kSectionRows; row += lanes) {
    const auto rows = hn::LoadU(d, &blocks[row]);
    if (hn::AllTrue(d, hn::Eq(rows, hn::Zero(d)))) continue;
    const auto firsts = hn::ShiftLeft<kChunkShift>(hn::Iota(d, 0) + hn::Set(d, row));
    for (std::uint32_t x = 0; x < kChunkWidth; x += lanes) {
      const auto used = hn::Ne(rows & hn::Set(d, ((1U << lanes) - 1) << x), hn::Zero(d));
      stretchCount += append(firsts + hn::Set(d, x), used, &stretches[stretchCount]);
    }
  }

  const std::span planes = section.planes();
  std::size_t count = 0;
  for (const std::uint32_t first : std::span{stretches}.first(stretchCount)) {
    const auto cells = hn::Iota(d, 0) + hn::Set(d, first);
    const auto laneBits = hn::Set(d, 1) << (cells & hn::Set(d, kChunkWidth - 1));
    const auto members = [&](const SectionBits& set) {
      return hn::TestBit(hn::Set(d, set[first / kChunkWidth]), laneBits);
    };
    auto weight = hn::Set(d, 1U << FaceKey::kVariedShift);
    auto key = hn::IfThenElse(members(varied), cells | weight, cells);
    for (const SectionBits& plane : planes) {
      weight = weight + weight;
      key = hn::IfThenElse(members(plane), key | weight, key);
    }
    count += append(key, members(blocks), keys + count);
  }
  return count;
}

}  // namespace farfell::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace farfell {

HWY_EXPORT(keysOf);

void FaceList::listKeys(const Section& section, const SectionBits& blocks,
                        const SectionBits& varied) {
  static_assert(FaceKey::kPaletteShift == FaceKey::kVariedShift + 1);
  count = HWY_DYNAMIC_DISPATCH(keysOf)(section, blocks, varied,
                                       reinterpret_cast<std::uint32_t*>(keys.data()));
  std::fill_n(&keys[count], kSlack, FaceKey{FaceKey::kMerged});
}

}  // namespace farfell
#endif
