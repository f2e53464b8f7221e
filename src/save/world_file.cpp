#include "save/world_file.h"

#include "save/history_tables.h"

namespace farfell {
namespace {

constexpr std::uint32_t kApplicationId = 0x46617266;  // "Farf"

/// Format 1. layOutHistory() adds the rest.
constexpr const char* kSchema = R"(
CREATE TABLE world (name TEXT NOT NULL, seed INTEGER NOT NULL, generator INTEGER NOT NULL,
                    played INTEGER NOT NULL, revision INTEGER NOT NULL);
CREATE TABLE player (x REAL, y REAL, z REAL, yaw REAL, pitch REAL, flying INTEGER, hours REAL,
                     slot INTEGER);
CREATE TABLE hotbar (slot INTEGER PRIMARY KEY, block TEXT NOT NULL);
CREATE TABLE waypoints (name TEXT NOT NULL, x INTEGER, y INTEGER, z INTEGER);
CREATE TABLE thumbnail (image BLOB NOT NULL);
CREATE TABLE chunks (x INTEGER, z INTEGER, blocks BLOB NOT NULL, PRIMARY KEY (x, z));
CREATE TABLE summaries (x INTEGER, z INTEGER, coarse BLOB, fine BLOB, PRIMARY KEY (x, z));
CREATE TABLE damaged_chunks (x INTEGER, z INTEGER, blocks BLOB);
)";

std::int64_t millisecondsNow() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

Database connect(const Path& path) {
  std::error_code error;
  const auto kind = status(path, error);
  if (error)
    throw Failure{"cannot open " + path.string() + " (" + error.message() + "); check the name"};
  const auto notWorld = Failure{path.string() + " is not a Farfell world; choose another file"};
  if (!is_regular_file(kind)) throw Failure{notWorld};
  Database database{path, path};
  if (database.applicationId() != kApplicationId) throw Failure{notWorld};
  if (database.row("PRAGMA user_version").integer(0) > WorldFile::kFormat)
    throw Failure{path.string() + " was saved by a newer Farfell; update the game to open it"};
  // EXTRA also syncs the journal's removal, which is the commit. Without spilling, a large save
  // keeps other readers out only while it commits.
  database.script("PRAGMA synchronous = EXTRA; PRAGMA cache_spill = OFF");
  return database;
}

std::int64_t revisionOf(const Database& database) {
  return database.row("SELECT revision FROM world").integer(0);
}

void store(Database& database, const PlayerRecord& player) {
  database.run("UPDATE world SET played = ?", millisecondsNow());
  database.script("DELETE FROM player; DELETE FROM hotbar");
  database.run("INSERT INTO player VALUES (?, ?, ?, ?, ?, ?, ?, ?)", player.feet.x, player.feet.y,
               player.feet.z, player.yaw, player.pitch, player.flying, player.hours,
               player.selected);
  Statement insert{database, "INSERT INTO hotbar VALUES (?, ?)"};
  for (int slot = 0; const std::optional<Block> block : player.hotbar)
    insert.with(slot++, block ? stateName(*block) : "").step();
}

void store(Database& database, const std::vector<ChunkRecord>& chunks) {
  Statement removeBlocks{database, "DELETE FROM chunks WHERE x = ? AND z = ?"};
  Statement removeSummary{database, "DELETE FROM summaries WHERE x = ? AND z = ?"};
  Statement insertBlocks{database, "REPLACE INTO chunks VALUES (?, ?, ?)"};
  Statement insertSummary{database, "REPLACE INTO summaries VALUES (?, ?, ?, ?)"};
  for (const auto& [pos, blocks, summary, replacesDamage, natural] : chunks) {
    if (replacesDamage)
      database.run("INSERT INTO damaged_chunks SELECT * FROM chunks WHERE x = ? AND z = ?", pos.x,
                   pos.z);
    if (natural) {
      removeBlocks.with(pos.x, pos.z).step();
      removeSummary.with(pos.x, pos.z).step();
      continue;
    }
    insertBlocks.with(pos.x, pos.z, blocks).step();
    insertSummary.with(pos.x, pos.z, summary.coarse, summary.fine).step();
  }
}

StepId store(Database& database, const Save& save) {
  StepId forgotten{};
  database.transact("BEGIN IMMEDIATE", [&] {
    layOutHistory(database);
    database.run("UPDATE world SET revision = revision + 1");
    if (save.name) database.run("UPDATE world SET name = ?", *save.name);
    if (save.player) store(database, *save.player);
    if (save.waypoints) {
      database.run("DELETE FROM waypoints");
      for (const auto& [name, pos] : *save.waypoints)
        database.run("INSERT INTO waypoints VALUES (?, ?, ?, ?)", name, pos.x, pos.y, pos.z);
    }
    if (save.thumbnail) {
      database.run("DELETE FROM thumbnail");
      database.run("INSERT INTO thumbnail VALUES (?)", *save.thumbnail);
    }
    store(database, save.chunks);
    forgotten = storeHistory(database, save);
  });
  return forgotten;
}

void layOut(Database& database, const WorldHeader& header) {
  database.script("PRAGMA auto_vacuum = FULL");  // The file shrinks when history is dropped.
  database.transact("BEGIN IMMEDIATE", [&] {
    database.script("PRAGMA application_id = " + std::to_string(kApplicationId) + ";" + kSchema);
    layOutHistory(database);
    database.run("INSERT INTO world VALUES (?, ?, ?, ?, 0)", header.name, header.seed.value,
                 static_cast<int>(header.generator), millisecondsNow());
  });
}

/// What can still be read of a damaged file. A chunk that cannot stays on record as damaged.
Save salvage(const WorldFile& file) {
  Save save{.player = file.player(), .waypoints = file.waypoints(), .extras = file.extras()};
  for (const ChunkPos pos : file.chunks()) {
    try {
      save.chunks.push_back(file.chunk(pos));
    } catch (const DamagedFile&) {
      save.chunks.push_back({pos, {}, {}});
    }
  }
  return save;
}

}  // namespace

void WorldFile::create(const Path& path, const WorldHeader& header) {
  publish(path, [&](Database& database) { layOut(database, header); });
}

void WorldFile::requireWorld(const Path& path) { connect(path); }

bool WorldFile::isWorld(const Path& path) {
  std::error_code ignored;
  return is_regular_file(path, ignored) && Database{path, path}.applicationId() == kApplicationId;
}

WorldFile::WorldFile(const Path& path)
    : path_(absolute(path)), database_(connect(path)), revisionAtOpening_(revisionOf(database_)) {}

Path WorldFile::path() const {
  const std::scoped_lock lock{mutex_};
  return path_;
}

WorldHeader WorldFile::header() const {
  const std::scoped_lock lock{mutex_};
  const Statement row = database_.row("SELECT name, seed, generator, played FROM world");
  return {row.text(0), Seed{row.integer(1)}, GeneratorVersion{row.within(2, 0, INT32_MAX)},
          decltype(WorldHeader::played){std::chrono::milliseconds{row.integer(3)}}};
}

std::optional<PlayerRecord> WorldFile::player() const {
  const std::scoped_lock lock{mutex_};
  Statement row{database_, "SELECT x, y, z, yaw, pitch, flying, hours, slot FROM player"};
  if (!row.step()) return std::nullopt;
  // A bad number here is no reason to lock a player out of their builds.
  const auto bounded = [&](int column, double low, double high) {
    return std::clamp(row.real(column), low, high);
  };
  PlayerRecord player{{bounded(0, -kWorldReach, kWorldReach + 1), bounded(1, 0, 8 * kWorldHeight),
                       bounded(2, -kWorldReach, kWorldReach + 1)},
                      bounded(3, 0, 360),
                      bounded(4, -90, 90),
                      row.integer(5) != 0,
                      bounded(6, 0, 1e9),
                      {},
                      static_cast<int>(bounded(7, 0, 255))};
  for (Statement slot{database_, "SELECT block FROM hotbar ORDER BY slot"}; slot.step();)
    player.hotbar.push_back(blockNamed(slot.text(0)));
  return player;
}

std::vector<Waypoint> WorldFile::waypoints() const {
  const std::scoped_lock lock{mutex_};
  std::vector<Waypoint> waypoints;
  for (Statement row{database_, "SELECT name, x, y, z FROM waypoints ORDER BY rowid"}; row.step();)
    waypoints.push_back({row.text(0), {row.integer(1), row.integer(2), row.integer(3)}});
  return waypoints;
}

Bytes WorldFile::thumbnail() const {
  const std::scoped_lock lock{mutex_};
  Statement row{database_, "SELECT image FROM thumbnail"};
  return row.step() ? row.bytes(0) : Bytes{};
}

std::vector<ChunkPos> WorldFile::chunks() const {
  const std::scoped_lock lock{mutex_};
  std::vector<ChunkPos> positions;
  for (Statement row{database_, "SELECT x, z FROM chunks ORDER BY x, z"}; row.step();)
    positions.push_back(row.chunkPos(0));
  return positions;
}

Bytes WorldFile::blocks(ChunkPos pos) const {
  const std::scoped_lock lock{mutex_};
  Statement row{database_, "SELECT blocks FROM chunks WHERE x = ? AND z = ?"};
  return row.with(pos.x, pos.z).step() ? row.bytes(0) : Bytes{};
}

ChunkRecord WorldFile::chunk(ChunkPos pos) const {
  const auto summary = [&](Grain grain) { return summaries({&pos, 1}, grain).front(); };
  return {pos, blocks(pos), {summary(Grain::Coarse), summary(Grain::Fine)}};
}

std::vector<Bytes> WorldFile::summaries(std::span<const ChunkPos> positions, Grain grain) const {
  const std::scoped_lock lock{mutex_};
  std::vector<Bytes> found;
  try {
    database_.transact("BEGIN", [&] {
      Statement row{database_, grain == Grain::Fine
                                   ? "SELECT fine FROM summaries WHERE x = ? AND z = ?"
                                   : "SELECT coarse FROM summaries WHERE x = ? AND z = ?"};
      for (const auto [x, z] : positions)
        found.push_back(row.with(x, z).step() ? row.bytes(0) : Bytes{});
    });
  } catch (const Failure&) {
    // The rest count as missing, and are rebuilt.
  }
  found.resize(positions.size());
  return found;
}

void WorldFile::claim() {
  const std::scoped_lock lock{mutex_};
  claimLocked();
}

void WorldFile::claimLocked() {
  using enum std::filesystem::perms;
  database_.checkInPlace();
  // The system would let root write, and anyone who has the file open already.
  std::error_code ignored;
  if ((status(path_, ignored).permissions() & (owner_write | group_write | others_write)) == none)
    throw readOnly(path_);
  if (claim_) return;

  if (database_.isReadOnly()) database_ = connect(path_);
  // Closing a refused claim drops every lock that SQLite holds on the file in this process. Inside
  // this transaction, none of those belongs to a save.
  database_.transact("BEGIN IMMEDIATE", [&] {
    Descriptor claimed = farfell::claim(path_);
    if (revisionOf(database_) != revisionAtOpening_)
      throw Failure{path_.string() + " was changed by another game meanwhile; save elsewhere"};
    claim_ = std::move(claimed);
  });
}

StepId WorldFile::write(const Save& save) {
  const std::scoped_lock lock{mutex_};
  claimLocked();
  return store(database_, save);
}

void WorldFile::offerSummary(ChunkPos pos, const Bytes& blocks, const SummaryRecord& summary) {
  const std::scoped_lock lock{mutex_};
  if (!claim_) return;
  try {
    database_.run(
        "REPLACE INTO summaries SELECT x, z, ?, ? FROM chunks WHERE x = ? AND z = ? AND blocks = ?",
        summary.coarse, summary.fine, pos.x, pos.z, blocks);
  } catch (const Failure&) {
    // The next real save meets the same trouble, and reports it.
  }
}

StepId WorldFile::copyTo(const Path& path, const Save& save) const {
  StepId forgotten{};
  try {
    publish(path, [&](Database& copy) {
      const std::scoped_lock lock{mutex_};
      copy.copyFrom(database_);
      if (copy.row("PRAGMA quick_check(1)").text(0) != "ok") throw database_.damaged();
      forgotten = store(copy, save);
    });
  } catch (const DamagedFile&) {
    publish(path, [&](Database& copy) {
      layOut(copy, header());
      store(copy, salvage(*this));
      {
        const std::scoped_lock lock{mutex_};
        salvageHistory(database_, copy);
      }
      forgotten = store(copy, save);
    });
  }
  return forgotten;
}

StepId WorldFile::continueIn(const Path& path, const Save& save) {
  const StepId forgotten = copyTo(path, save);
  WorldFile copy{path};
  copy.claim();
  const std::scoped_lock lock{mutex_};
  std::swap(path_, copy.path_);
  std::swap(claim_, copy.claim_);
  std::swap(database_, copy.database_);
  return forgotten;
}

}  // namespace farfell
