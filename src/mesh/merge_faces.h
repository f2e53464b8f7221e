#pragma once

#include "mesh/quad.h"
#include "mesh/section_masks.h"

namespace farfell {

/// Haze is worked out at the vertices, and would be visibly straight across anything longer.
inline constexpr int kLongestQuad = 16;

/// Faces merge along an axis only if their light is constant along it, so that merging never
/// changes the picture.
inline bool isEvenAlongU(const Shades& shades) {
  return ((bitsOf(shades[0]) ^ bitsOf(shades[1])) | (bitsOf(shades[2]) ^ bitsOf(shades[3]))) == 0;
}
inline bool isEvenAlongV(const Shades& shades) {
  return isEvenAlongU({shades[0], shades[2], shades[1], shades[3]});
}

/// The size along `u` and `v` of the quad that starts with the face at `start` in a section, and
/// takes in those for which `isAlike(steps along u, steps along v)`.
glm::ivec2 growQuad(const BlockPos& start, Face face, const Shades& shades, auto&& isAlike) {
  const BlockPos room =
      glm::min(BlockPos{kChunkWidth, kSectionHeight, kChunkWidth} - start, kLongestQuad);
  glm::ivec2 size{1};
  if (isEvenAlongU(shades))
    while (size.x < room[axesOf(face).u] && isAlike(size.x, 0)) ++size.x;
  if (isEvenAlongV(shades)) {
    for (; size.y < room[axesOf(face).v]; ++size.y)
      for (int u = 0; u < size.x; ++u)
        if (!isAlike(u, size.y)) return size;
  }
  return size;
}

/// Covers `faces` with rectangles over which `lookAt(pos)` is equal, and calls `emit(box, look)`
/// for each.
void mergeFaces(SectionBits faces, Face face, auto&& lookAt, auto&& emit) {
  forEachMember(faces, [&](const BlockPos& start) {
    const auto look = lookAt(start);
    const glm::ivec2 size = growQuad(start, face, look.shades, [&](int u, int v) {
      const BlockPos pos = start + alongFace(face, {u, v});
      return (faces[rowIndex(pos.y, pos.z)] >> pos.x & 1) != 0 && lookAt(pos) == look;
    });
    const BlockBox box{start, start + alongFace(face, size - 1)};

    const RowBits taken = ((RowBits{1} << box.size().x) - 1) << start.x;
    for (int y = start.y; y <= box.max.y; ++y)
      for (int z = start.z; z <= box.max.z; ++z) faces[rowIndex(y, z)] &= ~taken;
    emit(box, look);
  });
}

}  // namespace farfell
