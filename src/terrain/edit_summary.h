#pragma once

#include <span>
#include <vector>

#include "save/records.h"
#include "voxel/chunk.h"
#include "voxel/surface_column.h"

namespace farfell {

/// How one chunk's edits look from afar, so that far tiles need not read its blocks.
struct EditSummary {
  /// A coarse summary has one column for each square of this width.
  static constexpr int kCoarseWidth = 8;

  struct Column {
    ColumnPos pos;
    std::uint8_t count = 1;       ///< The edited columns that this one stands for.
    std::int16_t naturalTop = 0;  ///< The height of the outline before the first edit.
    SurfaceColumn now{};
  };
  /// Only the columns whose outside an edit has changed. In a fine summary they are in order.
  std::vector<Column> columns;

  static EditSummary between(ChunkPos pos, const Chunk& natural, const Chunk& edited);
  /// Throws BadBlob.
  static EditSummary decode(ChunkPos pos, const Bytes& sealed);

  /// Takes note of a column's change, and returns whether it shows from outside.
  bool record(ColumnPos pos, const Chunk& before, const Chunk& after);
  EditSummary coarsened() const;
  SummaryRecord encode(ChunkPos pos) const;
};

/// Lays the edits that are large enough to see over a survey of the untouched land.
class EditOverlay {
 public:
  explicit EditOverlay(const Grid& grid) : grid_(grid), tallies_(grid.size()) {}

  /// Coarse summaries will do if every cell holds at least one whole square of them.
  Grain grain() const {
    return grid_.stride >= 2 * EditSummary::kCoarseWidth ? Grain::Coarse : Grain::Fine;
  }
  /// In any order.
  void add(const EditSummary& summary);
  void layOver(std::span<SurfaceColumn> columns) const;

  /// The edited columns within one cell.
  struct Tally {
    int count = 0;
    EditSummary::Column boldest;

    void add(const EditSummary::Column& column);
  };

 private:
  Grid grid_;
  std::vector<Tally> tallies_;
};

}  // namespace farfell
