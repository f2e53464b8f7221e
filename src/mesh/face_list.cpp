#include "mesh/face_list.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mesh/face_list.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace farfell::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

std::size_t listKeys(const Section& section, const SectionBits& blocks, const SectionBits& varied,
                     std::uint32_t* HWY_RESTRICT keys) {
  const hn::CappedTag<std::uint32_t, 16> d;
  const auto append = [&](auto values, auto wanted, std::uint32_t* end) {
    hn::StoreU(hn::Compress(values, wanted), d, end);
    return hn::CountTrue(d, wanted);
  };

  std::array<std::uint32_t, kSectionRows> rows;
  std::size_t rowCount = 0;
  for (std::size_t row = 0; row < kSectionRows; row += hn::Lanes(d))
    rowCount += append(hn::Iota(d, 0) + hn::Set(d, static_cast<std::uint32_t>(row)),
                       hn::Ne(hn::LoadU(d, &blocks[row]), hn::Zero(d)), &rows[rowCount]);

  const std::span planes = section.planes();
  std::size_t count = 0;
  for (const std::uint32_t row : std::span{rows}.first(rowCount)) {
    for (std::uint32_t x = 0; x < kChunkWidth; x += static_cast<std::uint32_t>(hn::Lanes(d))) {
      const auto laneBits = hn::Set(d, 1) << (hn::Iota(d, 0) + hn::Set(d, x));
      const auto members = [&](const SectionBits& set) {
        return hn::TestBit(hn::Set(d, set[row]), laneBits);
      };
      auto key = hn::Iota(d, 0) + hn::Set(d, row * kChunkWidth + x);
      auto weight = hn::Set(d, 1U << ListedFace::kVariedBit);
      key = hn::IfThenElse(members(varied), key | weight, key);
      for (const SectionBits& plane : planes) {
        weight = weight + weight;
        key = hn::IfThenElse(members(plane), key | weight, key);
      }
      count += append(key, members(blocks), keys + count);
    }
  }
  return count;
}

}  // namespace farfell::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace farfell {

HWY_EXPORT(listKeys);

std::span<const std::uint32_t> FaceList::keysOf(const Section& section, const SectionBits& blocks,
                                                const SectionBits& varied) {
  static_assert(ListedFace::kPaletteShift == ListedFace::kVariedBit + 1);
  return std::span{scratch_}.first(
      HWY_DYNAMIC_DISPATCH(listKeys)(section, blocks, varied, scratch_.data()));
}

}  // namespace farfell
#endif
