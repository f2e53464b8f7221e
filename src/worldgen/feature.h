#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "worldgen/biome.h"

namespace farfell {

/// A single place to head for.
// clang-format off
enum class Feature : std::uint8_t {
  Ruins, Watchtower, StoneCircle, GiantTree, Arch, Waterfall, Volcano, Cave, Cavern,
};

inline constexpr auto kFeatureNames = std::to_array<std::string_view>({
  "ruins", "watchtower", "stone_circle", "giant_tree", "arch", "waterfall", "volcano", "cave", "cavern",
});
// clang-format on

constexpr std::string_view nameOf(Feature feature) {
  return kFeatureNames[static_cast<int>(feature)];
}

/// Anything that can be located.
using Destination = std::variant<Biome, Feature>;

std::vector<Destination> allDestinations();
std::string_view nameOf(const Destination& destination);

/// Forgives capitals, a hyphen or a space for an underscore, and a final s more or less.
std::optional<Destination> destinationNamed(std::string_view name);

}  // namespace farfell
