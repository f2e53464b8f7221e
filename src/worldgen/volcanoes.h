#pragma once

#include <optional>

#include "worldgen/climate.h"
#include "worldgen/plan_cache.h"

namespace farfell {

/// A cone with a lake of lava in its crater, and ashlands around it.
struct Volcano {
  ColumnPos centre;
  float radius = 0;  ///< Of the cone's foot.
  float height = 0;  ///< Of the cone, were it not cut off by the crater.
};

/// Gives a region a volcano if it has ground that is hot, rugged and far enough from the sea.
class Volcanoes {
 public:
  /// No ash falls further from a volcano than this.
  static constexpr int kReach = 1150;

  /// The nearest volcano to each point. Where there is none, one stands out of reach.
  struct Sample {
    Field east, south;  ///< From the volcano to the point.
    Field radius, height;
  };

  Volcanoes(Key key, const Climate& climate) : key_(key), climate_(climate) {}

  Sample at(const Points2& points) const;
  std::shared_ptr<const std::optional<Volcano>> in(ColumnPos region) const;

 private:
  std::optional<Volcano> plan(ColumnPos region) const;

  Key key_;
  const Climate& climate_;
  PlanCache<std::optional<Volcano>> plans_{4096};
};

}  // namespace farfell
