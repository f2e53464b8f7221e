#pragma once

#include <gtest/gtest.h>
#include <sqlite3.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <functional>
#include <sstream>

#include "core/error.h"
#include "core/hash.h"
#include "voxel/chunk.h"

namespace farfell {

/// A test with a folder of its own.
class Scratch : public testing::Test {
 protected:
  Scratch() { create_directories(folder); }
  ~Scratch() override { remove_all(folder); }

  std::ptrdiff_t fileCount() const {
    return std::distance(std::filesystem::directory_iterator{folder}, {});
  }

  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("farfell-test-" + std::to_string(getpid()));
  const std::filesystem::path path = folder / "world.farfell";
};

inline std::string contentOf(const std::filesystem::path& path) {
  std::ostringstream content;
  content << std::ifstream{path}.rdbuf();
  return content.str();
}

/// Goes behind the game's back. Returns the last value that the statements gave.
inline std::string sql(const std::filesystem::path& path, const std::string& statements) {
  std::string last;
  const auto keep = [](void* into, int /*count*/, char** values, char** /*names*/) {
    *static_cast<std::string*>(into) = values[0];
    return 0;
  };
  sqlite3* database = nullptr;
  sqlite3_open(path.c_str(), &database);
  EXPECT_EQ(sqlite3_exec(database, statements.c_str(), keep, &last, nullptr), SQLITE_OK);
  sqlite3_close(database);
  return last;
}

/// The message of the Failure that `action` throws, if it does.
inline std::optional<std::string> failureOf(const std::function<void()>& action) {
  try {
    action();
    return std::nullopt;
  } catch (const Failure& failure) {
    return failure.what();
  }
}

inline testing::AssertionResult says(const std::optional<std::string>& message,
                                     std::string_view words) {
  if (message && message->find(words) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "it says: " << message.value_or("nothing");
}

inline std::uint64_t hashOfTints(std::uint64_t hash, const Tints& tints) {
  for (const Rgb colour : {tints.grass, tints.foliage, tints.water})
    hash = hashOf(hash, colour.r, colour.g, colour.b);
  return hash;
}

/// By the blocks' names, so that renumbering them does not change it.
inline std::uint64_t hashOfChunk(const Chunk& chunk) {
  std::uint64_t hash = 0;
  for (const Tints& tints : chunk.tints()) hash = hashOfTints(hash, tints);
  BlockBox{{0, 0, 0}, {kChunkWidth - 1, chunk.height() - 1, kChunkWidth - 1}}.forEach(
      [&](const BlockPos& pos) { hash = scramble(hash + nameHash(chunk.at(pos))); });
  return hash;
}

/// While it lives, each of SQLite's writes fails for lack of space if `fails` says so. Unlike a
/// small file system, this needs no privileges, and root cannot get past it.
class FaultyDisk {
 public:
  explicit FaultyDisk(std::function<bool()> fails) {
    fails_ = std::move(fails);
    EXPECT_NE(vfs_->xGetSystemCall(vfs_, kCall), nullptr);
    vfs_->xSetSystemCall(vfs_, kCall, reinterpret_cast<sqlite3_syscall_ptr>(write));
  }
  ~FaultyDisk() { vfs_->xSetSystemCall(vfs_, kCall, nullptr); }

 private:
  static ssize_t write(int file, const void* bytes, std::size_t count, off64_t offset) {
    if (!fails_()) return pwrite64(file, bytes, count, offset);
    errno = ENOSPC;
    return -1;
  }

  static constexpr const char* kCall = "pwrite64";
  static inline std::function<bool()> fails_;
  sqlite3_vfs* vfs_ = sqlite3_vfs_find(nullptr);
};

}  // namespace farfell
