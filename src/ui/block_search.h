#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "voxel/block.h"

namespace farfell {

/// The kinds on a shelf, or on all, with like beside like. With no shapes these are the materials
/// and fittings themselves, and otherwise whatever has one of those shapes.
std::vector<Block> blocksOn(std::optional<Shelf> shelf, const std::vector<Shape>& shapes);

/// Every kind whose name holds all the words, the best match first. A colour such as #ff8400 finds
/// that paint.
std::vector<Block> blocksMatching(const QString& text);

}  // namespace farfell
