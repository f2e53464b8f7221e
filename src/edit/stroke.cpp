#include "edit/stroke.h"

#include "core/error.h"

namespace farfell {
namespace {

/// Each chunk under an edit is stored whole, so even a thin one costs by its area.
constexpr std::int64_t kWidestSquare = 8192;

/// Puts the block wherever `inside` says of an offset from `origin`, or only at the skin of that.
Stroke solid(const BlockBox& box, const BlockPos& origin, Block block, bool hollow, auto inside) {
  return {box, [=](const BlockPos& start, std::span<Block> row) {
            BlockPos offset = start - origin;
            const auto insideAt = [&](Face face) { return inside(offset + normalOf(face)); };
            for (Block& cell : row) {
              if (inside(offset) && !(hollow && std::ranges::all_of(kFaces, insideAt)))
                cell = block;
              ++offset.x;
            }
          }};
}

}  // namespace

void requireEditable(const BlockBox& box) {
  const BlockPos size = box.size();
  try {
    Volume::requireFit(size.x, size.y, size.z);
  } catch (const Failure& failure) {
    throw Failure{std::string{"that "} + failure.what()};
  }
  const auto span = [](int blocks) { return std::int64_t{std::max(blocks, kChunkWidth)}; };
  if (span(size.x) * span(size.z) > kWidestSquare * kWidestSquare)
    throw Failure{"that covers " + std::to_string(size.x) + "×" + std::to_string(size.z) +
                  " columns, past the limit of 8192×8192 for one edit; make it smaller"};
}

Stroke fill(const BlockBox& box, Block block) {
  return {box, [block](const BlockPos&, std::span<Block> row) { std::ranges::fill(row, block); }};
}

Stroke replace(const BlockBox& box, Block from, Block to) {
  std::vector<Block> results(kBlockTable.size(), to);
  for (std::size_t row = 0; row < results.size(); ++row)
    if (kBlockTable[row].kind == kindOf(from) && shapeOf(from) == shapeOf(to))
      results[row] = posed(to, kBlockTable[row].pose);
  return {box, [from = kindOf(from), results](const BlockPos&, std::span<Block> row) {
            for (Block& cell : row)
              if (kindOf(cell) == from) cell = results[rowOf(cell)];
          }};
}

Stroke hollow(const BlockBox& box, std::shared_ptr<const Volume> copy) {
  return {box, [box, copy = std::move(copy)](const BlockPos& start, std::span<Block> row) {
            BlockPos pos = start - box.min;
            const auto covered = [&](Face face) { return isWhole(copy->at(pos + normalOf(face))); };
            for (Block& cell : row) {
              if (std::ranges::all_of(kFaces, covered)) cell = Block::Air;
              ++pos.x;
            }
          }};
}

Stroke paste(std::shared_ptr<const Volume> volume, const BlockPos& corner, bool withAir) {
  const BlockBox box = volume->box().moved(corner);
  const Block skipped = withAir ? Block::Void : Block::Air;
  return {box, [=, volume = std::move(volume)](const BlockPos& start, std::span<Block> row) {
            const BlockPos from = start - corner;
            std::ranges::transform(row, volume->row(from.y, from.z).subspan(from.x), row.begin(),
                                   [=](Block old, Block pasted) {
                                     return pasted == Block::Void || pasted == skipped ? old
                                                                                       : pasted;
                                   });
          }};
}

Stroke sphere(const BlockPos& centre, int radius, Block block, bool hollow) {
  return solid(BlockBox{centre, centre}.grown(radius), centre, block, hollow,
               [radius](const BlockPos& offset) { return isInBall(offset, radius); });
}

Stroke cylinder(const BlockPos& foot, Face up, int radius, int height, Block block, bool hollow) {
  const BlockPos across = 1 - glm::abs(normalOf(up));
  const BlockBox box = BlockBox::spanning(foot - across * radius,
                                          foot + across * radius + normalOf(up) * (height - 1));
  return solid(box, foot, block, hollow,
               [=](const BlockPos& offset) { return isInBall(offset * across, radius); });
}

}  // namespace farfell
