#pragma once

#include <future>

#include "edit/draft.h"

namespace farfell {

/// Every change to a world in play goes through here, and so into its history.
///
/// It belongs to the terrain's thread. Small edits happen at once. Large ones are jobs, one at a
/// time, which change nothing until they end. Meanwhile fluids stand still and edits are refused.
class Editor {
 public:
  /// How a job ended, in words for the player.
  struct Outcome {
    enum class Kind : std::uint8_t { Done, Cancelled, Failed };
    Kind kind = Kind::Done;
    std::string text;
  };
  /// The last part of a job, on the terrain's thread. It returns what to tell the player.
  using Finish = std::function<std::string()>;
  using Work = std::function<Finish(Effort)>;
  /// Makes a stroke from the land as it is.
  using Plan = std::function<Stroke(const Edits&, Effort)>;
  struct Unsaved {
    History::Unsaved history;
    std::optional<Extras> extras;
    std::uint64_t edition = 0;

    void addTo(Save& save) const;
  };

  /// The terrain must outlive this. Throws Failure if the extras in its file are damaged.
  explicit Editor(Terrain& terrain);
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;
  ~Editor() { cancel(); }

  void setThreads(int threads) { threads_ = threads; }

  /// One step, at once. Returns whether anything changed.
  bool place(const std::string& title, const ChangeSet& changes);
  bool setRopes(const std::string& title, std::vector<RopePlan> ropes);
  const std::vector<RopePlan>& ropes() const { return ropes_; }

  // Each of these starts a job, or throws Failure if one is under way or this one is past a limit.
  // Given ropes, which must be sound, take the place of the world's in the same step.
  void start(const std::string& title, const Stroke& stroke,
             std::optional<std::vector<RopePlan>> ropes = {});
  void start(const std::string& title, const BlockBox& box, Plan plan,
             std::optional<std::vector<RopePlan>> ropes = {});
  void start(const std::string& title, const LandPatch& patch);
  /// For work that is no step of history.
  void run(const std::string& title, Work work);
  /// Undoes or redoes a step, after the few that may be waiting. That there is none is a failed
  /// job.
  void travel(Way way);

  bool busy() const { return job_.has_value(); }
  /// The title of the job, and how far it has come.
  std::pair<std::string, double> progress() const { return {job_->title, job_->progress->share()}; }
  void cancel();
  /// Ends the job if it is ready within that time.
  std::optional<Outcome> poll(std::chrono::milliseconds patience = {});

  /// Advances the fluids by one tick of the game.
  void tick();
  const Flow& flow() const { return flow_; }
  bool isFlowing() const { return flow_.isDue(terrain_); }
  /// Where blocks have changed since the last call.
  std::vector<BlockBox> takeDisturbed() { return std::exchange(disturbed_, {}); }
  /// Rises whenever blocks or ropes change.
  std::uint64_t edition() const { return edition_; }
  const History& history() const { return history_; }

  bool hasUnsaved() const { return savedEdition_ != edition_; }
  Unsaved unsaved() const;
  void markSaved(const Unsaved& saved, StepId forgotten);

 private:
  struct Job {
    std::string title;
    std::unique_ptr<Progress> progress;
    std::future<Finish> result;
  };

  Edits snapshotAround(const BlockBox& box) const;
  void beginTravel(Way way);
  void exchange(Way way, const Extras& other, const std::optional<LandPatch>& patch,
                const Draft& draft);
  void put(const Terrain::Revision& revision);
  bool write(const ChangeSet& changes, bool urgent);
  void commit(const Draft& draft);
  void settleAround(const ChangeSet& changes, bool urgent);
  void settle(std::vector<BlockPos> cells, bool urgent);
  void changePatches(Way way, const LandPatch& patch);

  Terrain& terrain_;
  History history_;
  Flow flow_;
  std::vector<RopePlan> ropes_;
  std::vector<BlockBox> disturbed_;
  std::deque<Way> waiting_;
  int threads_;
  int ticks_ = 0;
  std::uint64_t edition_ = 0;
  std::uint64_t savedEdition_ = 0;
  std::optional<Job> job_;
};

}  // namespace farfell
