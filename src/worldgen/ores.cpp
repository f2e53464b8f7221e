#include "worldgen/ores.h"

namespace farfell {
namespace {

struct Ore {
  Block block;
  int bottom, top;
  int veins;  ///< In a chunk, were it stone all the way up.
  int size;   ///< Steps of the random walk that makes a vein.
};

constexpr auto kOres = std::to_array<Ore>({
    {Block::CoalOre, 70, 260, 22, 14},
    {Block::CopperOre, 60, 130, 8, 10},
    {Block::IronOre, 24, 120, 12, 9},
    {Block::GoldOre, 8, 56, 4, 7},
    {Block::DiamondOre, 4, 30, 2, 5},
});

}  // namespace

void seedOres(Key key, ChunkCanvas& canvas) {
  Random random{key.at(canvas.pos().x, canvas.pos().z)};
  for (const Ore& ore : kOres)
    for (int vein = 0; vein < ore.veins; ++vein) {
      BlockPos pos{random.below(kChunkWidth), ore.bottom + random.below(ore.top - ore.bottom),
                   random.below(kChunkWidth)};
      // The surface stays as a survey describes it.
      for (int step = 0;
           step < ore.size && pos.y > 0 && pos.y < canvas.ground(pos.x, pos.z).top() - 3; ++step) {
        if (Block& block = canvas.at(pos); block == Block::Stone || block == Block::Deepslate)
          block = ore.block;
        const BlockPos next = pos + normalOf(kFaces[random.below(kFaces.size())]);
        if (withinChunk(next) == next) pos = next;
      }
    }
}

}  // namespace farfell
