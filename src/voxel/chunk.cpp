#include "voxel/chunk.h"

#include <cstring>
#include <map>

namespace farfell {

Chunk::Chunk(std::span<const Block> blocks, const CornerTints& tints) : tints_(tints) {
  sections_.reserve(blocks.size() / kSectionVolume);
  for (; !blocks.empty(); blocks = blocks.subspan(kSectionVolume))
    sections_.emplace_back(blocks.first<kSectionVolume>());
  trim();
}

void Chunk::place(std::span<const Placement> placements) {
  std::map<std::size_t, std::array<Block, kSectionVolume>> unpacked;
  for (const auto& [pos, block] : placements) {
    const auto [entry, isNew] = unpacked.try_emplace(pos.y / kSectionHeight);
    auto& [index, blocks] = *entry;
    if (index >= sections_.size()) sections_.resize(index + 1);
    if (isNew) sections_[index].unpack(blocks);
    blocks[cellIndex(pos.x, pos.y % kSectionHeight, pos.z)] = block;
  }
  for (const auto& [index, blocks] : unpacked) sections_[index] = Section{blocks};
  trim();
}

SectionBits Chunk::rewrite(int section,
                           const std::function<void(std::span<Block, kSectionVolume>)>& change) {
  if (section >= std::ssize(sections_)) sections_.resize(section + 1);
  std::array<Block, kSectionVolume> before;
  sections_[section].unpack(before);
  std::array<Block, kSectionVolume> after = before;
  change(after);
  SectionBits changed{};
  for (int r = 0; r < kSectionRows; ++r) {
    const int start = r * kChunkWidth;
    if (std::memcmp(&before[start], &after[start], kChunkWidth * sizeof(Block)) == 0) continue;
    for (int x = 0; x < kChunkWidth; ++x)
      changed[r] |= RowBits{before[start + x] != after[start + x]} << x;
  }
  if (changed != SectionBits{}) sections_[section] = Section{after};
  trim();
  return changed;
}

int Chunk::highest(int x, int z, bool (*wanted)(Block)) const {
  int y = height() - 1;
  while (y >= 0 && !wanted(at({x, y, z}))) --y;
  return y;
}

std::size_t Chunk::bytes() const {
  std::size_t total = sizeof(Chunk);
  for (const Section& section : sections_) total += section.bytes();
  return total;
}

void Chunk::trim() {
  while (!sections_.empty() && sections_.back().isEmpty()) sections_.pop_back();
}

}  // namespace farfell
