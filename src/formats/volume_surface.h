#pragma once

#include <array>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include <glm/vec2.hpp>

#include "core/progress.h"
#include "mesh/shape_model.h"
#include "voxel/texture_table.h"
#include "voxel/volume.h"

namespace farfell {

/// The faces of a volume that can be seen, unlit and unmerged, for other programs to draw.
class VolumeSurface {
 public:
  /// Each takes about 150 bytes in a file, and three times that while it is made.
  static constexpr int kMostFaces = 4'000'000;

  /// A rectangle of one state's surface. Its corners go anticlockwise as seen from outside.
  struct Patch {
    std::array<glm::vec3, 4> corners{};  ///< In blocks from the corner of the cell.
    std::array<glm::vec2, 4> texels{};   ///< From 0 to 1, from the picture's top left.
    TextureLayer layer{};
    std::optional<Facet> flush{};  ///< If a neighbour could hide it.
  };

  struct Placed {
    const Patch* patch = nullptr;
    BlockPos pos{0};
  };

  /// Throws Failure if there are more than kMostFaces.
  VolumeSurface(const Volume& blocks, Progress& progress);
  VolumeSurface(const VolumeSurface&) = delete;
  VolumeSurface& operator=(const VolumeSurface&) = delete;

  const std::map<TextureLayer, std::vector<Placed>>& faces() const { return faces_; }

 private:
  struct Skin {
    ShapeModel model;
    std::vector<Patch> patches;
  };

  void add(const BlockPos& pos);
  const Skin& skinAt(const BlockPos& pos);
  int heightAt(const BlockPos& pos) const;
  bool isHidden(const BlockPos& pos, const Facet& facet);

  const Volume& blocks_;
  std::unordered_map<std::uint32_t, Skin> skins_;  ///< By block, joins and height.
  std::map<TextureLayer, std::vector<Placed>> faces_;
  int count_ = 0;
};

}  // namespace farfell
