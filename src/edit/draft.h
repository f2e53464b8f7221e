#pragma once

#include "core/progress.h"
#include "edit/flow.h"
#include "edit/history.h"
#include "edit/stroke.h"

// The long part of each large edit. It works on a snapshot, on any thread, and changes nothing.
// Each function throws Cancelled if it is told to, and Failure if it meets a damaged chunk.
namespace farfell {

/// What long work is done with.
struct Effort {
  Progress& progress;
  int threads = 1;
};

/// An edit that is ready to be put in place.
struct Draft {
  std::vector<Terrain::Revision> revisions{};
  std::int64_t blocks = 0;  ///< How many it changes.
  Flow stirred{};
  /// Plants, torches and the like that have lost their hold, and that `revisions` do not clear.
  std::vector<BlockPos> loosened{};
};

/// The snapshot must reach a chunk past the stroke.
Draft draftOf(const Edits& land, const Stroke& stroke, Effort effort);
/// What a new patch does to the edited chunks in its reach: inside its box it replaces them, and
/// in its margin it leaves the columns that were built on.
Draft draftOf(const Edits& land, const LandPatch& patch, Effort effort);
/// The exchange of a step's chunks for the land's.
Draft draftOf(const Edits& land, const History::Step& step, Effort effort);

/// The box must be within the world.
Volume copyOf(const Edits& land, const BlockBox& box, Effort effort);
/// By column, from west to east and then north to south: the Y of the highest solid block in the
/// box, or -1 if there is none.
std::vector<std::int16_t> topsOf(const Edits& land, const BlockBox& box, Effort effort);

}  // namespace farfell
