#pragma once

#include "mesh/chunk_tints.h"
#include "mesh/face_list.h"
#include "mesh/part_builder.h"

namespace farfell {

/// A chunk in the course of being meshed, one section at a time: what the meshers of cubes, fluids
/// and shapes read, and where they put their quads. Positions are within the present section. It
/// borrows the blocks and the light, and is too large for a stack.
class ChunkWork {
 public:
  ChunkWork(const Neighbourhood& itsBlocks, const LightField& itsLight)
      : blocks(itsBlocks), light(itsLight), tints(blocks.centre().tints()), smooth(light) {}

  void beginSection(int number);
  const Section& section() const { return *section_; }
  int baseY() const { return baseY_; }
  BlockPos inChunk(const BlockPos& pos) const { return {pos.x, pos.y + baseY_, pos.z}; }
  Block at(const BlockPos& pos) const { return blocks.at(inChunk(pos)); }

  /// Readies the light around the blocks that are `wanted`, and calls `visit(pos, block)` for each.
  void forEachBlock(bool (*wanted)(Block), auto&& visit) {
    if (!section_->contains(wanted)) return;
    const SectionBits members = section_->where(wanted);
    smooth.prepare({&members, 1});
    faces.listKeys(*section_, members, members);
    for (const FaceKey key : std::span{faces.keys}.first(faces.count))
      visit(key.pos(), key.blockIn(*section_));
  }

  /// A face of a box, which is given in sixteenths from the corner of the cell `pos`, with the
  /// block's picture and colour but no light.
  QuadSketch sketch(Block block, Face face, const BlockPos& pos, const ShapeBox& box = {}) const;
  /// Marks the corners of the listed top faces at which open water and an opaque block lie side by
  /// side.
  void markShores();

  /// The walls of the section's caves. Part 0 is outdoors.
  int cavePart() const { return 1 + baseY_ / kSectionHeight; }
  /// The part for what is seen from this open cell.
  int partAt(const BlockPos& front) const { return smooth.isSunlit(front) ? 0 : cavePart(); }
  void add(Batch batch, Face face, const QuadSketch& sketch, const BlockPos& front) {
    parts.add(batch, face, sketch.pack(), partAt(front));
  }
  void addBlended(const QuadSketch& sketch) {
    blended.bounds.add(blended.quads.emplace_back(sketch.pack()));
  }

  /// Puts the quads in a mesh that has a Cave for each section.
  void finish(BlockMesh& mesh);

  const Neighbourhood& blocks;
  const LightField& light;
  const ChunkTints tints;
  SmoothLight smooth;
  FaceList faces;
  PartBuilder parts;
  BlendedQuads blended;

 private:
  const Section* section_ = nullptr;
  int baseY_ = 0;
};

}  // namespace farfell
