#include "terrain/light_probe.h"

#include <iterator>
#include <utility>

#include "light/lighting.h"
#include "terrain/terrain.h"

namespace farfell {
namespace {

constexpr int kFramesKept = 60;
constexpr glm::vec4 kOpenAir{0, 0, 0, 1};

}  // namespace

void LightProbe::beginFrame() {
  ++frame_;
  hasWorked_ = false;
  std::erase_if(entries_,
                [&](const auto& one) { return frame_ - one.second.checked > kFramesKept; });
  for (auto& [pos, entry] : entries_)
    if (frame_ - entry.sampled > kFramesKept) entry.field.reset();
}

LightProbe::Entry& LightProbe::current(ChunkPos pos) {
  Entry& entry = entries_[pos];
  if (std::exchange(entry.checked, frame_) == frame_) return entry;
  const bool wasComplete = std::exchange(entry.complete, true);
  bool changed = false;
  for (int n = 0; n < 9; ++n) {
    const auto chunk = terrain_.find(pos.offset(n % 3 - 1, n / 3 - 1));
    changed = changed || entry.chunks[n].lock() != chunk;
    entry.complete = entry.complete && chunk != nullptr;
    entry.chunks[n] = chunk;
  }
  if (entry.complete != wasComplete || (entry.complete && changed)) {
    entry.field.reset();
    entry.edition = ++editions_;
  }
  return entry;
}

glm::vec4 LightProbe::at(const glm::dvec3& point) {
  const ChunkPos pos = ChunkPos::of(blockAt(point));
  Entry& entry = current(pos);
  if (!entry.complete) return kOpenAir;
  entry.sampled = frame_;
  if (!entry.field) {
    entry.field = lightChunk({pos, [this](ChunkPos near) { return terrain_.find(near); }});
    hasWorked_ = true;
  }
  const LightField& field = *entry.field;
  const auto top = std::ssize(field.channels[indexOf(Channel::Sky)]);

  const glm::dvec3 local = point - glm::dvec3{pos.origin()} - 0.5;
  glm::vec4 sum{0};
  float weights = 1e-6F;
  BlockBox{blockAt(local), blockAt(local) + 1}.forEach([&](const BlockPos& cell) {
    const glm::vec4 levels{field.at(Channel::Red, cell), field.at(Channel::Green, cell),
                           field.at(Channel::Blue, cell),
                           cell.y < top ? field.at(Channel::Sky, cell) : kMaxLight};
    if (levels == glm::vec4{0}) return;  // As it is inside a wall.
    const glm::vec3 nearness = 1.001 - glm::abs(local - glm::dvec3{cell});
    sum += levels * (nearness.x * nearness.y * nearness.z);
    weights += nearness.x * nearness.y * nearness.z;
  });
  return sum / (weights * kMaxLight);
}

}  // namespace farfell
