#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/error.h"
#include "save/records.h"

struct sqlite3;
struct sqlite3_stmt;

// SQLite, with every error thrown as a Failure that a player can act on.
namespace farfell {

using Path = std::filesystem::path;

Failure readOnly(const Path& file);

/// SQLite's own structure is broken somewhere in the file. Other parts may still be read.
struct DamagedFile : Failure {
  using Failure::Failure;
};

class Database;

/// A prepared statement. Values reach SQL only as its parameters.
class Statement {
 public:
  Statement(const Database& database, const char* sql);

  /// Starts again with these parameters. Text and bytes are not copied.
  Statement& with(const auto&... values) {
    reset();
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
    return *this;
  }
  /// Moves to the next row, and says whether there is one.
  bool step();

  std::int64_t integer(int column) const;
  /// An integer that must be within the bounds, or else the file is damaged.
  int within(int column, int low, int high) const;
  /// From this column and the next.
  ChunkPos chunkPos(int column) const;
  double real(int column) const;
  std::string text(int column) const;
  Bytes bytes(int column) const;

 private:
  void reset();
  void bind(int index, std::integral auto value) { bindInteger(index, value); }
  void bind(int index, StepId id) { bindInteger(index, static_cast<std::int64_t>(id)); }
  void bindInteger(int index, std::int64_t value);
  void bind(int index, double value);
  void bind(int index, std::string_view text);
  void bind(int index, const Bytes& bytes);

  const Database& database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_{nullptr, nullptr};
};

/// A connection, for one thread at a time.
class Database {
 public:
  /// Opens a file that exists, for writing if the system allows it, and reads nothing yet.
  /// Messages speak of `shownAs`.
  Database(const Path& file, Path shownAs);

  /// Several statements without parameters.
  void script(const std::string& sql);
  void run(const char* sql, const auto&... values) { Statement{*this, sql}.with(values...).step(); }
  /// The first row of a query that must have one.
  Statement row(const char* sql) const;
  /// Runs `work` in a transaction, which is rolled back if anything throws.
  void transact(const char* begin, auto&& work) {
    script(begin);
    try {
      work();
      script("COMMIT");
    } catch (...) {
      rollBack();
      throw;
    }
  }

  /// Straight from the header, so that asking takes no lock and replays nobody's journal.
  std::uint32_t applicationId() const;
  bool isReadOnly() const;
  /// Throws if the file that was opened no longer has its name.
  void checkInPlace() const;
  /// Replaces everything here with the pages of another database, damaged ones included.
  void copyFrom(const Database& source);

  DamagedFile damaged() const;

 private:
  friend class Statement;
  void check(int result) const;
  void rollBack();

  Path shownAs_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_{nullptr, nullptr};
};

}  // namespace farfell
