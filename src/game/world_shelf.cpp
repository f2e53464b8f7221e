#include "game/world_shelf.h"

#include <unistd.h>

#include <QFile>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStandardPaths>

#include "core/text.h"
#include "save/world_file.h"
#include "terrain/land.h"

namespace farfell {
namespace {

constexpr const char* kLastPlayed = "last-played";  ///< A symbolic link.
constexpr const char* kUnnamed = "New world";

std::string orUnnamed(const std::string& name) { return trimmed(name).empty() ? kUnnamed : name; }

/// The first letters and digits of a name, in any script, with dashes for the rest.
std::string stemFor(const std::string& name) {
  static const QRegularExpression kWords{R"([\p{L}\p{N}][\p{L}\p{M}\p{N}]{0,11})"};
  constexpr int kMostWords = 4;  // So at most 195 bytes, of the 255 that a file's name may have.
  QStringList words;
  for (auto word = kWords.globalMatch(QString::fromStdString(name));
       word.hasNext() && words.size() < kMostWords;)
    words << word.next().captured();
  return words.empty() ? "world" : words.join('-').toStdString();
}

WorldShelf::Entry entryFor(const Path& path) {
  std::error_code error;
  const std::uintmax_t bytes = file_size(path, error);
  WorldShelf::Entry entry{path, {path.stem().string(), {}}, error ? 0 : bytes};
  try {
    const WorldFile file{path};
    entry.header = playableHeader(file);
    entry.thumbnail = file.thumbnail();
  } catch (const Failure& failure) {
    entry.problem = failure.what();
  }
  return entry;
}

}  // namespace

void createWorld(const Path& path, const std::string& name, std::optional<Seed> seed) {
  const Seed random{QRandomGenerator::system()->bounded(1'000'000'000)};
  WorldFile::create(path, {orUnnamed(name), seed.value_or(random), kGeneratorVersion});
}

WorldShelf::WorldShelf()
    : home_(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() +
            "/farfell") {}

std::vector<WorldShelf::Entry> WorldShelf::list() const {
  std::vector<Entry> entries;
  std::optional<Path> last = lastPlayed();
  std::error_code ignored;
  for (const auto& found : std::filesystem::directory_iterator{folder(), ignored}) {
    const Path& path = found.path();
    if (path.extension() != WorldFile::kExtension) continue;
    entries.push_back(entryFor(path));
    if (last && equivalent(path, *last, ignored)) last.reset();
  }
  if (last) entries.push_back(entryFor(*last));
  std::ranges::sort(entries, [](const Entry& a, const Entry& b) {
    return std::tie(b.header.played, a.path) < std::tie(a.header.played, b.path);
  });
  return entries;
}

Path WorldShelf::create(const std::string& name, std::optional<Seed> seed) const {
  Path path = vacantPath(orUnnamed(name));
  createWorld(path, name, seed);
  return path;
}

Path WorldShelf::duplicate(const Path& world, const std::string& name) const {
  Path path = vacantPath(orUnnamed(name));
  WorldFile{world}.copyTo(path, {.name = orUnnamed(name)});
  return path;
}

void WorldShelf::rename(const Path& world, const std::string& name) {
  WorldFile{world}.write({.name = orUnnamed(name)});
}

void WorldShelf::moveToTrash(const Path& world) {
  std::optional<WorldFile> claimed;
  try {
    claimed.emplace(world).claim();
  } catch (const WorldInUse&) {
    throw;
  } catch (const Failure&) {
    // What cannot be read or written may still be thrown away.
  }
  if (QFile file{world}; !file.moveToTrash())
    throw Failure{"cannot move " + world.string() + " to the trash (" +
                  file.errorString().toStdString() + "); delete it with a file manager"};
}

std::optional<std::string> WorldShelf::problem() const {
  std::error_code error;
  create_directories(folder(), error);
  if (!error && access(folder().c_str(), W_OK) != 0) error.assign(errno, std::generic_category());
  if (!error) return std::nullopt;
  return "nothing can be saved in " + folder().string() + " (" + error.message() +
         "); keep the world elsewhere (on the command line, with --world)";
}

Path WorldShelf::vacantPath(const std::string& name) const {
  if (const auto why = problem()) throw Failure{*why};
  std::error_code error;
  for (int n = 1;; ++n) {
    Path path = folder() / stemFor(name);
    if (n > 1) (path += '-') += std::to_string(n);
    if (!exists(symlink_status(path += WorldFile::kExtension, error))) return path;
  }
}

Path WorldShelf::resume(std::optional<Seed> seed) const {
  if (const auto last = lastPlayed(); last && !seed) return *last;
  std::error_code ignored;
  for (const Entry& entry : list()) {
    // A world that is kept elsewhere is not what a bare seed means.
    if (!entry.problem && entry.header.seed == seed.value_or(entry.header.seed) &&
        equivalent(entry.path.parent_path(), folder(), ignored))
      return entry.path;
  }
  return create(seed ? "Seed " + std::to_string(seed->value) : kUnnamed, seed);
}

std::optional<Path> WorldShelf::lastPlayed() const {
  std::error_code error;
  Path world = canonical(home_ / kLastPlayed, error);
  if (error) return std::nullopt;
  return world;
}

void WorldShelf::notePlayed(const Path& world) const {
  std::error_code ignored;
  create_directories(home_, ignored);
  remove(home_ / kLastPlayed, ignored);
  create_symlink(absolute(world), home_ / kLastPlayed, ignored);
}

}  // namespace farfell
