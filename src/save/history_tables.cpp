#include "save/history_tables.h"

#include "save/world_file.h"

namespace farfell {
namespace {

constexpr const char* kSchema = R"(
CREATE TABLE extras (extras BLOB NOT NULL);
CREATE TABLE patches (step INTEGER PRIMARY KEY, patch BLOB NOT NULL);
CREATE TABLE steps (step INTEGER PRIMARY KEY, title TEXT NOT NULL, done INTEGER NOT NULL,
                    bytes INTEGER NOT NULL, extras BLOB NOT NULL);
CREATE TABLE step_chunks (step INTEGER, x INTEGER, z INTEGER, generated INTEGER NOT NULL,
                          blocks BLOB, coarse BLOB, fine BLOB, PRIMARY KEY (step, x, z));
PRAGMA user_version = 2;
)";

bool hasHistory(const Database& database) {
  return database.row("PRAGMA user_version").integer(0) >= 2;
}

StepId stepIn(const Statement& row, int column) { return StepId{row.integer(column)}; }

void store(Database& database, const StepRecord& step) {
  Statement insert{database, "REPLACE INTO step_chunks VALUES (?, ?, ?, ?, ?, ?, ?)"};
  for (const ChunkRecord& chunk : step.chunks)
    insert
        .with(step.id, chunk.pos.x, chunk.pos.z, chunk.natural, chunk.blocks, chunk.summary.coarse,
              chunk.summary.fine)
        .step();
  database.run(
      "REPLACE INTO steps SELECT ?1, ?2, ?3, length(?4) + total(length(blocks) + length(coarse) + "
      "length(fine) + 32), ?4 FROM step_chunks WHERE step = ?1",
      step.id, step.title, step.done, step.extras);
  if (!step.patch.empty()) database.run("REPLACE INTO patches VALUES (?, ?)", step.id, step.patch);
}

StepId forgetOldest(Database& database) {
  Statement last{database, R"(
SELECT max(step) FROM (SELECT step, done, sum(bytes * done) OVER newer AS bytes,
                              count() OVER newer AS steps
                       FROM steps WINDOW newer AS (ORDER BY step DESC))
WHERE (bytes > ? OR steps > ?) AND step < (SELECT max(step) FROM steps WHERE done))"};
  last.with(kMostHistoryBytes, kMostSteps).step();
  const StepId forgotten = stepIn(last, 0);
  last.step();
  database.run("DELETE FROM steps WHERE step <= ?", forgotten);
  database.run("DELETE FROM step_chunks WHERE step <= ?", forgotten);
  return forgotten;
}

std::vector<StepRecord> stepsIn(const Database& database) {
  std::vector<StepRecord> steps;
  if (!hasHistory(database)) return steps;
  for (Statement row{database,
                     "SELECT step, title, done, step IN (SELECT step FROM patches) FROM steps "
                     "ORDER BY step"};
       row.step();)
    steps.push_back({stepIn(row, 0), row.text(1), row.integer(2) != 0, row.integer(3) != 0});
  return steps;
}

StepRecord stepOf(const Database& database, StepId id) {
  Statement row{database, "SELECT title, done, extras FROM steps WHERE step = ?"};
  if (!row.with(id).step()) throw Failure{"that step is no longer in the history"};
  StepRecord step{
      .id = id, .title = row.text(0), .done = row.integer(1) != 0, .extras = row.bytes(2)};
  Statement chunk{database, "SELECT x, z FROM step_chunks WHERE step = ?"};
  for (chunk.with(id); chunk.step();) step.chunks.push_back({chunk.chunkPos(0), {}, {}});
  return step;
}

ChunkRecord keptChunk(const Database& database, StepId id, ChunkPos pos) {
  Statement row{database,
                "SELECT blocks, coarse, fine, generated FROM step_chunks WHERE step = ? AND x = ? "
                "AND z = ?"};
  if (!row.with(id, pos.x, pos.z).step()) throw Failure{"that step is no longer in the history"};
  return {pos, row.bytes(0), {row.bytes(1), row.bytes(2)}, false, row.integer(3) != 0};
}

}  // namespace

void layOutHistory(Database& database) {
  if (!hasHistory(database)) database.script(kSchema);
}

StepId storeHistory(Database& database, const Save& save) {
  if (save.extras) {
    database.run("DELETE FROM extras");
    database.run("INSERT INTO extras VALUES (?)", *save.extras);
  }
  for (const StepId id : save.droppedSteps)
    for (const char* sql :
         {"DELETE FROM steps WHERE step = ?", "DELETE FROM patches WHERE step = ?",
          "DELETE FROM step_chunks WHERE step = ?"})
      database.run(sql, id);
  for (const StepRecord& step : save.steps) store(database, step);
  return save.steps.empty() ? StepId{} : forgetOldest(database);
}

void salvageHistory(const Database& damaged, Database& copy) {
  if (!hasHistory(damaged)) return;
  for (Statement row{damaged, "SELECT step, patch FROM patches"}; row.step();)
    copy.run("INSERT INTO patches VALUES (?, ?)", stepIn(row, 0), row.bytes(1));
  const std::vector<StepRecord> steps = stepsIn(damaged);
  copy.transact("BEGIN IMMEDIATE", [&] {
    for (StepRecord step : steps) {
      try {
        step = stepOf(damaged, step.id);
        for (ChunkRecord& chunk : step.chunks) chunk = keptChunk(damaged, step.id, chunk.pos);
      } catch (const DamagedFile&) {
        step.extras.clear();  // Which no step can be taken with.
      }
      store(copy, step);
    }
  });
}

Bytes WorldFile::extras() const {
  const std::scoped_lock lock{mutex_};
  if (!hasHistory(database_)) return {};
  Statement row{database_, "SELECT extras FROM extras"};
  return row.step() ? row.bytes(0) : Bytes{};
}

std::vector<Bytes> WorldFile::patches() const {
  const std::scoped_lock lock{mutex_};
  std::vector<Bytes> patches;
  if (!hasHistory(database_)) return patches;
  for (Statement row{database_,
                     "SELECT patch FROM patches "
                     "WHERE step NOT IN (SELECT step FROM steps WHERE NOT done) ORDER BY step"};
       row.step();)
    patches.push_back(row.bytes(0));
  return patches;
}

std::vector<StepRecord> WorldFile::steps() const {
  const std::scoped_lock lock{mutex_};
  return stepsIn(database_);
}

StepRecord WorldFile::step(StepId id) const {
  const std::scoped_lock lock{mutex_};
  return stepOf(database_, id);
}

Bytes WorldFile::patchOf(StepId id) const {
  const std::scoped_lock lock{mutex_};
  Statement row{database_, "SELECT patch FROM patches WHERE step = ?"};
  return row.with(id).step() ? row.bytes(0) : Bytes{};
}

ChunkRecord WorldFile::chunkOf(StepId id, ChunkPos pos) const {
  const std::scoped_lock lock{mutex_};
  return keptChunk(database_, id, pos);
}

StepId WorldFile::lastStep() const {
  const std::scoped_lock lock{mutex_};
  if (!hasHistory(database_)) return {};
  return stepIn(
      database_.row(
          "SELECT max(step) FROM (SELECT step FROM steps UNION SELECT step FROM patches)"),
      0);
}

}  // namespace farfell
