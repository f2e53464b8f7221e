#pragma once

#include "mesh/block_mesh.h"
#include "voxel/light_field.h"

namespace farfell {

/// Gathers a chunk's quads one section at a time, and files each by where it is seen from.
class ChunkQuads {
 public:
  explicit ChunkQuads(const LightField& light) : light_(light) {}

  /// `front` is the open cell that the quad faces or lies in.
  void add(Batch batch, Face face, const Quad& quad, const BlockPos& front) {
    const bool sunlit = (light_.sunlit(front.y, front.z) >> (front.x + kMargin) & 1) != 0;
    (sunlit ? outdoors_ : cave_).add(batch, face, quad);
  }
  void addBlended(const Quad& quad) { blended_.bounds.add(blended_.quads.emplace_back(quad)); }

  void endSection(const Cave& cave) { mesh_.caves.emplace_back(cave).walls = cave_.finish(mesh_); }

  /// `level` is as in BlendedQuads.
  BlockMesh finish(bool level) {
    mesh_.outdoors.push_back(outdoors_.finish(mesh_));
    mesh_.blended.emplace_back(std::move(blended_)).level = level;
    mesh_.quads.shrink_to_fit();
    mesh_.clusters.shrink_to_fit();
    return std::move(mesh_);
  }

 private:
  const LightField& light_;
  BlockMesh mesh_;
  PartBuilder outdoors_;
  PartBuilder cave_;
  BlendedQuads blended_;
};

}  // namespace farfell
