#include "voxel/neighbourhood.h"

namespace farfell {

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
  WideBits result;
  result.sections_.resize(height() / kSectionHeight);
  for (int i = 0; i < 9; ++i) {
    const int left = (i % 3 - 1) * kChunkWidth + kMargin;
    const int north = (i / 3 - 1) * kChunkWidth + kMargin;
    const int up = std::max(left, 0);
    const int down = std::max(-left, 0);
    const int firstZ = std::max(-north, 0);
    const int endZ = std::min(kChunkWidth, kWideWidth - north);

    auto target = result.sections_.begin();
    for (const Section& section : chunks_[i]->sections()) {
      auto& layers = *target++;
      if (!section.contains(wanted)) continue;
      if (!layers) layers = std::make_unique<std::array<WideLayer, kSectionHeight>>();
      const SectionBits bits = section.where(wanted);
      for (int y = 0; y < kSectionHeight; ++y)
        for (int z = firstZ; z < endZ; ++z)
          (*layers)[y][z + north] |= WideRow{bits[rowIndex(y, z)]} << up >> down;
    }
  }
  return result;
}

}  // namespace farfell
