#include "formats/likeness.h"

#include <algorithm>
#include <array>
#include <limits>

#include <glm/geometric.hpp>

#include "formats/nearest_block.h"

namespace farfell {
namespace {

// What counts for and against a choice, as distances in Oklab, where black to white is 1.
constexpr float kSharedWord = -0.02F;
constexpr float kStrangeWord = 0.004F;
constexpr float kTellingWord = 0.12F;
constexpr float kLostGlow = 0.3F;
/// Lightness counts for less than hue: in a build, shade varies it more than any choice here.
constexpr glm::vec3 kEmphasis{0.6F, 1, 1};

/// Whether blocks with this in their name are too patterned, or behave too oddly, to pass for
/// something else.
bool isTelling(std::string_view word) {
  constexpr std::array kWords{"barrel", "bedrock",  "bookshelf", "cactus", "chiseled", "glazed",
                              "grass",  "gravel",   "hay",       "ice",    "mushroom", "ore",
                              "podzol", "redstone", "rope",      "sand",   "slime",    "log",
                              "wood",   "stem",     "hyphae"};
  return std::ranges::find(kWords, word) != kWords.end();
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find(separator, start), text.size());
    if (end > start) parts.push_back(text.substr(start, end - start));
  }
  return parts;
}

Likeness Likeness::of(Block block, const BlockColours& colours) {
  const BlockType& type = typeOf(block);
  return {type.form, type.shape, glm::mix(colours.side(block, {}), colours.top(block, {}), 1.F / 3),
          type.glows(), split(type.name, '_')};
}

StandIns::StandIns(const BlockColours& colours, std::span<const Block> choices) {
  for (const Block block : choices) {
    const Likeness likeness = Likeness::of(block, colours);
    choices_.push_back({block, likeness, perceived(likeness.colour) * kEmphasis});
  }
}

Block StandIns::operator()(const Likeness& wanted) const {
  const glm::vec3 colour = perceived(wanted.colour) * kEmphasis;
  Block best = Block::Stone;
  float least = std::numeric_limits<float>::max();
  for (const auto& [block, its, itsColour] : choices_) {
    const bool lies = wanted.shape == Shape::Whole && its.shape == Shape::Pillar;
    if (its.form != wanted.form || (its.shape != wanted.shape && !lies)) continue;
    if (its.glows && !wanted.glows) continue;
    float cost = glm::distance(colour, itsColour) + (its.glows == wanted.glows ? 0 : kLostGlow);
    if (cost + kSharedWord * static_cast<float>(its.words.size()) >= least) continue;
    for (const std::string_view word : its.words) {
      if (std::ranges::find(wanted.words, word) != wanted.words.end())
        cost += kSharedWord;
      else
        cost += isTelling(word) || lies ? kTellingWord : kStrangeWord;
    }
    if (cost < least) {
      least = cost;
      best = block;
    }
  }
  return best;
}

}  // namespace farfell
