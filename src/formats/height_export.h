#pragma once

#include <span>

#include "save/records.h"

namespace farfell {

/// A 16-bit grey PNG in which each sample is a top block's Y times 128. `tops` runs from west to
/// east, then from north to south. A column with no block has a negative Y, and gives 0.
Bytes heightMapPng(int width, int depth, std::span<const std::int16_t> tops);

}  // namespace farfell
