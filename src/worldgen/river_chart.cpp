#include "worldgen/river_chart.h"

namespace farfell {

RiverChart::RiverChart(const Relief& relief, ColumnPos region) : relief_(relief), region_(region) {
  Grid grid = kGrid;
  grid.origin = region;
  const std::vector<Ground> grounds = relief.over(grid);
  readings_.reserve(grounds.size());
  for (const Ground& ground : grounds)
    readings_.emplace_back(ground.height - kSeaLevel, ground.inland, ground.ash);
}

RiverChart::Reading RiverChart::at(glm::vec2 place) const {
  const glm::vec2 cells = glm::clamp(place / float{kStride}, 0.F, kGrid.width - 1.001F);
  const glm::ivec2 cell{cells};
  const glm::vec2 share = cells - glm::vec2{cell};
  const auto row = [&](int k) {
    return glm::mix(readings_[kGrid.index(cell.x, k)], readings_[kGrid.index(cell.x + 1, k)],
                    share.x);
  };
  const glm::vec3 reading = glm::mix(row(cell.y), row(cell.y + 1), share.y);
  return {reading.x, reading.y, reading.z};
}

glm::vec2 RiverChart::landward(glm::vec2 place) const {
  const auto rise = [&](glm::vec2 way) { return at(place + way).inland - at(place - way).inland; };
  return glm::normalize(glm::vec2{rise({140, 0}) + 1e-6F, rise({0, 140})});
}

bool RiverChart::isOpenSea(glm::vec2 place) const {
  return std::ranges::all_of(relief_.over(widened({moved(region_, place), 8, 1, 1}, 2)),
                             &Ground::isWet);
}

bool RiverChart::allows(glm::vec2 place, float room) const {
  return glm::clamp(place, room, kRegions.width - room) == place && at(place).ash < 0.01F;
}

}  // namespace farfell
