#pragma once

#include "worldgen/caves.h"
#include "worldgen/generator.h"
#include "worldgen/undergrowth.h"
#include "worldgen/woods.h"

namespace farfell {

/// The parts of a world that follow from its seed alone, and so outlast any change of its patches.
struct Nature {
  explicit Nature(Seed seed) : seed(seed) {}

  Seed seed;
  Key key = Key{}.at(seed.value);
  Surface surface{key / "surface"};
  Nursery nursery{key / "nursery"};
  Tunnels tunnels{key / "tunnels", surface};
  Caves caves{key / "caves", tunnels};
  Undergrowth undergrowth{key / "undergrowth"};
};

/// The parts of one world. Each knows only those above it, and all are safe on any thread.
struct Layers {
  explicit Layers(Seed seed) : nature(std::make_shared<const Nature>(seed)) {}
  Layers(std::shared_ptr<const Nature> shared, std::vector<LandPatch> laid)
      : nature(std::move(shared)), patches(std::move(laid)) {}

  Chunk chunk(ChunkPos pos) const;
  void survey(const Grid& grid, std::span<SurfaceColumn> columns) const;

  std::shared_ptr<const Nature> nature;
  std::vector<LandPatch> patches;
  Surface surface = nature->surface.with(patches);
  const Tunnels& tunnels = nature->tunnels;
  Landmarks landmarks{nature->key / "landmarks", nature->surface, surface, nature->nursery};
  Woods woods{nature->key / "woods", surface, nature->nursery, landmarks, tunnels};
};

}  // namespace farfell
