#pragma once

#include <map>

#include "worldgen/columns.h"
#include "worldgen/generator.h"

namespace farfell {

/// The blocks of a world, by world position. Chunks are generated as they are needed.
class Area {
 public:
  explicit Area(const Generator& generator) : generator_(generator) {}

  Block at(const BlockPos& pos) {
    const ChunkPos where = ChunkPos::of(pos);
    if (last_ == chunks_.end() || last_->first != where) {
      last_ = chunks_.find(where);
      if (last_ == chunks_.end()) last_ = chunks_.emplace(where, generator_.chunk(where)).first;
    }
    return last_->second.at(withinChunk(pos));
  }

  bool canStandAt(const BlockPos& feet) {
    const auto isFree = [&](Block block) { return !isSolid(block) && !isFluid(block); };
    return isSolid(at(feet + normalOf(Face::Down))) && isFree(at(feet)) &&
           isFree(at(feet + normalOf(Face::Up)));
  }

 private:
  const Generator& generator_;
  std::map<ChunkPos, Chunk> chunks_;
  std::map<ChunkPos, Chunk>::iterator last_ = chunks_.end();
};

/// Where to stand for a destination that every test world has.
inline BlockPos placeOf(const Generator& generator, const Destination& destination,
                        ColumnPos from = {}) {
  const std::optional<Spot> spot = generator.locate(destination, from);
  if (!spot) throw std::runtime_error{"no " + std::string{nameOf(destination)}};
  return spot->feet;
}

inline constexpr std::array kSideways{Face::West, Face::East, Face::North, Face::South};

}  // namespace farfell
