#pragma once

#include "core/hash.h"
#include "voxel/neighbourhood.h"

namespace farfell {

/// Nine chunks of whatever `blockAt` says, up to a height. Positions are relative to the centre.
inline Neighbourhood neighbourhoodOf(int height, const std::function<Block(BlockPos)>& blockAt) {
  return {{0, 0}, [&](ChunkPos pos) {
            std::vector<Block> blocks;
            BlockBox{{0, 0, 0}, {kChunkWidth - 1, height - 1, kChunkWidth - 1}}.forEach(
                [&](const BlockPos& local) { blocks.push_back(blockAt(pos.origin() + local)); });
            return std::make_shared<const Chunk>(blocks, Chunk::CornerTints{});
          }};
}

/// A jumble of slabs, hollows and stray blocks of every form, the same for the same seed.
inline Block jumble(std::uint64_t seed, const BlockPos& pos) {
  using enum Block;
  constexpr std::array kLumps{Air, Air, Air, Air, Stone, Stone, Stone, Dirt, Water, OakLeaves};
  constexpr std::array kStrays{Air, Stone, Glass, RedStainedGlass, Poppy, GoldBlock, OakLeaves};
  constexpr std::array kLamps{RedLamp, BlueLamp, Lava, GlowFungus};
  const std::uint64_t chance = hashOf(seed, pos.x, pos.y, pos.z);
  if (chance % 3000 == 0) return kLamps[chance / 3000 % kLamps.size()];
  if (chance % 40 == 1) return kStrays[chance / 40 % kStrays.size()];
  if (pos.y == 20 + static_cast<int>(seed % 8) && pos.x < 20) return Stone;
  return kLumps[hashOf(seed, floorDiv(pos.x, 7), pos.y / 4, floorDiv(pos.z, 5)) % kLumps.size()];
}

}  // namespace farfell
