#include "save/database.h"

#include <sqlite3.h>

#include <system_error>

namespace farfell {
namespace {

/// Longer than any commit by another process should take, in milliseconds.
constexpr int kPatience = 5000;

}  // namespace

Failure readOnly(const Path& file) {
  return Failure{file.string() + " is read-only; make it and its folder writable"};
}

Statement::Statement(const Database& database, const char* sql) : database_(database) {
  sqlite3_stmt* prepared = nullptr;
  database.check(sqlite3_prepare_v2(database.handle_.get(), sql, -1, &prepared, nullptr));
  handle_ = {prepared, sqlite3_finalize};
}

bool Statement::step() {
  const int result = sqlite3_step(handle_.get());
  database_.check(result);
  return result == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const {
  return sqlite3_column_int64(handle_.get(), column);
}

int Statement::within(int column, int low, int high) const {
  const std::int64_t value = integer(column);
  if (value < low || value > high) throw database_.damaged();
  return static_cast<int>(value);
}

ChunkPos Statement::chunkPos(int column) const {
  constexpr int kReach = kWorldReach / kChunkWidth + 1;
  return {within(column, -kReach, kReach), within(column + 1, -kReach, kReach)};
}

double Statement::real(int column) const { return sqlite3_column_double(handle_.get(), column); }

std::string Statement::text(int column) const {
  const Bytes letters = bytes(column);
  return {letters.begin(), letters.end()};
}

Bytes Statement::bytes(int column) const {
  const auto* first = static_cast<const std::uint8_t*>(sqlite3_column_blob(handle_.get(), column));
  return {first, first + sqlite3_column_bytes(handle_.get(), column)};
}

void Statement::reset() { sqlite3_reset(handle_.get()); }

void Statement::bindInteger(int index, std::int64_t value) {
  database_.check(sqlite3_bind_int64(handle_.get(), index, value));
}

void Statement::bind(int index, double value) {
  database_.check(sqlite3_bind_double(handle_.get(), index, value));
}

// In both of these, a null pointer would bind NULL and not something empty.
void Statement::bind(int index, std::string_view text) {
  database_.check(sqlite3_bind_text64(handle_.get(), index, text.empty() ? "" : text.data(),
                                      text.size(), SQLITE_STATIC, SQLITE_UTF8));
}

void Statement::bind(int index, const Bytes& bytes) {
  const void* first = bytes.empty() ? static_cast<const void*>("") : bytes.data();
  database_.check(sqlite3_bind_blob64(handle_.get(), index, first, bytes.size(), SQLITE_STATIC));
}

Database::Database(const Path& file, Path shownAs) : shownAs_(std::move(shownAs)) {
  sqlite3* opened = nullptr;
  // A relative name such as `file:x` or `:memory:` would mean something else to SQLite.
  const int result = sqlite3_open_v2(absolute(file).c_str(), &opened,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_EXRESCODE, nullptr);
  handle_ = {opened, sqlite3_close};
  check(result);
  sqlite3_busy_timeout(opened, kPatience);
  // Worlds are passed around, so the SQL that is stored in one is not run on its say-so.
  for (const int feature : {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW,
                            SQLITE_DBCONFIG_TRUSTED_SCHEMA})
    check(sqlite3_db_config(opened, feature, 0, nullptr));
}

void Database::script(const std::string& sql) {
  check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Statement Database::row(const char* sql) const {
  Statement query{*this, sql};
  if (!query.step()) throw damaged();
  return query;
}

std::uint32_t Database::applicationId() const {
  constexpr int kOffset = 68;
  sqlite3_file* file = nullptr;
  check(sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file));
  std::array<std::uint8_t, 4> bytes{};
  const int result = file->pMethods->xRead(file, bytes.data(), bytes.size(), kOffset);
  if (result != SQLITE_IOERR_SHORT_READ) check(result);
  std::uint32_t id = 0;
  for (const std::uint8_t byte : bytes) id = id << 8 | byte;
  return id;
}

bool Database::isReadOnly() const { return sqlite3_db_readonly(handle_.get(), "main") == 1; }

void Database::checkInPlace() const {
  int moved = 0;
  check(sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved));
  if (moved != 0) check(SQLITE_READONLY_DBMOVED);
}

void Database::copyFrom(const Database& source) {
  sqlite3_backup* backup = sqlite3_backup_init(handle_.get(), "main", source.handle_.get(), "main");
  if (backup == nullptr) check(sqlite3_errcode(handle_.get()));
  const int result = sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  check(result);
}

DamagedFile Database::damaged() const {
  return DamagedFile{shownAs_.string() + " is damaged; restore it from a copy"};
}

void Database::check(int result) const {
  if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
  const std::string file = shownAs_.string();
  if (result == SQLITE_READONLY_DBMOVED)
    throw Failure{file + " was moved or deleted; put it back, or save elsewhere"};
  switch (result & 0xff) {
    case SQLITE_FULL: throw Failure{"the disk that holds " + file + " is full; free some space"};
    case SQLITE_READONLY: throw readOnly(shownAs_);
    case SQLITE_BUSY: throw Failure{file + " is locked by another program; close that program"};
    case SQLITE_ERROR:  // A table or a column is missing.
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: throw damaged();
    default: break;
  }
  const int cause = sqlite3_system_errno(handle_.get());
  throw Failure{"cannot use " + file + " (" +
                (cause != 0 ? std::generic_category().message(cause) : sqlite3_errstr(result)) +
                "); check its disk and its permissions"};
}

/// It fails only if SQLite has rolled back by itself, or will do so at the next read.
void Database::rollBack() { sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

}  // namespace farfell
