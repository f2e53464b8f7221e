#include "worldgen/tunnels.h"

namespace farfell {
namespace {

using Role = Warren::Bore::Role;

constexpr float kStep = 2.5F;
constexpr float kDescent = 1;  ///< Blocks a step: gentle enough to walk back up.
constexpr int kMouthSteps = 9;
constexpr float kMiddle = Tunnels::kSquares.width / 2.F;
/// A walker further than this from the middle of its square turns back.
constexpr float kRoaming = 105;

/// A random walk that digs as it goes. Its turning has momentum, so it curves and never jitters.
struct Walker {
  glm::vec3 floor{0};
  glm::vec2 heading{0};
  int timeToLive = 0;  ///< Steps.
  float descent = 0;
  float radius = 3;
  float turning = 0;  ///< Degrees a step.

  void step(Random& random) {
    const glm::vec2 home = kMiddle - glm::vec2{floor.x, floor.z};
    turning = std::clamp(turning * 0.85F + random.within(7), -14.F, 14.F);
    if (glm::length(home) > kRoaming && glm::dot(home, heading) < glm::length(home) / 2)
      turning = heading.x * home.y > heading.y * home.x ? 12.F : -12.F;
    heading = turned(heading, turning);
    radius = std::clamp(radius + random.within(0.3F), 2.5F, 4.3F);
    advance();
  }

  void advance() {
    floor += glm::vec3{heading.x * kStep, -descent, heading.y * kStep};
    floor.y = std::max<float>(floor.y, kLavaLevel + 1);
    --timeToLive;
  }

  Warren::Bore bore(Role role) const {
    return {floor + glm::vec3{0, radius - 0.5F, 0}, radius, role};
  }
};

void digSidePassage(Walker walker, Random& random, std::vector<Warren::Bore>& bores) {
  walker.heading = turned(walker.heading, random.chance(0.5F) ? 75 : -75);
  walker.descent = random.between(-0.2F, 0.5F);
  walker.timeToLive = 14 + random.below(30);
  while (walker.timeToLive > 0) {
    walker.step(random);
    walker.radius = std::min(walker.radius, 3.F);
    bores.push_back(walker.bore(Role::Side));
  }
  if (!random.chance(0.6F)) return;
  walker.radius = random.between(5, 7.5F);
  bores.push_back(walker.bore(Role::Geode));
}

/// Walks down from a mouth whose floor is at `start`, which is measured from the square's corner.
Warren dig(ColumnPos square, const glm::vec3& start, glm::vec2 heading, Random& random) {
  const auto blockOf = [&](const glm::vec3& place) {
    return BlockPos{glm::floor(place)} + BlockPos{square.x, 0, square.z};
  };
  constexpr float kHalfMouth = kStep * kMouthSteps / 2;
  Warren warren;
  warren.corner = square;
  warren.entrance = blockOf(start - glm::vec3{heading.x, 0, heading.y} * 6.F);
  warren.mouth = {moved(columnOf(blockOf(start)), heading * kHalfMouth), kHalfMouth + 11};

  Walker walker{start, heading, static_cast<int>((start.y - kLavaLevel) / kDescent) + 8, kDescent,
                5.5F};
  for (int i = 0; i < kMouthSteps; ++i, walker.advance(), walker.radius -= 0.14F) {
    Warren::Bore bore = walker.bore(Role::Mouth);
    warren.bores.push_back(bore);
    // A second hollow, off to one side, keeps the mouth from looking drilled.
    const glm::vec2 aside = glm::vec2{-heading.y, heading.x} * random.within(4.5F);
    bore.centre += glm::vec3{aside.x, 0, aside.y};
    bore.radius *= random.between(0.6F, 0.85F);
    warren.bores.push_back(bore);
  }
  for (int age = 0; walker.timeToLive > 0; ++age, walker.step(random)) {
    warren.bores.push_back(walker.bore(Role::Main));
    if (age > 12 && random.chance(0.05F)) digSidePassage(walker, random, warren.bores);
  }

  // The last stretch runs straight, through the cavern's wall and out on to its shore.
  warren.cavernRadius = random.between(30, 42);
  warren.cavern =
      moved(columnOf(blockOf(walker.floor)), walker.heading * (warren.cavernRadius + 6));
  for (int i = 0; i < 6; ++i, walker.advance()) {
    warren.bores.push_back(walker.bore(Role::Main));
    warren.landing = blockOf(walker.floor);
  }
  return warren;
}

/// Whether the mouth can be walked into, and the tunnel never comes out of a cliff or a sea bed.
bool isSound(const Warren& warren, const Surface& surface) {
  constexpr float kLowestSeaBed = 70;
  std::vector<ColumnPos> columns{columnOf(warren.entrance)};
  std::vector<Warren::Bore> bores{{warren.entrance, 0, Role::Mouth}};
  for (const Warren::Bore& bore : warren.bores) {
    if ((bore.role != Role::Mouth && bore.role != Role::Main) || bore.centre.y < kLowestSeaBed)
      continue;
    bores.push_back(bore);
    columns.push_back(moved(warren.corner, {bore.centre.x, bore.centre.z}));
  }
  const std::vector<Ground> grounds = surface.glance(columns);
  if (grounds.front().top() > warren.entrance.y + 1) return false;
  return std::ranges::equal(bores, grounds, [](const Warren::Bore& bore, const Ground& ground) {
    const float overFloor = ground.height - (bore.centre.y - bore.radius);
    if (bore.role == Role::Main) return overFloor > 9 + ground.ledges * 18;
    return overFloor > -4 && !ground.isWet() && ground.ledges + ground.undercut == 0;
  });
}

}  // namespace

Warren Tunnels::plan(ColumnPos square) const {
  Random random{key_.at(square.x, square.z)};

  // Each candidate is a place and a point some way ahead of it. The best face a rising hill.
  constexpr float kAhead = 22, kSteepest = 15;
  std::vector<ColumnPos> columns;
  while (columns.size() < kBatch) {
    const glm::vec2 place = kMiddle + glm::vec2{random.within(kRoaming), random.within(kRoaming)};
    columns.push_back(moved(square, place));
    columns.push_back(moved(square, place + random.heading() * kAhead));
  }
  const std::vector<Ground> grounds = surface_.glance(columns);
  std::multimap<float, int, std::greater<>> byRise;
  for (int i = 0; i < kBatch; i += 2) {
    const Ground& ground = grounds[i];
    const float rise = grounds[i + 1].height - ground.height;
    if (ground.height > kSeaLevel + 5 && ground.height < kSeaLevel + 110 && ground.bank > 60 &&
        ground.ash == 0 && rise > 0 && rise < kSteepest)
      byRise.emplace(rise, i);
  }
  for (const auto& [rise, i] : byRise) {
    const glm::vec2 start = offset(square, columns[i]);
    Warren warren = dig(square, {start.x, grounds[i].top(), start.y},
                        glm::normalize(offset(columns[i], columns[i + 1])), random);
    if (!isSound(warren, surface_)) continue;
    warren.entrance.y = surface_.at(columnOf(warren.entrance)).top();
    return warren;
  }
  return {};
}

std::shared_ptr<const Warren> Tunnels::in(ColumnPos square) const {
  return warrens_.get(square, [&] { return plan(square); });
}

std::vector<Clearing> Tunnels::mouthsNear(const Grid& grid) const {
  std::vector<Clearing> mouths;
  kSquares.forEachNear(grid, 0, [&](ColumnPos square) {
    if (const auto warren = in(square); !warren->bores.empty()) mouths.push_back(warren->mouth);
  });
  return mouths;
}

}  // namespace farfell
