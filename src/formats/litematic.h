#pragma once

#include <string>
#include <vector>

#include <glm/ext/vector_int3_sized.hpp>

#include "formats/nbt.h"
#include "formats/translator.h"
#include "voxel/volume.h"

namespace farfell {

/// What the first pass learns of a Litematica file: boxes of blocks, each with a palette.
class Litematic {
 public:
  void readRegions(NbtReader& nbt);
  bool found() const { return found_; }
  void requireWhole() const;

  BlockPos size() const { return high_ - low_; }
  Volume build(ByteSpan file, Translator& translator, Progress& progress) const;

 private:
  struct Region {
    glm::i64vec3 low{0};
    glm::i64vec3 size{0};
    std::vector<std::string> palette;
    NbtArray data;

    std::int64_t cells() const { return size.x * size.y * size.z; }
    int bitsPerCell() const;
  };

  Region readRegion(NbtReader& nbt);
  void add(Region region);

  bool found_ = false;
  std::vector<Region> regions_;  ///< In the file's order.
  glm::i64vec3 low_{0};
  glm::i64vec3 high_{0};  ///< Just past the last cell.
  std::int64_t states_ = 0;
  std::int64_t cells_ = 0;
};

}  // namespace farfell
