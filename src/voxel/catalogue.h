#pragma once

#include "voxel/block.h"

namespace farfell {

/// One material or fitting, from which the block table derives every cut and pose.
struct CatalogueEntry : BlockType {
  /// Besides these, every opaque cube comes as a slab and stairs, and all glass as a pane.
  std::vector<Shape> cuts{};
};

/// Those that have a name in Block come first, in its order.
std::vector<CatalogueEntry> blockCatalogue();
BlockType paintType();

}  // namespace farfell
