#pragma once

#include <string>
#include <variant>

#include "game/input.h"

namespace farfell {

/// The line that tells the player what a tool's keys do now.
struct Hint {
  using Key = std::variant<Action, Order>;
  struct Use {
    std::vector<Key> keys;
    std::string deed;

    bool operator==(const Use&) const = default;
  };
  std::string title{};
  std::vector<Use> uses{};

  bool operator==(const Hint&) const = default;
};

}  // namespace farfell
