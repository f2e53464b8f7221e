#pragma once

#include <deque>

#include "edit/extras.h"

namespace farfell {

enum class Way : bool { Back, Forward };

/// The steps that can be undone and redone, and what of them is not yet saved.
///
/// A step holds the other version of each chunk that it touches, so taking it in either direction
/// is one exchange, and exact. Once it is saved, only its title stays in memory.
class History {
 public:
  struct Step {
    StepId id{};
    std::string title;
    bool patched = false;
    /// Until it is, what follows is only in the file.
    bool loaded = true;
    Extras other{};
    /// With no version for those that are in the file.
    std::map<ChunkPos, std::optional<ChunkVersion>> chunks{};
    std::optional<LandPatch> patch{};  ///< Until it is saved.
    std::uint64_t edition = 0;         ///< Rises with each change.
  };
  struct Unsaved {
    std::vector<StepId> dropped;
    std::vector<std::pair<Step, bool>> steps;  ///< And whether each is done.

    /// Compresses the chunks.
    void addTo(Save& save) const;
  };

  explicit History(std::shared_ptr<WorldFile> file);

  std::size_t count(Way way) const { return way == Way::Back ? done_ : steps_.size() - done_; }
  /// The step that lies that way, if any. Throws Failure if it cannot be read.
  const Step* next(Way way) { return load(way); }

  /// Begins a step, and drops those that could be redone.
  void begin(std::string title, Extras before, std::optional<LandPatch> patch = {});
  /// Takes note of a chunk that is about to change. The steps on both sides of the present keep
  /// it, so what flows after an undo is undone with the step before, and gone again on redo.
  void keep(ChunkPos pos, const ChunkVersion& before);
  /// Moves over the next step, which from now on holds what the world has given up for it.
  void take(Way way, Extras given, std::span<const Terrain::Revision> revisions);

  Unsaved unsaved() const;
  /// These are in the file now, which has forgotten the steps up to `forgotten`.
  void markSaved(const Unsaved& saved, StepId forgotten);

 private:
  Step* load(Way way);
  void touch(Step& step);
  std::size_t placeOf(StepId id) const;

  std::shared_ptr<WorldFile> file_;
  std::deque<Step> steps_;
  std::size_t done_ = 0;
  StepId last_{};
  std::uint64_t editions_ = 0;
  std::set<StepId> unsaved_;
  std::vector<StepId> dropped_;
};

}  // namespace farfell
