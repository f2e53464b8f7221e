#include "voxel/section.h"

#include <algorithm>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "voxel/section.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace farfell::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

HWY_INLINE RowBits matching(const Block* row, Block block) {
  const hn::CappedTag<std::uint16_t, kChunkWidth> d;
  const auto wanted = hn::Set(d, static_cast<std::uint16_t>(block));
  RowBits bits = 0;
  for (std::size_t x = 0; x < kChunkWidth; x += hn::Lanes(d)) {
    std::array<std::uint8_t, 8> stored;
    const auto blocks = hn::LoadU(d, reinterpret_cast<const std::uint16_t*>(row + x));
    const std::size_t bytes = hn::StoreMaskBits(d, hn::Eq(blocks, wanted), stored.data());
    RowBits part = 0;
    std::memcpy(&part, stored.data(), bytes);  // Reading more than was stored would stall.
    bits |= part << x;
  }
  return bits;
}

/// Takes each row one distinct block at a time: most rows hold only one or two.
void packSection(const Block* blocks, std::vector<Block>& palette,
                 std::vector<SectionBits>& planes) {
  // Palette index + 1, by block. It is all zero between calls.
  thread_local std::vector<std::uint16_t> table(1 << 16);
  const std::span places{table};
  for (int r = 0; r < kSectionRows; ++r) {
    const Block* row = blocks + r * kChunkWidth;
    for (RowBits left = ~RowBits{0}; left != 0;) {
      const Block block = row[std::countr_zero(left)];
      std::uint16_t& place = places[indexOf(block)];
      if (place == 0) {
        if (palette.size() >> planes.size() != 0) planes.emplace_back();
        palette.push_back(block);
        place = static_cast<std::uint16_t>(palette.size());
      }
      const RowBits same = matching(row, block);
      for (unsigned index = place - 1U; index != 0; index &= index - 1)
        planes[std::countr_zero(index)][r] |= same;
      left &= ~same;
    }
  }
  for (const Block block : palette) places[indexOf(block)] = 0;
}

void unpackIndices(const std::vector<SectionBits>& planes, std::uint16_t* indices) {
  static constexpr std::array<std::uint16_t, 16> kLaneBits{
      1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
  const hn::CappedTag<std::uint16_t, kLaneBits.size()> d;
  const auto laneBits = hn::LoadU(d, kLaneBits.data());
  for (std::size_t cell = 0; cell < kSectionVolume; cell += hn::Lanes(d)) {
    auto index = hn::Zero(d);
    for (std::size_t plane = planes.size(); plane-- > 0;) {
      const RowBits bits = planes[plane][cell / kChunkWidth] >> cell % kChunkWidth;
      const auto set = hn::TestBit(hn::Set(d, static_cast<std::uint16_t>(bits)), laneBits);
      index = index + index - hn::VecFromMask(d, set);
    }
    hn::StoreU(index, d, indices + cell);
  }
}

/// The blocks whose place in the palette is `wanted`. It halves the palette on its highest plane
/// until each part agrees on the answer. The compiler vectorises the loops for each target.
void select(std::span<const std::uint8_t> wanted, std::span<const SectionBits> planes,
            SectionBits& HWY_RESTRICT bits) {
  const auto agrees = [](std::span<const std::uint8_t> part) {
    return std::ranges::adjacent_find(part, std::not_equal_to{}) == part.end();
  };
  const auto everywhere = [](std::uint8_t answer) { return RowBits{0} - answer; };
  if (agrees(wanted)) {
    for (RowBits& row : bits) row = everywhere(wanted.front());
    return;
  }
  const std::span lesser = planes.first(planes.size() - 1);
  const std::size_t half = std::size_t{1} << lesser.size();
  if (wanted.size() <= half) return select(wanted, lesser, bits);

  const auto blend = [&](auto&& lower, auto&& upper) {
    const SectionBits& plane = planes.back();
    for (int r = 0; r < kSectionRows; ++r) bits[r] = (lower(r) & ~plane[r]) | (upper(r) & plane[r]);
  };
  const auto found = [&](int r) { return bits[r]; };
  const auto same = [](RowBits row) { return [row](int /*r*/) { return row; }; };
  if (agrees(wanted.first(half))) {
    select(wanted.subspan(half), lesser, bits);
    return blend(same(everywhere(wanted.front())), found);
  }
  select(wanted.first(half), lesser, bits);
  if (agrees(wanted.subspan(half))) return blend(found, same(everywhere(wanted.back())));
  SectionBits upper;
  select(wanted.subspan(half), lesser, upper);
  blend(found, [&](int r) { return upper[r]; });
}

}  // namespace farfell::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace farfell {

HWY_EXPORT(packSection);
HWY_EXPORT(unpackIndices);
HWY_EXPORT(select);

Section::Section(std::span<const Block, kSectionVolume> blocks) {
  planes_.reserve(4);
  HWY_DYNAMIC_DISPATCH(packSection)(blocks.data(), palette_, planes_);
  planes_.shrink_to_fit();
}

void Section::unpackIndices(std::span<std::uint16_t, kSectionVolume> indices) const {
  HWY_DYNAMIC_DISPATCH(unpackIndices)(planes_, indices.data());
}

void Section::unpack(std::span<Block, kSectionVolume> blocks) const {
  if (planes_.empty()) return std::fill(blocks.begin(), blocks.end(), palette_.front());
  std::array<std::uint16_t, kSectionVolume> indices;
  unpackIndices(indices);
  std::ranges::transform(indices, blocks.begin(), [&](int index) { return palette_[index]; });
}

SectionBits Section::where(const std::function<bool(Block)>& wanted) const {
  std::array<std::uint8_t, kSectionVolume> answers;
  std::ranges::transform(palette_, answers.begin(), std::cref(wanted));
  SectionBits bits;
  HWY_DYNAMIC_DISPATCH(select)(std::span{answers}.first(palette_.size()), planes_, bits);
  return bits;
}

std::size_t Section::bytes() const {
  return sizeof(Section) + palette_.size() * sizeof(Block) + planes_.size() * sizeof(SectionBits);
}

}  // namespace farfell
#endif
