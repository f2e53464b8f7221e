#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace farfell {

// clang-format off
enum class Biome : std::uint8_t {
  Meadow, Forest, Taiga, Tundra, Swamp, Desert, Badlands,  // The lowlands, which climate chooses.
  Mountains, Ashlands, Ocean, River, Delta, Lake,
};

inline constexpr auto kBiomeNames = std::to_array<std::string_view>({
  "meadow", "forest", "taiga", "tundra", "swamp", "desert", "badlands",
  "mountains", "ashlands", "ocean", "river", "delta", "lake",
});
// clang-format on

constexpr int indexOf(Biome biome) { return static_cast<int>(biome); }
constexpr std::string_view nameOf(Biome biome) { return kBiomeNames[indexOf(biome)]; }

constexpr bool isArid(Biome biome) { return biome == Biome::Desert || biome == Biome::Badlands; }

inline constexpr int kLowlandCount = indexOf(Biome::Badlands) + 1;

}  // namespace farfell
