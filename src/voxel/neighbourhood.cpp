#include "voxel/neighbourhood.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "voxel/neighbourhood.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace farfell::HWY_NAMESPACE {

/// Joins nine sections, from the north-west one, into wide layers. The compiler vectorises this for
/// each target.
void joinSections(const std::array<const SectionBits*, 9>& sections,
                  std::array<WideLayer, kSectionHeight>& layers) {
  for (int y = 0; y < kSectionHeight; ++y) {
    for (int z = 0; z < kWideWidth; z += kMargin) {
      const auto* three = &sections[(z + kMargin) / kChunkWidth * 3];
      const int first = rowIndex(y, (z + kMargin) % kChunkWidth);
      const RowBits* west = &(*three[0])[first];
      const RowBits* middle = &(*three[1])[first];
      const RowBits* east = &(*three[2])[first];
#pragma GCC unroll 1
      for (int n = 0; n < kMargin; ++n)
        layers[y][z + n] = west[n] >> kMargin | WideRow{middle[n]} << kMargin |
                           WideRow{east[n]} << (kMargin + kChunkWidth);
    }
  }
}

}  // namespace farfell::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace farfell {

HWY_EXPORT(joinSections);

void WideBits::insert(const BlockPos& pos) {
  const std::size_t section = pos.y / kSectionHeight;
  sections_.resize(std::max(sections_.size(), section + 1));
  auto& layers = sections_[section];
  if (!layers) layers = std::make_unique<std::array<WideLayer, kSectionHeight>>();
  (*layers)[pos.y % kSectionHeight][pos.z + kMargin] |= WideRow{1} << (pos.x + kMargin);
}

Neighbourhood::Neighbourhood(ChunkPos centre, const Source& chunkAt) {
  for (int i = 0; i < 9; ++i) chunks_[i] = chunkAt(centre.offset(i % 3 - 1, i / 3 - 1));
}

int Neighbourhood::height() const {
  int highest = 0;
  for (const auto& chunk : chunks_) highest = std::max(highest, chunk->height());
  return highest;
}

WideBits Neighbourhood::where(const std::function<bool(Block)>& wanted) const {
  static constexpr SectionBits kNone{};
  WideBits result;
  result.sections_.resize(height() / kSectionHeight);
  std::array<SectionBits, 9> found;
  for (std::size_t level = 0; level < result.sections_.size(); ++level) {
    std::array<const SectionBits*, 9> parts{};
    bool any = false;
    for (int i = 0; i < 9; ++i) {
      const std::span sections = chunks_[i]->sections();
      const bool has = level < sections.size() && sections[level].contains(wanted);
      parts[i] = has ? &(found[i] = sections[level].where(wanted)) : &kNone;
      any = any || has;
    }
    if (!any) continue;
    result.sections_[level] =
        std::make_unique_for_overwrite<std::array<WideLayer, kSectionHeight>>();
    HWY_DYNAMIC_DISPATCH(joinSections)(parts, *result.sections_[level]);
  }
  return result;
}

}  // namespace farfell
#endif
