#pragma once

#include <span>
#include <vector>

#include <glm/vec4.hpp>

#include "formats/nearest_block.h"
#include "formats/palette.h"

namespace farfell {

/// The plain cubes that have no pattern strong enough to spoil a picture.
std::vector<Block> mosaicBlocks();

/// Chooses a block for each pixel of one image, row by row from the top.
class Mosaic {
 public:
  /// `side` is the one that will be looked at.
  Mosaic(const BlockColours& colours, Palette palette, Face side, bool dither);

  /// Pixels are sRGB and alpha, premultiplied. Those that are less than half opaque give `clear`.
  void lay(std::span<const glm::vec4> pixels, Block clear, std::span<Block> blocks);

 private:
  Block nearestTo(Rgb colour);

  const BlockColours& colours_;
  Palette palette_;
  Face side_;
  bool dither_;
  NearestBlock nearest_;
  /// By 7 bits of each channel. Air until that colour is first asked for.
  std::vector<Block> known_;
  /// What the blocks so far have fallen short by, for this row and the next, with a spare pixel at
  /// each end.
  std::vector<glm::vec3> owed_, owedBelow_;
  int step_ = -1;  ///< Along the last row. Rows take turns, or errors would drift to one side.
};

}  // namespace farfell
