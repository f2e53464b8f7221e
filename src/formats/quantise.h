#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/colour.h"

namespace farfell {

struct ColourUse {
  Rgb colour;
  std::int64_t count = 0;
};

struct Quantised {
  std::vector<Rgb> palette;
  std::vector<int> entries;  ///< One for each use.
};

/// At most that many colours, which are exact if there are no more than that.
Quantised quantise(std::span<const ColourUse> uses, int most);

}  // namespace farfell
