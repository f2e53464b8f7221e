#pragma once

#include "worldgen/surface.h"

namespace farfell {

/// Every cave is flooded with lava below this height, so no lava has air beside it.
inline constexpr int kLavaLevel = 20;

/// A tunnel that winds down from a hillside to a cavern, with its side passages.
struct Warren {
  /// A round room. Tunnels are chains of them.
  struct Bore {
    enum class Role : std::uint8_t {
      Side,
      Geode,  ///< The end of a side passage, lined with crystal.
      Main,
      Mouth,  ///< May break the surface.
    };

    glm::vec3 centre{0};  ///< X and Z are from the warren's corner.
    float radius = 0;
    Role role = Role::Side;
  };

  ColumnPos corner;
  std::vector<Bore> bores;  ///< Empty if the square has no warren.
  Clearing mouth;
  BlockPos entrance{0};  ///< On the ground before the mouth.
  BlockPos landing{0};   ///< Where the tunnel comes out in the cavern.
  ColumnPos cavern;
  float cavernRadius = 0;
};

/// Digs a warren in each square of the world that has a dry hillside. It keeps inside its square.
class Tunnels {
 public:
  static constexpr Tiling kSquares{448};

  Tunnels(Key key, const Surface& surface) : key_(key), surface_(surface) {}

  std::shared_ptr<const Warren> in(ColumnPos square) const;
  std::vector<Clearing> mouthsNear(const Grid& grid) const;

 private:
  Warren plan(ColumnPos square) const;

  Key key_;
  const Surface& surface_;
  PlanCache<Warren> warrens_{256};
};

}  // namespace farfell
