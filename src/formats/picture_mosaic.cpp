#include "formats/picture_mosaic.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <string_view>

namespace farfell {

std::vector<Block> mosaicBlocks() {
  // Dyes are vivid and far apart, so these fill in the greys, browns and pale blues of real things.
  constexpr auto kEarths = std::to_array<std::string_view>(
      {"andesite",  "ash",        "blackstone", "blue_ice",   "brown_mushroom_block",
       "calcite",   "clay",       "deepslate",  "dirt",       "dripstone_block",
       "end_stone", "granite",    "moss_block", "netherrack", "packed_ice",
       "ice",       "mud",        "packed_mud", "prismarine", "red_sand",
       "sand",      "snow_block", "stone",      "tuff"});
  std::vector<Block> blocks;
  std::ranges::copy_if(plainCubes(), std::back_inserter(blocks), [&](Block block) {
    const BlockType& type = typeOf(block);
    const bool dyed =
        type.shelf == Shelf::Colour && type.shine.strength == 0;  // Glazes have motifs.
    return type.shape == Shape::Whole &&
           (dyed || type.name.starts_with("smooth_") || type.name.starts_with("stripped_") ||
            std::ranges::count(kEarths, type.name) > 0);
  });
  return blocks;
}

Mosaic::Mosaic(const BlockColours& colours, Palette palette, Face side, bool dither)
    : colours_(colours),
      palette_(palette),
      side_(side),
      dither_(dither),
      nearest_(colours, mosaicBlocks(), side),
      known_(palette == Palette::Blocks ? 1 << 21 : 0) {}

Block Mosaic::nearestTo(Rgb colour) {
  if (palette_ == Palette::Paint) return paintOf(colour);
  const glm::ivec3 cell = glm::ivec3{colour.r, colour.g, colour.b} / 2;
  Block& block = known_[cell.r << 14 | cell.g << 7 | cell.b];
  if (block == Block::Air) block = nearest_((glm::vec3{cell} * 2.F + 0.5F) / 255.F).block;
  return block;
}

void Mosaic::lay(std::span<const glm::vec4> pixels, Block clear, std::span<Block> blocks) {
  // A colour that no mix of blocks can make would otherwise run up a debt, and smear.
  constexpr float kMostOwed = 0.2F;
  // Blocks are large, and paying every small debt in full sprinkles them where they do not belong.
  constexpr float kPaid = 0.9F;
  const auto width = static_cast<int>(pixels.size());
  std::swap(owed_, owedBelow_);
  owed_.resize(width + 2, glm::vec3{0});
  owedBelow_.assign(width + 2, glm::vec3{0});
  step_ = -step_;
  for (int x = step_ > 0 ? 0 : width - 1; x >= 0 && x < width; x += step_) {
    if (pixels[x].a < 0.5F) {
      blocks[x] = clear;
      continue;
    }
    const glm::vec3 wanted = glm::vec3{pixels[x]} / pixels[x].a + owed_[x + 1];
    const Block block = blocks[x] = nearestTo(Rgb::of(wanted));
    if (!dither_) continue;
    const glm::vec3 given = isPaint(block)      ? colourOfPaint(block).unit()
                            : side_ == Face::Up ? colours_.top(block, {})
                                                : colours_.side(block, {});
    // Floyd and Steinberg's sixteenths.
    const glm::vec3 error = glm::clamp(wanted - given, -kMostOwed, kMostOwed) * (kPaid / 16);
    owed_[x + 1 + step_] += error * 7.F;
    owedBelow_[x + 1 - step_] += error * 3.F;
    owedBelow_[x + 1] += error * 5.F;
    owedBelow_[x + 1 + step_] += error;
  }
}

}  // namespace farfell
