#pragma once

#include <vector>

#include "light/lighting.h"
#include "mesh/chunk_mesher.h"
#include "support/scenery.h"

namespace farfell {

inline BlockMesh meshOf(const Neighbourhood& blocks) {
  return meshChunk(blocks, lightChunk(blocks));
}

/// Outdoors and in every cave.
inline std::vector<Quad> quadsIn(const BlockMesh& mesh, std::initializer_list<Batch> batches) {
  std::vector<MeshPart> parts = mesh.outdoors;
  for (const Cave& cave : mesh.caves) parts.push_back(cave.walls);
  std::vector<Quad> quads;
  for (const MeshPart& part : parts) {
    const auto start = [&](int bucket) {
      return mesh.quads.begin() + mesh.clusters[part.starts[bucket]].first;
    };
    for (const Batch batch : batches)
      quads.insert(quads.end(), start(bucketOf(batch, kFaces.front())),
                   start(bucketOf(batch, kFaces.back()) + 1));
  }
  return quads;
}

inline Face faceOf(const Quad& quad) { return static_cast<Face>(facingOf(quad)); }
inline Bounds boundsOf(const Quad& quad) {
  Bounds bounds;
  bounds.add(quad);
  return bounds;
}
inline Shades shadesOf(const Quad& quad) {
  Shades shades{};
  for (const Vertex& vertex : quad) shades[cornerOf(vertex)] = shadeOf(vertex);
  return shades;
}

}  // namespace farfell
