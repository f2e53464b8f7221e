#pragma once

#include <bit>
#include <vector>

#include "core/hash.h"
#include "worldgen/generator.h"

namespace farfell {

inline std::vector<SurfaceColumn> surveyOf(const Generator& generator, const Grid& grid) {
  std::vector<SurfaceColumn> columns(grid.size());
  generator.survey(grid, columns);
  return columns;
}

inline std::uint64_t digestOfColumn(const SurfaceColumn& column) {
  const auto name = [](Block block) { return hashOfText(typeOf(block).name); };
  return hashOf(0, std::bit_cast<std::uint32_t>(column.ground), name(column.top),
                name(column.cliff), name(column.fluid), column.fluidTop, name(column.cover),
                column.coverBottom, column.coverTop, name(column.stem), column.tints.grass.r,
                column.tints.water.b);
}

/// A chunk, and the land around it from afar.
inline std::uint64_t digestOf(const Generator& generator, ChunkPos pos) {
  std::uint64_t hash = 0;
  const Chunk chunk = generator.chunk(pos);
  std::array<Block, kSectionVolume> blocks{};
  for (const Section& section : chunk.sections()) {
    section.unpack(blocks);
    for (const Block block : blocks) hash = hash * 31 + nameHash(block);
  }
  for (const int stride : {4, 32})
    for (const SurfaceColumn& column : surveyOf(generator, {pos.corner(), stride, 12, 12}))
      hash = hashOf(hash, digestOfColumn(column));
  return hash;
}

}  // namespace farfell
