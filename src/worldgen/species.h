#pragma once

#include <mutex>

#include "worldgen/tree_turtle.h"

namespace farfell {

/// Boulders and spires of ice are among them, since they are drawn and scattered as trees are.
// clang-format off
enum class Species : std::uint8_t {
  Bush, Oak, OldOak, Birch, Maple, Cherry, Spruce, Pine, Acacia, Willow, DeadTree, Cactus, Giant,
  Boulder, MossyBoulder, IceSpire,
};
// clang-format on

inline constexpr int kSpeciesCount = static_cast<int>(Species::IceSpire) + 1;

const Habit& habitOf(Species species);

/// A world's stock of grown trees. Each is grown when first asked for, on any thread, and lives
/// as long as the nursery.
class Nursery {
 public:
  /// Of each species. Mirrored and turned, each stands in eight ways.
  static constexpr int kVariants = 24;

  explicit Nursery(Key key) : key_(key) {}

  const Model& tree(Species species, int variant) const;

 private:
  struct Bed {
    std::once_flag grown;
    Model tree;
  };

  Key key_;
  mutable std::array<std::array<Bed, kVariants>, kSpeciesCount> beds_;
};

}  // namespace farfell
