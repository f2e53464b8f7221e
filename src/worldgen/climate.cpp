#include "worldgen/climate.h"

namespace farfell {
namespace {

constexpr std::array kWarmthBorders{kFrozen, -0.5F, 0.3F, 0.75F, 1.15F};
constexpr std::array kMoistureBorders{-0.55F, 0.15F, 0.85F};
/// Biomes blend for this far to either side of a border: about a hundred blocks.
constexpr float kBlend = 0.13F;

using enum Biome;
/// Cold to hot down the table, dry to wet across it.
constexpr std::array<std::array<Biome, 4>, 6> kLowlands{{
    {Tundra, Tundra, Tundra, Tundra},
    {Meadow, Taiga, Taiga, Taiga},
    {Meadow, Meadow, Forest, Forest},
    {Meadow, Meadow, Forest, Swamp},
    {Badlands, Desert, Meadow, Swamp},
    {Badlands, Desert, Desert, Meadow},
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
using Palette = std::array<std::array<glm::vec3, 2>, 3>;

constexpr glm::vec3 hex(std::uint32_t code) {
  const Rgb colour = Rgb::hex(code);
  return {colour.r, colour.g, colour.b};
}

constexpr Palette kGrass{{{hex(0x8fb078), hex(0x5f9a68)},
                          {hex(0x98c452), hex(0x66b046)},
                          {hex(0xcdc060), hex(0x6fa83c)}}};
constexpr Palette kFoliage{{{hex(0x6c9a62), hex(0x43805a)},
                            {hex(0x74b040), hex(0x459634)},
                            {hex(0xa2ac42), hex(0x54982c)}}};
constexpr Palette kWater{{{hex(0x2a5ca4), hex(0x27569a)},
                          {hex(0x2f7fc4), hex(0x2c7cb0)},
                          {hex(0x2aa4cc), hex(0x3f8f78)}}};

}  // namespace

Climate::Climate(Key key)
    : warpX_(key / "warp x", {Basis::Perlin, 1100, 3, 0.4F}),
      warpZ_(key / "warp z", {Basis::Perlin, 1100, 3, 0.4F}),
      continents_(key / "continents", {Basis::Simplex, 7600, 4, 0.48F}),
      warmth_(key / "warmth", {Basis::Simplex, 6200, 5, 0.38F}),
      moisture_(key / "moisture", {Basis::Simplex, 3500, 4, 0.4F}),
      ranges_(key / "ranges", {Basis::Simplex, 9500, 2, 0.25F}),
      uplift_(key / "uplift", {Basis::Simplex, 8000, 1}) {}

Climate::Sample Climate::at(const Points2& points) const {
  const Points2 warped = points.pushed(warpX_(points) * 80.F, warpZ_(points) * 80.F);
  return {warped, continents_(warped) + 0.5F, warmth_(warped), moisture_(warped)};
}

Field Climate::ruggedness(const Points2& warped, const Field& continent) const {
  // The zero lines of a noise wander for tens of kilometres; a second noise breaks them up.
  const Field belt = ramp(1, 0.15F, abs(ranges_(warped))) * ramp(-0.8F, 0.15F, uplift_(warped)) *
                     ramp(-0.45F, 0.5F, continent);
  return belt * (1.45F - belt * 0.45F);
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

Tints tintsOf(float warmth, float moisture, float inland) {
  const float heat = std::clamp(warmth / 1.1F, -1.F, 1.F);
  const auto blend = [&](const Palette& palette, float wet) {
    const auto row = [&](int index) { return glm::mix(palette[index][0], palette[index][1], wet); };
    const glm::ivec3 colour{glm::mix(row(1), row(heat < 0 ? 0 : 2), std::abs(heat)) + 0.5F};
    const glm::u8vec3 bytes{colour};
    return Rgb{bytes.r, bytes.g, bytes.b};
  };
  const float wet = ramp(-1.1F, 1.1F, moisture - ramp(0.4F, 0.9F, warmth) * 0.7F);  // Heat parches.
  // Only water that lies inland is stained by what grows there.
  return {blend(kGrass, wet), blend(kFoliage, wet),
          blend(kWater, wet * wet * ramp(-0.1F, 0.3F, inland))};
}

}  // namespace farfell
