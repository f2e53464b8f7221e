#pragma once

#include <list>
#include <map>
#include <memory>
#include <mutex>

#include "worldgen/columns.h"

namespace farfell {

/// Divides the world into squares, laid like bricks so that no border runs far from north to
/// south. A square is named by its north-west column.
struct Tiling {
  int width = 1;

  constexpr ColumnPos cornerOf(ColumnPos column) const {
    const int row = floorDiv(column.z, width);
    const int stagger = (row & 1) * (width / 2);
    return {floorDiv(column.x - stagger, width) * width + stagger, row * width};
  }

  /// Visits each square that comes within `reach` of a grid, north to south and west to east.
  void forEachNear(const Grid& grid, int reach, auto&& visit) const {
    const ColumnPos first{grid.origin.x - reach, grid.origin.z - reach};
    const ColumnPos last = grid.at(grid.width - 1, grid.depth - 1);
    for (int z = cornerOf(first).z; z <= last.z + reach; z += width)
      for (int x = cornerOf({first.x, z}).x; x <= last.x + reach; x += width)
        visit(ColumnPos{x, z});
  }
};

/// Rivers and volcanoes keep within one region each, so a column needs only one plan of either.
inline constexpr Tiling kRegions{4096};

/// Remembers the most recently used plans. Plans are immutable and pure functions of their place,
/// so forgetting one costs only time. Any thread may ask; two that ask at once share the work.
template <typename Plan>
class PlanCache {
 public:
  explicit PlanCache(std::size_t capacity) : capacity_(capacity) {}

  std::shared_ptr<const Plan> get(ColumnPos corner, auto&& make) const {
    const std::shared_ptr<Entry> entry = entryAt(corner);
    std::call_once(entry->made, [&] { entry->plan = make(); });
    return {entry, &entry->plan};
  }

 private:
  struct Entry {
    ColumnPos corner;
    std::once_flag made;
    Plan plan;
  };
  using Entries = std::list<std::shared_ptr<Entry>>;

  std::shared_ptr<Entry> entryAt(ColumnPos corner) const {
    const std::scoped_lock lock{mutex_};
    const auto [place, isNew] = places_.try_emplace(corner);
    if (isNew) {
      recent_.emplace_front(std::make_shared<Entry>())->corner = corner;
      place->second = recent_.begin();
    } else {
      recent_.splice(recent_.begin(), recent_, place->second);
    }
    if (recent_.size() > capacity_) {
      places_.erase(recent_.back()->corner);
      recent_.pop_back();
    }
    return recent_.front();
  }

  std::size_t capacity_;
  mutable std::mutex mutex_;
  mutable Entries recent_;
  mutable std::map<ColumnPos, typename Entries::iterator> places_;
};

/// Holds on to the plan of the last region asked for, since the next column is seldom in another.
template <typename Plan>
class RegionCursor {
 public:
  const Plan& at(ColumnPos column, auto&& fetch) {
    const ColumnPos corner = kRegions.cornerOf(column);
    if (!plan_ || corner != corner_) {
      plan_ = fetch(corner);
      corner_ = corner;
    }
    return *plan_;
  }

 private:
  ColumnPos corner_;
  std::shared_ptr<const Plan> plan_;
};

}  // namespace farfell
