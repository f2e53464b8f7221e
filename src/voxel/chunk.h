#pragma once

#include <array>
#include <span>
#include <vector>

#include "voxel/section.h"
#include "voxel/tints.h"

namespace farfell {

/// One block to be written.
struct Placement {
  BlockPos pos{0};
  Block block = Block::Air;
};

/// The blocks of one ChunkPos, as plain data. Positions are within the chunk.
class Chunk {
 public:
  /// The climate at the north-west, north-east, south-west and south-east corners, which the
  /// neighbours share. Colours between them are interpolated.
  using CornerTints = std::array<Tints, 4>;

  Chunk() = default;
  /// Packs whole sections of blocks, ordered by cellIndex() from Y = 0. Above them is air.
  Chunk(std::span<const Block> blocks, const CornerTints& tints);

  /// Air above and below the world.
  Block at(const BlockPos& pos) const {
    if (pos.y < 0 || pos.y >= height()) return Block::Air;
    return sections_[pos.y / kSectionHeight].at(pos.x, pos.y % kSectionHeight, pos.z);
  }
  /// Writes blocks in order, packing each touched section once.
  void place(std::span<const Placement> placements);

  /// Lets `change` rewrite the blocks of one section, and returns which of them it did.
  SectionBits rewrite(int section,
                      const std::function<void(std::span<Block, kSectionVolume>)>& change);

  /// From the bottom up to the highest that holds anything.
  std::span<const Section> sections() const { return sections_; }
  /// Everything from here up is air.
  int height() const { return static_cast<int>(sections_.size()) * kSectionHeight; }
  /// The highest Y in a column whose block is wanted, or -1.
  int highest(int x, int z, bool (*wanted)(Block)) const;

  const CornerTints& tints() const { return tints_; }
  bool operator==(const Chunk&) const = default;
  std::size_t bytes() const;

 private:
  void trim();

  std::vector<Section> sections_;
  CornerTints tints_{};
};

}  // namespace farfell
