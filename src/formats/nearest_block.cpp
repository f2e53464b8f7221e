#include "formats/nearest_block.h"

#include <glm/gtc/color_space.hpp>
#include <glm/mat3x3.hpp>

namespace farfell {

float unlikeness(const glm::vec3& wanted, const glm::vec3& offered) {
  const auto chromaOf = [](const glm::vec3& colour) {
    return std::sqrt(colour.y * colour.y + colour.z * colour.z);
  };
  const glm::vec3 apart = offered - wanted;
  const float chroma = chromaOf(offered) - chromaOf(wanted);
  const float hueSquared = apart.y * apart.y + apart.z * apart.z - chroma * chroma;
  return 0.6F * apart.x * apart.x + chroma * chroma + 2 * hueSquared;
}

glm::vec3 perceived(const glm::vec3& srgb) {
  // Björn Ottosson's matrices, by rows.
  constexpr glm::mat3 kToCones{0.4122215F, 0.5363325F, 0.0514460F, 0.2119035F, 0.6806995F,
                               0.1073970F, 0.0883025F, 0.2817188F, 0.6299787F};
  constexpr glm::mat3 kToOklab{0.2104543F, 0.7936178F, -0.0040720F, 1.9779985F, -2.4285922F,
                               0.4505937F, 0.0259040F, 0.7827718F,  -0.8086758F};
  const glm::vec3 cones = glm::convertSRGBToLinear(glm::clamp(srgb, 0.F, 1.F)) * kToCones;
  return glm::vec3{std::cbrt(cones.x), std::cbrt(cones.y), std::cbrt(cones.z)} * kToOklab;
}

NearestBlock::NearestBlock(const BlockColours& colours, std::span<const Block> choices, Face side) {
  for (const Block block : choices) {
    const glm::vec3 colour = side == Face::Up ? colours.top(block, {}) : colours.side(block, {});
    swatches_.push_back({block, colour});
    perceived_.push_back(perceived(colour));
  }
}

const NearestBlock::Swatch& NearestBlock::operator()(const glm::vec3& srgb) const {
  const auto nearest = std::ranges::min_element(
      perceived_, {},
      [wanted = perceived(srgb)](const glm::vec3& its) { return unlikeness(wanted, its); });
  return swatches_[nearest - perceived_.begin()];
}

std::vector<Block> plainCubes() {
  std::vector<Block> cubes;
  std::ranges::copy_if(blockKinds(), std::back_inserter(cubes), [](Block block) {
    const BlockType& type = typeOf(block);
    return type.form == Form::Cube && !type.glows() && type.tint == Tint::None;
  });
  return cubes;
}

}  // namespace farfell
