#include "game/viewpoint.h"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace farfell {
namespace {

/// At a high place from which the ground falls away towards the middle, and facing that.
void overlook(Game& game, const LandPatch& land) {
  constexpr int kTries = 64;  // Each way.
  const BlockBox box = land.box();
  const glm::dvec2 size{box.size().x, box.size().z};
  const auto top = [&](const glm::dvec2& place) {
    const BlockPos column = box.min + blockAt({place.x, 0, place.y});
    return std::max(land.topY({column.x, column.z}), land.seaLevel());
  };
  const auto merit = [&](const glm::dvec2& place) {
    const glm::dvec2 way = glm::normalize(size / 2.0 - place);
    double fall = 0.5;
    for (const double blocks : {2, 4, 8, 16, 32, 64, 128})
      fall = std::min(fall, (top(place) + 2.0 - top(place + way * blocks)) / blocks);
    return top(place) + 2 * box.size().y * fall;
  };
  std::vector<glm::dvec2> places;
  places.reserve(std::size_t{kTries} * kTries);
  for (int n = 0; n < kTries * kTries; ++n)
    places.push_back(size * (glm::dvec2{n % kTries, n / kTries} + 0.5) / double{kTries});
  const glm::dvec2 best = std::ranges::max(places, {}, merit);
  const glm::dvec2 way = size / 2.0 - best;
  game.moveTo({box.min.x + best.x, {}, box.min.z + best.y});
  game.face({Look::along({way.x, 0, way.y}).yaw, -15});
}

}  // namespace

void standBefore(Game& game, const Cargo& cargo, const BlockBox& box) {
  if (std::holds_alternative<LandPatch>(cargo.content))
    return overlook(game, game.terrain().land().patches().back());
  const glm::dvec3 middle = glm::dvec3{box.min + box.max + 1} / 2.0;
  const BlockPos size = box.size();
  const double distance = kStandOff + std::min(std::max(size.x, 2 * size.y) * 0.6, 160.0);
  const bool flat = size.y == 1;
  game.moveTo({middle.x, {}, box.max.z + (flat ? 0 : distance)});
  game.face({0, flat ? -25 : Look::along(middle - game.eye()).pitch});
}

}  // namespace farfell
