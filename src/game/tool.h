#pragma once

#include "game/deed.h"
#include "game/ghost.h"
#include "game/hint.h"
#include "game/player.h"

namespace farfell {

/// Blocks. The teleport's is the same.
inline constexpr double kToolReach = 200;

/// "stone bricks" for `stone_bricks`.
inline std::string spokenName(Block block) {
  std::string name = typeOf(block).name;
  std::ranges::replace(name, '_', ' ');
  return name;
}

/// What a tool works on and with, at one moment.
struct Site {
  Terrain& terrain;
  Editor& editor;
  const Ropes& ropes;
  const Player& player;
  std::optional<Deed>& deed;  ///< For the tool to fill in, if it knows better than the held block.
  Ray sight;
  Block held = Block::Air;
  bool sneaking = false;
  std::optional<Hit> hit{};  ///< What the tool aims at.

  Look look() const { return player.look; }

  BlockSource world() const {
    return [&terrain = terrain](const BlockPos& pos) { return terrain.at(pos); };
  }
  /// The hit, or else a place in the air that far ahead.
  Hit aim(double distance = 12) const {
    const glm::dvec3 point = sight.origin + sight.direction * distance;
    return hit.value_or(Hit{glm::clamp(blockAt(point), kWholeWorld.min, kWholeWorld.max),
                            Block::Air, Face::Up, point});
  }
  /// The held block as a tool lays it: stairs rise away from the builder.
  Block material() const {
    return shapeOf(held) == Shape::Torch ? held : posed(held, {.facing = look().heading()});
  }
};

/// One way of building. What it cannot do, it throws as Failure.
class Tool {
 public:
  virtual ~Tool() = default;

  virtual std::optional<Hit> aim(const BlockSource& world, const Ray& sight) const {
    return march(world, sight, kToolReach, isSolid);
  }
  /// With Action::Place or Action::Break.
  virtual void click(const Site& site, Action button) = 0;
  virtual void obey(const Site& site, Order order) = 0;
  /// Drops whatever is half made, and says whether there was any.
  virtual bool abandon() { return false; }
  /// Whether a button that is held down clicks again and again.
  virtual bool repeats() const { return false; }

  virtual Preview preview(const Site& site) = 0;
  virtual Hint hint(const Site& site) const = 0;
};

/// A size that two keys turn up and down, in longer strides as it grows.
struct Dial {
  int value;
  int least;
  int most;

  void follow(Order order, Order up, Order down) {
    if (order == up) value = std::min(value + 1 + value / 16, most);
    if (order == down) value = std::max(value - 1 - (value - 1) / 17, least);
  }
};

/// Such as "12 × 5 × 9".
inline std::string textOfSize(const BlockPos& size) {
  return std::to_string(size.x) + " × " + std::to_string(size.y) + " × " + std::to_string(size.z);
}

}  // namespace farfell
