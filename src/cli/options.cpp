#include "cli/options.h"

#include "save/world_file.h"

namespace farfell {

Start Options::start() const {
  Start start = startWithoutWorld();
  if (world) start.file = std::make_shared<WorldFile>(*world);
  return start;
}

Terrain Options::terrain() const {
  const Start opened = start();
  return Terrain{opened.worldSeed(), opened.file};
}

ColumnPos Options::columnOrSpawn(const Generator& generator) const {
  const auto player = world ? WorldFile{*world}.player() : std::nullopt;
  const BlockPos block = at       ? blockAt({at->x, 0, at->z})
                         : player ? blockAt(player->feet)
                                  : generator.spawn().feet;
  return {block.x, block.z};
}

}  // namespace farfell
