#include "formats/model.h"

#include "core/error.h"
#include "formats/nearest_block.h"
#include "formats/schematic.h"
#include "formats/vox_scene.h"

namespace farfell {
namespace {

VoxScene::Blocks blocksFor(const VoxScene::Colours& wanted, Palette palette,
                           const BlockColours& colours) {
  VoxScene::Blocks blocks{};
  if (palette == Palette::Paint) {
    std::ranges::transform(wanted, blocks.begin(), paintOf);
  } else {
    const NearestBlock nearest{colours, plainCubes(), Face::North};
    std::ranges::transform(wanted, blocks.begin(),
                           [&](Rgb colour) { return nearest(colour.unit()).block; });
  }
  return blocks;
}

}  // namespace

bool isModel(std::span<const std::uint8_t> head) { return isVox(head) || isNbt(head); }

ImportedModel readModel(std::span<const std::uint8_t> file, Palette palette,
                        const BlockColours& colours, Progress& progress) {
  if (file.empty()) throw Failure{"is empty; download it again"};
  if (isVox(file)) {
    const VoxScene scene{file};
    return {scene.build(blocksFor(scene.colours(), palette, colours), progress), {}};
  }
  if (isNbt(file)) return Schematic{file, progress}.build(Translator{colours}, progress);
  throw Failure{"is not a model; give a .vox, .schem or .litematic file"};
}

}  // namespace farfell
