#include "render/cave_culling.h"

#include <deque>
#include <optional>
#include <unordered_map>
#include <utility>

namespace farfell {
namespace {

class CaveSearch {
 public:
  CaveSearch(const Camera& camera, std::span<const ChunkCaves> chunks)
      : camera_(camera), chunks_(chunks), areas_(chunks.size() * kSectionCount) {
    sight_.sections.resize(chunks.size());
    for (std::size_t n = 0; n < chunks.size(); ++n) numbers_[chunks[n].pos.key()] = n;
  }

  CaveSight run() {
    const BlockPos eye = blockAt(camera_.eye());
    const auto home = numbers_.find(ChunkPos::of(eye).key());
    const int level = floorDiv(eye.y, kSectionHeight);
    sight_.outdoors = ScreenArea::whole();
    if (home != numbers_.end() && level >= 0 && level < std::ssize(chunks_[home->second].caves)) {
      // Bounds can hold the eye when their space does not, so it may start in both.
      const Cave& cave = chunks_[home->second].caves[level];
      const glm::ivec3 point = withinChunk(eye) * kSixteenths + kSixteenths / 2;
      if (cave.space.contains(point)) {
        if (!cave.daylit.contains(point)) sight_.outdoors = {};
        reach({home->second, level}, ScreenArea::whole());
        spread(true);
      }
    }

    for (std::size_t n = 0; n < chunks_.size() && !sight_.outdoors.empty(); ++n)
      for (int section = 0; section < std::ssize(chunks_[n].caves); ++section)
        reach({n, section}, through(n, chunks_[n].caves[section].mouth, sight_.outdoors));
    spread(false);
    return std::move(sight_);
  }

 private:
  struct Room {
    std::size_t chunk;
    int section;
  };

  ScreenArea& areaOf(Room room) { return areas_[room.chunk * kSectionCount + room.section]; }

  ScreenArea through(std::size_t chunk, const Bounds& opening, const ScreenArea& area) const {
    if (opening.empty()) return {};
    return camera_.areaOf(placingOf(chunk).boxOf(opening)).within(area);
  }
  Placing placingOf(std::size_t chunk) const {
    return {TilePos::of(chunks_[chunk].pos), camera_.eye()};
  }

  void show(Room room) { sight_.sections[room.chunk] |= SectionSet{1} << room.section; }

  void reach(Room room, const ScreenArea& area) {
    if (area.empty()) return;
    const ScreenArea grown = areaOf(room).joined(area);
    if (std::exchange(areaOf(room), grown) == grown) return;
    show(room);
    waiting_.push_back(room);
  }

  void spread(bool findOutdoors) {
    for (; !waiting_.empty(); waiting_.pop_front()) {
      const Room room = waiting_.front();
      const Cave& cave = chunks_[room.chunk].caves[room.section];
      if (findOutdoors)
        sight_.outdoors = sight_.outdoors.joined(through(room.chunk, cave.mouth, areaOf(room)));
      for (const Face face : kFaces) {
        if (const auto view = lookBeyond(room, face, cave.openings[indexOf(face)]))
          reach(view->first, view->second);
        if (const auto view = lookBeyond(room, face, cave.ends[indexOf(face)])) show(view->first);
      }
    }
  }

  /// The next room, and where it is on the screen, if it can be seen through this part of a side.
  std::optional<std::pair<Room, ScreenArea>> lookBeyond(Room room, Face face, const Bounds& part) {
    // Sight only ever leaves a section through a side that has the eye behind it.
    if (part.empty() || !placingOf(room.chunk).boxOf(part).canShow(opposite(face))) return {};
    const ScreenArea area = through(room.chunk, part, areaOf(room));
    if (area.empty()) return {};
    const BlockPos step = normalOf(face);
    const ChunkPos beyond = chunks_[room.chunk].pos.offset(step.x, step.z);
    const auto next = numbers_.find(beyond.key());
    if (next == numbers_.end()) return sight_.exits.insert(beyond), std::nullopt;
    const int section = room.section + step.y;
    if (section < 0 || section >= std::ssize(chunks_[next->second].caves)) return {};
    return {{{next->second, section}, area}};
  }

  const Camera& camera_;
  std::span<const ChunkCaves> chunks_;
  std::unordered_map<std::uint64_t, std::size_t> numbers_;
  std::vector<ScreenArea> areas_;
  std::deque<Room> waiting_;
  CaveSight sight_;
};

}  // namespace

CaveSight lookIntoCaves(const Camera& camera, std::span<const ChunkCaves> chunks) {
  return CaveSearch{camera, chunks}.run();
}

}  // namespace farfell
