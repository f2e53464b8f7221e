#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace farfell {

enum class Action : std::uint8_t {
  Forward,
  Back,
  Left,
  Right,
  Jump,
  Sneak,
  Sprint,
  LookLeft,
  LookRight,
  LookUp,
  LookDown,
  Fly,
  Teleport,
  Break,
  Place,
  Pick,
};

/// A key for building. Each tool gives its own meaning to those that it uses.
// clang-format off
enum class Order : std::uint8_t {
  Undo, Redo, Cancel, Select, Paste, Grow, Shrink, Taller, Shorter, Fill, Rotate, Mirror, Hollow,
  Clear, Copy, Cut,
  Tools, Style, Import, Export,  ///< These open a screen, so the window obeys them.
};
// clang-format on

class Actions {
 public:
  constexpr Actions(std::initializer_list<Action> actions = {}) {
    for (const Action action : actions) set(action, true);
  }

  constexpr bool has(Action action) const { return (bits_ & bitOf(action)) != 0; }
  constexpr void set(Action action, bool on) {
    bits_ = on ? bits_ | bitOf(action) : bits_ & ~bitOf(action);
  }
  /// 1, -1 or 0, by which of two opposed actions is on.
  constexpr double between(Action positive, Action negative) const {
    return (has(positive) ? 1 : 0) - (has(negative) ? 1 : 0);
  }
  constexpr Actions operator|(Actions other) const { return other.bits_ |= bits_, other; }

  bool operator==(const Actions&) const = default;

 private:
  static constexpr std::uint32_t bitOf(Action action) { return 1U << static_cast<int>(action); }
  std::uint32_t bits_ = 0;
};

/// All that the player did during one step of time. A list of these replays a game.
struct Input {
  Actions held{};
  Actions pressed{};  ///< Went down during the step, whether or not it is still held.
  double yaw = 0;     ///< Degrees turned to the right.
  double pitch = 0;   ///< Degrees turned upward.
  int slots = 0;      ///< Hotbar slots moved to the right.
  std::vector<Order> orders{};
};

}  // namespace farfell
