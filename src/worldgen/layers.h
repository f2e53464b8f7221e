#pragma once

#include "worldgen/caves.h"
#include "worldgen/generator.h"
#include "worldgen/undergrowth.h"
#include "worldgen/woods.h"

namespace farfell {

/// The parts of one world. Each knows only those above it, and all are safe on any thread.
struct Layers {
  explicit Layers(Seed seed) : seed(seed) {}

  Chunk chunk(ChunkPos pos) const;
  void survey(const Grid& grid, std::span<SurfaceColumn> columns) const;

  Seed seed;
  Key key = Key{}.at(seed.value);
  Surface surface{key / "surface"};
  Nursery nursery{key / "nursery"};
  Tunnels tunnels{key / "tunnels", surface};
  Landmarks landmarks{key / "landmarks", surface, nursery};
  Woods woods{key / "woods", surface, nursery, landmarks, tunnels};
  Caves caves{key / "caves", tunnels};
  Undergrowth undergrowth{key / "undergrowth"};
};

}  // namespace farfell
