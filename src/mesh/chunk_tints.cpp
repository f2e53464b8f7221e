#include "mesh/chunk_tints.h"

namespace farfell {

// Integers make neighbouring chunks agree exactly along their edge, and 16 bits vectorise well.
ChunkTints::ChunkTints(const Chunk::CornerTints& corners) {
  for (std::size_t tint = 0; tint < grids_.size(); ++tint) {
    std::array<glm::ivec3, 4> colours{};
    for (int n = 0; n < 4; ++n) colours[n] = corners[n].of(static_cast<Tint>(tint)) * 255.F + 0.5F;
    for (int z = 0; z <= kChunkWidth; ++z) {
      // In eighths of a level, and so in 256ths once they are weighted.
      const glm::ivec3 west = (colours[0] * (kChunkWidth - z) + colours[2] * z) / 4;
      const glm::ivec3 east = (colours[1] * (kChunkWidth - z) + colours[3] * z) / 4;
      for (std::uint16_t x = 0; x < kRowLength; ++x) {
        const auto channel = [&](int n) {
          const auto sum =
              static_cast<std::uint16_t>(west[n] * kChunkWidth + 128 + (east[n] - west[n]) * x);
          return static_cast<std::uint8_t>(sum >> 8);
        };
        grids_[tint][z][x] = narrowed({channel(0), channel(1), channel(2)});
      }
    }
  }
}

}  // namespace farfell
