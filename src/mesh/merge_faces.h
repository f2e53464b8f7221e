#pragma once

#include "mesh/quad.h"
#include "mesh/section_masks.h"

namespace farfell {

/// Haze is worked out at the vertices, and would be visibly straight across anything longer.
inline constexpr int kLongestQuad = 16;

/// Covers `faces` with rectangles over which `lookAt(pos)` is equal, and calls `emit(box, look)`
/// for each. Faces merge along an axis only if the look's `shades` are constant along it, so
/// merging never changes the picture.
void mergeFaces(SectionBits faces, Face face, auto&& lookAt, auto&& emit) {
  const FaceAxes axes = axesOf(face);
  const BlockPos end{kChunkWidth, kSectionHeight, kChunkWidth};

  forEachMember(faces, [&](const BlockPos& start) {
    const auto look = lookAt(start);
    const auto& shades = look.shades;
    BlockBox box{start, start};

    const auto grow = [&](int axis, int across) {
      const int limit = std::min(end[axis], start[axis] + kLongestQuad);
      for (; box.max[axis] + 1 < limit; ++box.max[axis]) {
        BlockPos pos = start;
        pos[axis] = box.max[axis] + 1;
        for (; pos[across] <= box.max[across]; ++pos[across])
          if ((faces[rowIndex(pos.y, pos.z)] >> pos.x & 1) == 0 || lookAt(pos) != look) return;
      }
    };
    if (shades[0] == shades[1] && shades[2] == shades[3]) grow(axes.u, axes.v);
    if (shades[0] == shades[2] && shades[1] == shades[3]) grow(axes.v, axes.u);

    const RowBits taken = ((RowBits{1} << box.size().x) - 1) << start.x;
    for (int y = start.y; y <= box.max.y; ++y)
      for (int z = start.z; z <= box.max.z; ++z) faces[rowIndex(y, z)] &= ~taken;
    emit(box, look);
  });
}

}  // namespace farfell
