#pragma once

#include <array>
#include <vector>

#include <glm/ext/vector_int3_sized.hpp>

#include "core/progress.h"
#include "formats/file_bytes.h"
#include "voxel/volume.h"

namespace farfell {

bool isVox(ByteSpan head);

/// What is visible in the first frame of a MagicaVoxel file, which must outlive it.
class VoxScene {
 public:
  /// By colour index, of which 0 is an empty cell.
  using Colours = std::array<Rgb, 256>;
  using Blocks = std::array<Block, 256>;

  /// A rotation or mirroring that keeps to the axes, and then a shift.
  struct Placing {
    glm::ivec3 source{0, 1, 2};  ///< The axis that each axis is taken from.
    glm::i64vec3 sign{1};
    glm::i64vec3 shift{0};

    glm::i64vec3 operator()(const glm::i64vec3& point) const {
      return sign * glm::i64vec3{point[source.x], point[source.y], point[source.z]} + shift;
    }
    /// The other, and then this.
    Placing after(const Placing& inner) const;
  };

  struct Instance {
    ByteSpan voxels;  ///< X, Y, Z and colour index of each.
    Placing placing;  ///< From those to cells.
  };

  /// Checks the whole file and that it fits a Volume, in little time and memory.
  explicit VoxScene(ByteSpan file);

  const Colours& colours() const { return colours_; }
  /// Of the tightest box, with Y up.
  const BlockPos& size() const { return size_; }
  Volume build(const Blocks& blocks, Progress& progress) const;

 private:
  Colours colours_;
  std::vector<Instance> instances_;
  BlockPos size_{0};
};

}  // namespace farfell
