#include "worldgen/climate.h"

namespace farfell {
namespace {

constexpr std::array kWarmthBorders{kFrozen, -0.5F, 0.3F, 0.8F};
constexpr std::array kMoistureBorders{-0.55F, 0.15F, 0.85F};
/// Biomes blend for this far to either side of a border: about a hundred blocks.
constexpr float kBlend = 0.13F;

using enum Biome;
/// Cold to hot down the table, dry to wet across it.
constexpr std::array<std::array<Biome, 4>, 5> kLowlands{{
    {Tundra, Tundra, Tundra, Tundra},
    {Meadow, Taiga, Taiga, Taiga},
    {Meadow, Meadow, Forest, Forest},
    {Meadow, Meadow, Forest, Swamp},
    {Badlands, Desert, Meadow, Swamp},
}};

template <std::size_t Count>
std::array<Field, Count + 1> bandShares(const std::array<float, Count>& borders,
                                        const Field& value) {
  std::array<Field, Count + 1> shares{1.F};
  for (std::size_t i = 0; i < Count; ++i) {
    shares[i + 1] = ramp(borders[i] - kBlend, borders[i] + kBlend, value);
    shares[i] = shares[i] - shares[i + 1];
  }
  return shares;
}

/// Colours for a cold, a mild and a hot climate, each dry and then wet.
using Palette = std::array<std::array<std::uint32_t, 2>, 3>;
constexpr Palette kGrass{{{0x8fb078, 0x5f9a68}, {0x98c452, 0x66b046}, {0xcdc060, 0x6fa83c}}};
constexpr Palette kFoliage{{{0x6c9a62, 0x43805a}, {0x74b040, 0x459634}, {0xa2ac42, 0x54982c}}};
constexpr Palette kWater{{{0x2f5fa8, 0x27569a}, {0x2f7fc4, 0x2c7cb0}, {0x2cb4cc, 0x379a8c}}};

}  // namespace

Climate::Climate(Key key)
    : warpX_(key / "warp x", {Basis::Perlin, 1100, 3, 0.4F}),
      warpZ_(key / "warp z", {Basis::Perlin, 1100, 3, 0.4F}),
      continents_(key / "continents", {Basis::Simplex, 7600, 4, 0.48F}),
      warmth_(key / "warmth", {Basis::Simplex, 5400, 5, 0.4F}),
      moisture_(key / "moisture", {Basis::Simplex, 3500, 4, 0.4F}),
      ranges_(key / "ranges", {Basis::Simplex, 9500, 2, 0.25F}),
      uplift_(key / "uplift", {Basis::Simplex, 8000, 1}) {}

Climate::Sample Climate::at(const Points2& points) const {
  const Points2 warped = points.pushed(warpX_(points) * 80.F, warpZ_(points) * 80.F);
  return {warped, continents_(warped) + 0.5F, warmth_(warped), moisture_(warped)};
}

Field Climate::ruggedness(const Points2& warped, const Field& continent) const {
  // The zero lines of a noise wander for tens of kilometres; a second noise breaks them up.
  return ramp(0.85F, 0.2F, abs(ranges_(warped))) * ramp(-0.9F, 0.15F, uplift_(warped)) *
         ramp(-0.45F, 0.5F, continent);
}

Biome lowlandOf(float warmth, float moisture) {
  const auto band = [](const auto& borders, float value) {
    return std::ranges::count_if(borders, [&](float border) { return value >= border; });
  };
  return kLowlands[band(kWarmthBorders, warmth)][band(kMoistureBorders, moisture)];
}

std::array<Field, kLowlandCount> lowlandShares(const Field& warmth, const Field& moisture) {
  const auto rows = bandShares(kWarmthBorders, warmth);
  const auto columns = bandShares(kMoistureBorders, moisture);
  std::array<Field, kLowlandCount> shares;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (!rows[row].anyPositive()) continue;
    for (std::size_t column = 0; column < columns.size(); ++column)
      shares[indexOf(kLowlands[row][column])] += rows[row] * columns[column];
  }
  return shares;
}

Tints tintsOf(float warmth, float moisture) {
  const float heat = std::clamp(warmth / 1.1F, -1.F, 1.F);
  const float wet = ramp(-1.1F, 1.1F, moisture);
  const auto blend = [&](const Palette& palette) {
    const auto row = [&](int index) {
      return glm::mix(Rgb::hex(palette[index][0]).unit(), Rgb::hex(palette[index][1]).unit(), wet);
    };
    return Rgb::of(glm::mix(row(1), row(heat < 0 ? 0 : 2), std::abs(heat)));
  };
  return {blend(kGrass), blend(kFoliage), blend(kWater)};
}

}  // namespace farfell
