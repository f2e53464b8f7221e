#include "mesh/cave_openings.h"

namespace farfell {
namespace {

/// The bounds of the members that lie in a box of the section.
Bounds boundsOf(const SectionBits& bits, const BlockBox& within, int baseY) {
  const RowBits span = ~RowBits{0} >> (kChunkWidth - within.size().x) << within.min.x;
  Bounds bounds;
  for (int y = within.min.y; y <= within.max.y; ++y) {
    for (int z = within.min.z; z <= within.max.z; ++z) {
      const RowBits row = bits[rowIndex(y, z)] & span;
      if (row == 0) continue;
      bounds.add(glm::ivec3{std::countr_zero(row), baseY + y, z} * kSixteenths);
      bounds.add(glm::ivec3{std::bit_width(row), baseY + y + 1, z + 1} * kSixteenths);
    }
  }
  return bounds;
}

}  // namespace

Cave findOpenings(const PaddedBits& dark, const PaddedBits& sunlit, int baseY) {
  const BlockBox whole{{0, 0, 0}, {kChunkWidth - 1, kSectionHeight - 1, kChunkWidth - 1}};
  const SectionBits cave = dark.own();
  Cave found;
  found.daylit = boundsOf(sunlit.own(), whole, baseY);
  found.space = boundsOf(cave, whole, baseY);
  if (found.space.empty()) return found;

  SectionBits besideDaylight{};
  for (const Face face : kFaces) {
    besideDaylight = either(besideDaylight, sunlit.beyond(face));
    BlockBox side = whole;
    const int axis = axisOf(face);
    side.min[axis] = side.max[axis] = isPositive(face) ? whole.max[axis] : 0;
    const SectionBits goesOn = dark.beyond(face);
    found.openings[indexOf(face)] = boundsOf(both(cave, goesOn), side, baseY);
    found.ends[indexOf(face)] = boundsOf(without(cave, goesOn), side, baseY);
  }
  found.mouth = boundsOf(both(cave, besideDaylight), whole, baseY);
  return found;
}

}  // namespace farfell
