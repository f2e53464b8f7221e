#include "voxel/partitions.h"

#include <unordered_map>

#include "voxel/shape.h"

namespace farfell {
namespace {

/// By Face, a bit for each quarter of that side of the cell that a block covers.
using Cover = std::array<std::uint8_t, kFaces.size()>;
constexpr int kAllQuarters = 0b1111;

Cover coverOf(Block block, const Joins& joins) {
  constexpr int kHalf = kSixteenths / 2;
  Cover cover{};
  for (const ShapeBox& box : boxesOf(block, joins)) {
    for (const Face side : kFaces) {
      const int axis = axisOf(side);
      if (isPositive(side) ? box.high[axis] < kSixteenths : box.low[axis] > 0) continue;
      const auto spans = [&](int along, int half) {
        return box.low[along] <= half * kHalf && box.high[along] >= (half + 1) * kHalf;
      };
      for (int n = 0; n < 4; ++n)
        if (spans((axis + 1) % 3, n & 1) && spans((axis + 2) % 3, n >> 1))
          cover[indexOf(side)] |= static_cast<std::uint8_t>(1 << n);
    }
  }
  return cover;
}

}  // namespace

Partitions::Partitions(const Neighbourhood& blocks, const std::function<bool(Block)>& wanted) {
  // Fences and walls never cover a quarter.
  const WideBits members = blocks.where([&](Block block) {
    return wanted(block) && shapeOf(block) != Shape::Fence && shapeOf(block) != Shape::Wall;
  });
  std::unordered_map<int, Cover> known;
  const auto coverAt = [&](const BlockPos& pos) {
    const Block block = blocks.at(pos);
    const Joins joins = joinsOf(block, [&](Face side) { return blocks.at(pos + normalOf(side)); });
    const auto [entry, isNew] =
        known.try_emplace(indexOf(block) << 3 | static_cast<int>(joins.bend));
    if (isNew) entry->second = coverOf(block, joins);
    return entry->second;
  };

  members.forEach([&](const BlockPos& pos) {
    const Cover cover = coverAt(pos);
    for (const Face side : kFaces) {
      const BlockPos next = pos + normalOf(side);
      int covered = cover[indexOf(side)];
      const bool shared = isPositive(side) && WideBits::reaches(next) && members.has(next);
      if (shared && covered != 0 && covered != kAllQuarters)
        covered |= coverAt(next)[indexOf(opposite(side))];
      if (covered != kAllQuarters) continue;
      closed_[indexOf(side)].insert(pos);
      if (WideBits::reaches(next)) closed_[indexOf(opposite(side))].insert(next);
    }
  });
}

}  // namespace farfell
