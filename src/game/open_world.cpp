#include "game/open_world.h"

#include <QDir>
#include <QRandomGenerator>

#include "game/world_shelf.h"

#include "save/world_file.h"

namespace farfell {
namespace {

using namespace std::chrono_literals;

// The least time from the start of one save to the start of the next.
constexpr auto kAfterEdits = 500ms;
constexpr auto kAfterMoving = 1500ms;
constexpr auto kAfterFailure = 1500ms;
constexpr auto kWhenIdle = 30s;  ///< Only the time of day is changing.

std::shared_ptr<WorldFile> openOrCreate(const Path& path, std::optional<Seed> seed) {
  if (std::error_code ignored; !exists(symlink_status(path, ignored)))
    createWorld(path, path.stem().string(), seed);
  return std::make_shared<WorldFile>(path);
}

/// Returns why the file cannot be written for now. Another game's claim is a refusal.
std::optional<std::string> tryToClaim(WorldFile& file) {
  try {
    file.claim();
    return std::nullopt;
  } catch (const WorldInUse&) {
    throw;
  } catch (const Failure& failure) {
    return failure.what();
  }
}

Start within(std::shared_ptr<WorldFile> file, Start start) {
  start.file = std::move(file);
  return start;
}

}  // namespace

OpenWorld::OpenWorld(const Path& path, Start start)
    : file_(openOrCreate(path, start.seed)),
      path_(file_->path()),
      failure_(tryToClaim(*file_)),
      game_(within(file_, std::move(start))),
      notes_{file_->header().name, file_->waypoints()},
      savedNotes_(notes_),
      savedPlayer_(game_.record()) {}

OpenWorld::~OpenWorld() {
  if (saving() || pauseBeforeSaving() < kWhenIdle) static_cast<void>(flush());
}

void OpenWorld::autosave(Clock::time_point now) {
  writer_.finishOne();
  if (saving() || now < lastSave_ + pauseBeforeSaving()) return;
  lastSave_ = now;
  beginSave();
}

std::optional<std::string> OpenWorld::flush() {
  awaitSave();
  beginSave();
  awaitSave();
  return failure_;
}

void OpenWorld::saveAs(const Path& path) {
  awaitSave();
  const Snapshot taken = snapshot();
  const StepId forgotten = file_->continueIn(path, taken.since(savedNotes_));
  path_ = file_->path();
  markSaved(taken, forgotten);
}

void OpenWorld::flushOrRescue(const WorldShelf& shelf) {
  const std::optional<std::string> failure = flush();
  if (!failure) return;
  if (!hasUnsavedWork()) throw Failure{"the player's position is not saved: " + *failure};
  const std::array<std::function<Path()>, 2> refuges{
      [&] { return shelf.vacantPath(name() + " rescued"); },
      [] {  // Often on another disk.
        const auto tag = std::to_string(QRandomGenerator::system()->generate());
        return Path{QDir::tempPath().toStdString()} / ("rescued-" + tag + ".farfell");
      }};
  for (const auto& refuge : refuges) {
    try {
      saveAs(refuge());
    } catch (const Failure&) {
      continue;
    }
    shelf.notePlayed(path());
    throw Failure{*failure + "; the world with its last changes is in " + path().string()};
  }
  throw Failure{"the last changes are lost: " + *failure};
}

std::optional<std::string> OpenWorld::trouble() const {
  if (failure_) return "Not saving: " + *failure_;
  const auto& damage = game_.terrain().damage();
  if (damage.empty()) return std::nullopt;
  return "Closed to building: " + damage.begin()->second;
}

bool OpenWorld::hasUnsavedWork() const {
  return game_.terrain().hasUnsaved() || game_.editor().hasUnsaved() ||
         notes_.name != savedNotes_.name || notes_.waypoints != savedNotes_.waypoints;
}

OpenWorld::Clock::duration OpenWorld::pauseBeforeSaving() const {
  if (failure_) return kAfterFailure;
  if (hasUnsavedWork() || notes_.thumbnail != savedNotes_.thumbnail) return kAfterEdits;
  PlayerRecord player = game_.record();
  player.hours = savedPlayer_.hours;
  return player != savedPlayer_ ? Clock::duration{kAfterMoving} : kWhenIdle;
}

Save OpenWorld::Snapshot::since(const Notes& saved) const {
  Save save{.player = player};
  if (notes.name != saved.name) save.name = notes.name;
  if (notes.waypoints != saved.waypoints) save.waypoints = notes.waypoints;
  if (notes.thumbnail != saved.thumbnail) save.thumbnail = *notes.thumbnail;
  for (const auto& [pos, edition, version, replacesDamage] : chunks)
    save.chunks.emplace_back(version.encoded(pos)).replacesDamage = replacesDamage;
  edits.addTo(save);
  return save;
}

void OpenWorld::beginSave() {
  writer_.start([this, taken = snapshot(), saved = savedNotes_]() mutable -> Workers::Finish {
    try {
      file_->claim();  // Spares compressing what cannot be written.
      const StepId forgotten = file_->write(taken.since(saved));
      return [this, forgotten, taken = std::move(taken)] { markSaved(taken, forgotten); };
    } catch (const std::exception& error) {
      return [this, why = std::string{error.what()}] { failure_ = why; };
    }
  });
}

void OpenWorld::awaitSave() {
  if (saving()) writer_.awaitOne();
}

void OpenWorld::markSaved(const Snapshot& saved, StepId forgotten) {
  game_.editor().markSaved(saved.edits, forgotten);
  game_.terrain().markSaved(saved.chunks);
  savedNotes_ = saved.notes;
  savedPlayer_ = saved.player;
  failure_.reset();
}

}  // namespace farfell
