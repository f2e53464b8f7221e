#include "voxel/volume.h"

#include "core/error.h"

namespace farfell {

void Volume::requireFit(std::int64_t width, std::int64_t height, std::int64_t depth) {
  const std::string size =
      std::to_string(width) + "×" + std::to_string(height) + "×" + std::to_string(depth);
  if (std::min({width, height, depth}) < 1) throw Failure{"is empty (" + size + " blocks)"};
  if (height > kWorldHeight)
    throw Failure{"is " + std::to_string(height) + " blocks tall, and the world only " +
                  std::to_string(kWorldHeight) + "; make it lower"};
  if (width > kMostCells / height / depth)
    throw Failure{"is " + size + " blocks, past the limit of " + std::to_string(kMostCells >> 20) +
                  " million; take it in parts"};
}

Volume::Volume(const BlockPos& size, Block everywhere) : size_(size) {
  requireFit(size.x, size.y, size.z);
  cells_.resize(box().volume(), everywhere);
}

std::int64_t Volume::count() const {
  return std::ranges::count_if(
      cells_, [](Block block) { return block != Block::Air && block != Block::Void; });
}

Volume Volume::turned(Turn turn) const {
  std::vector<Block> states(kBlockTable.size());
  for (std::size_t row = 0; row < states.size(); ++row) states[row] = turn(blockInRow(row));
  Volume result{turn.sizeOf(size_)};
  box().forEach([&](const BlockPos& pos) {
    const Block block = (*this)[pos];
    result[turn(pos, size_)] = isPaint(block) ? block : states[rowOf(block)];
  });
  return result;
}

}  // namespace farfell
