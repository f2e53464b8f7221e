#pragma once

#include <map>
#include <memory>
#include <span>

#include "voxel/chunk.h"
#include "voxel/surface_tile.h"

namespace farfell {

/// How one chunk's edits look from afar, so that far tiles need not read its blocks.
struct EditSummary {
  struct Column {
    int naturalTop = 0;  ///< The height of the outline before the first edit.
    SurfaceColumn now;
  };
  /// Only the columns whose outside an edit has changed.
  std::map<ColumnPos, Column> columns;

  /// Takes note of a column's change, and returns whether it shows from outside.
  bool record(ColumnPos pos, const Chunk& before, const Chunk& after);
};

/// Lays the edits that are large enough to see over a survey of the untouched land.
void overlayEdits(std::span<const std::shared_ptr<const EditSummary>> summaries, SurfaceTile& tile);

}  // namespace farfell
