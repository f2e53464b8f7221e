#include "game/debris.h"

#include <glm/geometric.hpp>

#include "core/hash.h"
#include "game/clock.h"
#include "physics/body.h"

namespace farfell {
namespace {

constexpr int kChips = 24;
constexpr double kGravity = 20;
constexpr double kShrinkSeconds = 0.25;

}  // namespace

void Debris::burst(const BlockPos& pos, Block block, bool sheltered) {
  for (int n = 0; n < kChips; ++n) {
    const auto roll = [&](int m) {
      return static_cast<double>(hashOf(n, m, pos.x, pos.y, pos.z) % 1000) / 1000;
    };
    const glm::dvec3 offset = (glm::dvec3{roll(0), roll(1), roll(2)} - 0.4995) * 0.8;
    const Mote mote{.position = glm::dvec3{pos} + 0.5 + offset,
                    .heading = glm::normalize(offset),
                    .size = static_cast<float>(0.04 + 0.05 * roll(3)),
                    .colour = Rgb::of(glm::vec3(static_cast<float>(0.7 + 0.3 * roll(4)))),
                    .block = block,
                    .sheltered = sheltered};
    chips_.push_back({mote, offset * 6.0 + glm::dvec3{0, 3, 0}, 0.5 + 0.5 * roll(5)});
  }
}

void Debris::tick(const BlockSource& world) {
  std::erase_if(chips_, [](const Chip& chip) { return chip.life <= 0; });
  for (auto& [mote, velocity, life] : chips_) {
    life -= kTick;
    velocity.y -= kGravity * kTick;
    const glm::dvec3 drop{0, mote.size, 0};
    Body body{mote.position - drop, mote.size, 2.0 * mote.size};
    for (int axis = 0; axis < 3; ++axis) {
      if (!slide(world, body, axis, velocity[axis] * kTick)) continue;
      velocity *= 0.6;
      velocity[axis] *= -0.5;
    }
    mote.position = body.feet + drop;
  }
}

void Debris::gather(std::vector<Mote>& motes) const {
  for (const Chip& chip : chips_)
    motes.emplace_back(chip.mote).size *=
        static_cast<float>(std::clamp(chip.life / kShrinkSeconds, 0.0, 1.0));
}

}  // namespace farfell
