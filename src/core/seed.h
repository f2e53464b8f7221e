#pragma once

#include <cstdint>
#include <string_view>

namespace farfell {

/// The number from which a whole world follows.
struct Seed {
  std::int64_t value = 0;

  /// A whole number stands for itself and any other text for its hash. Outer spaces do not count.
  static Seed fromText(std::string_view text);

  bool operator==(const Seed&) const = default;
};

}  // namespace farfell
