#include "formats/vox_scene.h"
#include "fuzzing.h"

using namespace farfell;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) try {
  const VoxScene scene{{bytes, count}};
  if (!isWorthBuilding(scene.size())) return 0;
  VoxScene::Blocks blocks{};
  blocks.fill(Block::Stone);
  Progress progress;
  const Volume volume = scene.build(blocks, progress);

  // The box is tight: something touches each of its sides.
  BlockBox used{volume.size(), BlockPos{0}};
  volume.box().forEach([&](const BlockPos& pos) {
    if (volume[pos] == Block::Stone) used = used.with({pos, pos});
  });
  require(used == volume.box());
  return 0;
} catch (const Failure&) {
  return 0;
}
