#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "voxel/block_colours.h"

namespace farfell {

/// The parts of `text` between separators, without empty ones.
std::vector<std::string_view> split(std::string_view text, char separator);

/// What is known of a block that another must stand in for.
struct Likeness {
  Form form = Form::Cube;
  Shape shape = Shape::Whole;
  glm::vec3 colour{0};  ///< In sRGB, from 0 to 1.
  bool glows = false;
  /// Of its name. Bricks would rather become bricks, and wool wool.
  std::vector<std::string_view> words{};

  static Likeness of(Block block, const BlockColours& colours);
};

/// Finds the kind that is most like a block, among some choices.
class StandIns {
 public:
  StandIns(const BlockColours& colours, std::span<const Block> choices);

  /// It has the same form and shape, and glows only if the block does. Stone, if there is none.
  Block operator()(const Likeness& wanted) const;

 private:
  struct Choice {
    Block block;
    Likeness likeness;
    glm::vec3 perceived;
  };

  std::vector<Choice> choices_;
};

}  // namespace farfell
