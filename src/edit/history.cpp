#include "edit/history.h"

#include "save/blob.h"
#include "save/world_file.h"
#include "terrain/patch_codec.h"

namespace farfell {

void History::Unsaved::addTo(Save& save) const {
  save.droppedSteps = dropped;
  for (const auto& [step, done] : steps) {
    StepRecord record{step.id, step.title, done, step.patched, step.other.encode()};
    if (step.patch) record.patch = encodePatch(*step.patch);
    for (const auto& [pos, version] : step.chunks)
      if (version) record.chunks.push_back(version->encoded(pos));
    save.steps.push_back(std::move(record));
  }
}

History::History(std::shared_ptr<WorldFile> file) : file_(std::move(file)) {
  if (!file_) return;
  for (const StepRecord& record : file_->steps()) {
    steps_.push_back({record.id, record.title, record.patched, false});
    if (record.done) done_ = steps_.size();
  }
  last_ = file_->lastStep();
}

History::Step* History::load(Way way) {
  if (count(way) == 0) return nullptr;
  Step& step = steps_[way == Way::Back ? done_ - 1 : done_];
  if (step.loaded) return &step;
  const StepRecord record = file_->step(step.id);
  step.other = decoded("the history", file_->path(), [&] { return Extras::decode(record.extras); });
  for (const ChunkRecord& chunk : record.chunks) step.chunks[chunk.pos];
  step.loaded = true;
  return &step;
}

void History::touch(Step& step) {
  step.edition = ++editions_;
  unsaved_.insert(step.id);
}

void History::begin(std::string title, Extras before, std::optional<LandPatch> patch) {
  for (; steps_.size() > done_; steps_.pop_back()) {
    dropped_.push_back(steps_.back().id);
    unsaved_.erase(steps_.back().id);
  }
  last_ = StepId{static_cast<std::int64_t>(last_) + 1};
  steps_.push_back(
      {last_, std::move(title), patch.has_value(), true, std::move(before), {}, std::move(patch)});
  touch(steps_[done_++]);
}

void History::keep(ChunkPos pos, const ChunkVersion& before) {
  for (const Way way : {Way::Back, Way::Forward}) {
    try {
      if (Step* step = load(way); step && step->chunks.try_emplace(pos, before.compact()).second)
        touch(*step);
    } catch (const Failure&) {
      // A step that cannot be read cannot be taken either, and says so when it is tried.
    }
  }
}

void History::take(Way way, Extras given, std::span<const Terrain::Revision> revisions) {
  Step& step = *load(way);
  step.other = std::move(given);
  for (const Terrain::Revision& revision : revisions)
    step.chunks[revision.pos] = revision.before.compact();
  touch(step);
  way == Way::Back ? --done_ : ++done_;
}

std::size_t History::placeOf(StepId id) const {
  return std::ranges::lower_bound(steps_, id, {}, &Step::id) - steps_.begin();
}

History::Unsaved History::unsaved() const {
  Unsaved unsaved{dropped_, {}};
  for (const StepId id : unsaved_)
    unsaved.steps.emplace_back(steps_[placeOf(id)], placeOf(id) < done_);
  return unsaved;
}

void History::markSaved(const Unsaved& saved, StepId forgotten) {
  dropped_.erase(dropped_.begin(), dropped_.begin() + std::ssize(saved.dropped));
  for (const auto& [was, done] : saved.steps) {
    if (!unsaved_.contains(was.id)) continue;
    const std::size_t place = placeOf(was.id);
    Step& step = steps_[place];
    step.patch.reset();
    if (step.edition != was.edition) continue;
    unsaved_.erase(step.id);
    for (auto& [pos, version] : step.chunks) version.reset();
  }
  // Those beside the present stay loaded, for flow to join.
  for (std::size_t place = 0; place < steps_.size(); ++place)
    if (Step& step = steps_[place];
        step.loaded && place + 1 != done_ && place != done_ && !unsaved_.contains(step.id))
      step = {step.id, step.title, step.patched, false};
  for (; done_ > 0 && steps_.front().id <= forgotten; --done_) {
    unsaved_.erase(steps_.front().id);
    steps_.pop_front();
  }
}

}  // namespace farfell
