#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "game/ropes.h"
#include "mesh/rope_mesh.h"
#include "terrain/light_probe.h"

namespace farfell {

/// One rope, ready to draw.
struct RopeFigure {
  RopeId id{};
  std::uint64_t edition = 0;  ///< Changes whenever the mesh does.
  glm::dvec3 origin{0};       ///< Of the mesh.
  Room bounds{};
  RopeStyle style{};
  bool asSections = false;
  RopeMesh mesh{};
};

/// Keeps a lit mesh of each rope in sight, coarser with distance. One is swept again only when its
/// rope has moved, its light has changed or it has come nearer or gone further.
class RopeFigures {
 public:
  explicit RopeFigures(const Terrain& terrain) : terrain_(terrain), probe_(terrain) {}

  /// As the ropes are that share of the way through their last tick. It is valid until the next
  /// call.
  std::span<const RopeFigure* const> gather(Ropes& ropes, const glm::dvec3& eye, double share);

 private:
  struct Entry {
    RopeFigure figure;
    std::vector<glm::vec4> lights;  ///< At each mass.
    std::vector<glm::dvec3> litAt;
    std::uint64_t lightEdition = 0;
    std::uint64_t ropeEdition = 0;
    double share = 0;
    int detail = 0;
  };

  bool relight(Entry& entry, const Ropes::Strand& strand);

  const Terrain& terrain_;
  LightProbe probe_;
  std::map<RopeId, Entry> entries_;
  std::vector<const RopeFigure*> figures_;
  std::uint64_t editions_ = 0;
};

}  // namespace farfell
