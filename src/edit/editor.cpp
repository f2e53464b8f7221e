#include "edit/editor.h"

#include "core/text.h"
#include "save/blob.h"
#include "save/world_file.h"
#include "terrain/patch_codec.h"
#include "terrain/workers.h"

namespace farfell {
namespace {

constexpr int kTicksPerRound = 6;
/// Or a key that is held through a slow undo would go on undoing long after it is let go.
constexpr std::size_t kMostWaiting = 2;

Failure nothingLies(Way way) {
  return Failure{way == Way::Back ? "there is nothing to undo" : "there is nothing to redo"};
}

/// The one that comes or goes with a step, if any does.
std::optional<LandPatch> patchOf(const Land& land, const History::Step& step, Way way) {
  if (!step.patched) return std::nullopt;
  if (way == Way::Back && !land.patches().empty()) return land.patches().back();
  if (step.patch) return step.patch;
  const WorldFile& file = *land.file();
  return decoded("the imported land", file.path(), [&] {
    requireSound(way == Way::Forward);
    return decodePatch(file.patchOf(step.id));
  });
}

}  // namespace

Editor::Editor(Terrain& terrain)
    : terrain_(terrain), history_(terrain.land().file()), threads_(defaultThreadCount()) {
  const auto& file = terrain.land().file();
  const Bytes sealed = file ? file->extras() : Bytes{};
  if (sealed.empty()) return;
  Extras extras =
      decoded("the record of ropes", file->path(), [&] { return Extras::decode(sealed); });
  flow_ = Flow{std::move(extras.flow)};
  ropes_ = extras.ropes.value_or(ropes_);
}

bool Editor::place(const std::string& title, const ChangeSet& changes) {
  if (busy()) return false;
  const auto revisions = terrain_.revise(changes);
  if (!revisions || revisions->empty()) return false;
  history_.begin(title, {flow_.cells()});
  commit({*revisions});
  settleAround(changes, true);
  return true;
}

bool Editor::setRopes(const std::string& title, std::vector<RopePlan> ropes) {
  if (busy() || ropes.size() > RopePlan::kMostInWorld ||
      !std::ranges::all_of(ropes, &RopePlan::isSound))
    return false;
  history_.begin(title, {flow_.cells(), std::exchange(ropes_, std::move(ropes))});
  ++edition_;
  return true;
}

Edits Editor::snapshotAround(const BlockBox& box) const {
  return terrain_.snapshot(box.grown(kChunkWidth));
}

void Editor::start(const std::string& title, const Stroke& stroke,
                   std::optional<std::vector<RopePlan>> ropes) {
  start(
      title, stroke.box, [stroke](const Edits&, Effort) { return stroke; }, std::move(ropes));
}

void Editor::start(const std::string& title, const BlockBox& box, Plan plan,
                   std::optional<std::vector<RopePlan>> ropes) {
  if (box.within(kWholeWorld).empty()) throw Failure{"that lies outside the world"};
  requireEditable(box.within(kWholeWorld));
  if (ropes == ropes_) ropes.reset();
  run(title,
      [=, this, plan = std::move(plan), land = snapshotAround(box)](Effort effort) -> Finish {
        return [=, this, draft = draftOf(land, plan(land, effort), effort)] {
          if (draft.revisions.empty() && !ropes) return title + ": nothing to change";
          Extras before{flow_.cells()};
          flow_.stir(draft.stirred);
          if (ropes) before.ropes = std::exchange(ropes_, *ropes);
          ++edition_;
          history_.begin(title, std::move(before));
          commit(draft);
          return title + ": " + counted(draft.blocks, "block");
        };
      });
}

void Editor::start(const std::string& title, const LandPatch& patch) {
  run(title, [=, this, land = snapshotAround(patch.reach())](Effort effort) -> Finish {
    return [=, this, draft = draftOf(land, patch, effort)] {
      history_.begin(title, {flow_.cells()}, patch);
      changePatches(Way::Forward, patch);
      commit(draft);
      return title;
    };
  });
}

void Editor::run(const std::string& title, Work work) {
  if (busy()) throw Failure{job_->title + " is still under way; wait for it, or cancel it"};
  auto progress = std::make_unique<Progress>();
  const Effort effort{*progress, threads_};
  job_ = {title, std::move(progress), std::async(std::launch::async, std::move(work), effort)};
}

void Editor::travel(Way way) {
  if (!busy()) return beginTravel(way);
  if (waiting_.size() < kMostWaiting) waiting_.push_back(way);
}

void Editor::beginTravel(Way way) {
  try {
    const History::Step* step = history_.next(way);
    if (step == nullptr) throw nothingLies(way);
    std::optional<BlockBox> box;
    for (const auto& [pos, version] : step->chunks) box = box.value_or(boxOf(pos)).with(boxOf(pos));
    std::string title = (way == Way::Back ? "Undo: " : "Redo: ") + step->title;
    run(title,
        [=, this, step = *step, land = snapshotAround(box.value_or(BlockBox{}))](Effort effort) {
          return Finish{[=, this, other = step.other, patch = patchOf(*land.land, step, way),
                         draft = draftOf(land, step, effort)] {
            exchange(way, other, patch, draft);
            return title;
          }};
        });
  } catch (const Failure& failure) {
    run({}, [failure](Effort) -> Finish { throw Failure{failure}; });
  }
}

void Editor::exchange(Way way, const Extras& other, const std::optional<LandPatch>& patch,
                      const Draft& draft) {
  if (history_.count(way) == 0) throw nothingLies(way);  // A save has pushed it out meanwhile.
  Extras given{std::exchange(flow_, Flow{other.flow}).cells()};
  if (other.ropes) given.ropes = std::exchange(ropes_, *other.ropes);
  history_.take(way, std::move(given), draft.revisions);
  if (patch) changePatches(way, *patch);
  for (const Terrain::Revision& revision : draft.revisions) put(revision);
  ++edition_;
}

void Editor::cancel() {
  waiting_.clear();
  if (busy()) job_->progress->cancel();
}

std::optional<Editor::Outcome> Editor::poll(std::chrono::milliseconds patience) {
  if (!busy() || job_->result.wait_for(patience) != std::future_status::ready) return std::nullopt;
  Job job = *std::exchange(job_, std::nullopt);
  Outcome outcome;
  try {
    const Finish finish = job.result.get();
    job.progress->advance(0);  // It may have been cancelled at the last moment.
    outcome.text = finish();
  } catch (const Cancelled&) {
    outcome = {Outcome::Kind::Cancelled, "cancelled; nothing has changed"};
  } catch (const std::bad_alloc&) {
    outcome = {Outcome::Kind::Failed, "there is not enough memory for that; take it in parts"};
  } catch (const std::exception& error) {
    outcome = {Outcome::Kind::Failed, error.what()};
  }
  if (!busy() && !waiting_.empty()) {
    beginTravel(waiting_.front());
    waiting_.pop_front();
  }
  return outcome;
}

void Editor::tick() {
  if (++ticks_ % kTicksPerRound != 0 || busy() || !isFlowing()) return;
  const ChangeSet changes = flow_.round(terrain_);
  ++edition_;
  if (write(changes, false)) settleAround(changes, false);
}

void Editor::put(const Terrain::Revision& revision) {
  terrain_.replace(revision);
  disturbed_.push_back(revision.change.box);
  ++edition_;
}

/// Lays a patch over the others, or takes it off again.
void Editor::changePatches(Way way, const LandPatch& patch) {
  std::vector<LandPatch> patches = terrain_.land().patches();
  way == Way::Forward ? patches.push_back(patch) : patches.pop_back();
  terrain_.setPatches(std::move(patches), patch.reach());
  disturbed_.push_back(patch.reach());
  ++edition_;
}

/// Joins the newest step.
void Editor::commit(const Draft& draft) {
  for (const Terrain::Revision& revision : draft.revisions) {
    history_.keep(revision.pos, revision.before);
    put(revision);
  }
  if (!draft.loosened.empty()) settle(draft.loosened, false);
}

bool Editor::write(const ChangeSet& changes, bool urgent) {
  auto revisions = terrain_.revise(changes);
  if (!revisions) return false;
  for (Terrain::Revision& revision : *revisions) revision.change.urgent = urgent;
  commit({std::move(*revisions)});
  return true;
}

void Editor::settleAround(const ChangeSet& changes, bool urgent) {
  std::vector<BlockPos> cells;
  for (const auto& [pos, block] : changes) {
    cells.push_back(pos);
    for (const Face face : kFaces) cells.push_back(pos + normalOf(face));
    // Whether the cell above spreads depends on this one.
    for (const Face side : kSides) cells.push_back(pos + normalOf(Face::Up) + normalOf(side));
  }
  settle(std::move(cells), urgent);
}

/// Clears what has lost its hold in these cells, and stirs those in which fluid would move.
void Editor::settle(std::vector<BlockPos> cells, bool urgent) {
  std::ranges::sort(cells, {}, [](const BlockPos& pos) { return std::array{pos.x, pos.z, pos.y}; });
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  const BlockSource world = [this](const BlockPos& pos) { return terrain_.at(pos); };
  ChangeSet fallen;
  for (const BlockPos& pos : cells) {
    const Block block = world(pos);
    if (needsHolding(block) && !isHeld(block, around(world, pos))) {
      fallen.push_back({pos, Block::Air});
    } else if (afterFlow(world, pos) != block) {
      flow_.stir(pos);
    }
  }
  if (!fallen.empty() && write(fallen, urgent)) settleAround(fallen, urgent);
}

void Editor::Unsaved::addTo(Save& save) const {
  history.addTo(save);
  if (extras) save.extras = extras->encode();
}

Editor::Unsaved Editor::unsaved() const {
  Unsaved unsaved{history_.unsaved(), {}, edition_};
  if (hasUnsaved()) unsaved.extras = {flow_.cells(), ropes_};
  return unsaved;
}

void Editor::markSaved(const Unsaved& saved, StepId forgotten) {
  history_.markSaved(saved.history, forgotten);
  savedEdition_ = saved.edition;
}

}  // namespace farfell
