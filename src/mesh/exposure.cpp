#include "mesh/exposure.h"

#include "mesh/section_masks.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mesh/exposure.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// These are plain loops over rows, which the compiler vectorises for each target.
HWY_BEFORE_NAMESPACE();
namespace farfell::HWY_NAMESPACE {

HWY_INLINE void exposeOpaque(const WideBits& blocks, int baseY, CubeExposure& faces) {
  for (int y = 0; y < kSectionHeight; ++y) {
    const Slice opaque{blocks, baseY + y};
    const Slice ground{blocks, baseY + y - 1};
    for (int z = 0; z < kChunkWidth; ++z) {
      const WideRow treads = ~opaque.beyond(Face::Up, z);
      forEachFace([&](Face face) {
        const WideRow shown = opaque[z] & ~opaque.beyond(face, z);
        const WideRow risers = axisOf(face) == 1 ? 0 : shown & treads & ground.beyond(face, z);
        faces.shown[indexOf(face)][rowIndex(y, z)] = ownPart(shown);
        faces.varied[indexOf(face)][rowIndex(y, z)] = ownPart(risers);
      });
    }
  }
}

/// The blocks that are opaque, or are leaves with leaves or something opaque on every side.
HWY_INLINE void findCores(const Obstacles& obstacles, int baseY, PaddedLayers& cores) {
  constexpr int kSpare = 4;  // One row each way would do, but this makes whole vectors.
  for (int y = -1; y <= kSectionHeight; ++y) {
    const Slice opaque{obstacles.opaque, baseY + y};
    const Slice leaves{obstacles.leaves, baseY + y};
    for (int z = -kSpare; z < kChunkWidth + kSpare; ++z) {
      WideRow core = leaves[z];
      forEachFace([&](Face face) { core &= opaque.beyond(face, z) | leaves.beyond(face, z); });
      cores[y + 1][z + kMargin] = core | opaque[z];
    }
  }
}

HWY_INLINE void exposeLeaves(const Obstacles& obstacles, int baseY, bool withCores,
                             CubeExposure& faces) {
  PaddedLayers cores;
  findCores(obstacles, baseY, cores);
  const WideRow wanted = withCores ? ~WideRow{0} : 0;
  for (int y = 0; y < kSectionHeight; ++y) {
    const Slice opaque{obstacles.opaque, baseY + y};
    const Slice leaves{obstacles.leaves, baseY + y};
    const Slice core = sliceOf(cores, y);
    for (int z = 0; z < kChunkWidth; ++z) {
      forEachFace([&](Face face) {
        const WideRow skin = leaves[z] & ~(opaque.beyond(face, z) | leaves.beyond(face, z));
        const WideRow inner = leaves[z] & wanted & core[z] & ~core.beyond(face, z);
        faces.shown[indexOf(face)][rowIndex(y, z)] |= ownPart(skin | inner);
        faces.varied[indexOf(face)][rowIndex(y, z)] |= ownPart(inner);
      });
    }
  }
}

HWY_INLINE void hideSealed(const Partitions& partitions, int baseY, FaceBits& faces) {
  // Nobody is ever below the world.
  if (baseY == 0) std::fill_n(faces[indexOf(Face::Down)].begin(), kChunkWidth, 0);
  if (!partitions.anyNear(baseY)) return;
  for (const Face face : kFaces) {
    for (int y = 0; y < kSectionHeight; ++y) {
      const Slice closed{partitions.closing(face), baseY + y};
      for (int z = 0; z < kChunkWidth; ++z)
        faces[indexOf(face)][rowIndex(y, z)] &= ~ownPart(closed[z]);
    }
  }
}

HWY_FLATTEN void exposeCubes(const Obstacles& obstacles, int baseY, bool cores,
                             CubeExposure& faces) {
  exposeOpaque(obstacles.opaque, baseY, faces);
  if (obstacles.leaves.anyNear(baseY)) exposeLeaves(obstacles, baseY, cores, faces);
  hideSealed(obstacles.partitions, baseY, faces.shown);
}

HWY_FLATTEN void expose(const SectionBits& blocks, const Obstacles& obstacles,
                        const WideBits& hiders, int baseY, FaceBits& HWY_RESTRICT faces) {
  for (int y = 0; y < kSectionHeight; ++y) {
    const Slice opaque{obstacles.opaque, baseY + y};
    const Slice others{hiders, baseY + y};
    for (int z = 0; z < kChunkWidth; ++z) {
      const RowBits row = blocks[rowIndex(y, z)];
      forEachFace([&](Face face) {
        faces[indexOf(face)][rowIndex(y, z)] =
            row & ~ownPart(opaque.beyond(face, z) | others.beyond(face, z));
      });
    }
  }
  hideSealed(obstacles.partitions, baseY, faces);
}

}  // namespace farfell::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace farfell {

HWY_EXPORT(exposeCubes);
HWY_EXPORT(expose);

CubeExposure::CubeExposure(const Obstacles& obstacles, int baseY, bool cores) {
  HWY_DYNAMIC_DISPATCH(exposeCubes)(obstacles, baseY, cores, *this);
}

FaceBits exposedFaces(const SectionBits& blocks, const Obstacles& obstacles, const WideBits& hiders,
                      int baseY) {
  FaceBits faces;
  HWY_DYNAMIC_DISPATCH(expose)(blocks, obstacles, hiders, baseY, faces);
  return faces;
}

}  // namespace farfell
#endif
