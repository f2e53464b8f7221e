#include "worldgen/model.h"

namespace farfell {

Sculpture::Sculpture(int reach, int height)
    : bounds_{{-reach, -kFooting, -reach}, {reach, height - 1, reach}},
      blocks_(indexOf(bounds_.max) + 1) {}

void Sculpture::settle() {
  std::vector<Block> held(blocks_.size());
  std::vector<BlockPos> frontier;
  const auto hold = [&](const BlockPos& pos) {
    if (at(pos) == Block::Air || held[indexOf(pos)] != Block::Air) return;
    held[indexOf(pos)] = at(pos);
    frontier.push_back(pos);
  };
  for (int z = bounds_.min.z; z <= bounds_.max.z; ++z)
    for (int x = bounds_.min.x; x <= bounds_.max.x; ++x) {
      for (int y = -1; y >= -kFooting; --y)
        if (at({x, y, z}) == Block::Air && isOpaque(at({x, y + 1, z})))
          set({x, y, z}, at({x, y + 1, z}));
      hold({x, -1, z});
    }
  while (!frontier.empty()) {
    const BlockPos pos = frontier.back();
    frontier.pop_back();
    for (const Face face : kFaces) hold(pos + normalOf(face));
  }
  blocks_ = std::move(held);
}

Model::Model(Sculpture sculpture) {
  sculpture.settle();
  const BlockBox& bounds = sculpture.bounds();
  bounds.forEach([&](const BlockPos& pos) {
    if (sculpture.at(pos) == Block::Air) return;
    reach_ = std::max({reach_, std::abs(pos.x), std::abs(pos.z)});
    height_ = pos.y + 1;
  });
  for (int z = -reach_; z <= reach_; ++z)
    for (int x = -reach_; x <= reach_; ++x) {
      starts_.push_back(static_cast<std::uint32_t>(runs_.size()));
      Run& outline = outlines_.emplace_back();
      bool leafy = false;
      for (auto y = static_cast<std::int16_t>(bounds.min.y); y < height_; ++y) {
        const Block block = sculpture.at({x, y, z});
        if (block == Block::Air) continue;
        const bool firstLeaf = !leafy && formOf(block) == Form::Leaves;
        if (outline.block == Block::Air || firstLeaf) outline.bottom = y;
        leafy |= firstLeaf;
        if (block != sculpture.at({x, y - 1, z})) runs_.push_back({block, y});
        outline.block = block;
        outline.top = runs_.back().top = static_cast<std::int16_t>(y + 1);
      }
    }
  starts_.push_back(static_cast<std::uint32_t>(runs_.size()));

  glm::ivec3 sum{0};
  for (const Run& outline : outlines_)
    if (outline.block != Block::Air) sum += glm::ivec3{1, outline.bottom, outline.top};
  const glm::vec3 total{sum};
  if (sum.x > 0) crown_ = {total.x, total.y / total.x, total.z / total.x};
}

std::span<const Model::Run> Model::runs(int x, int z) const {
  const int column = indexOf(x, z);
  return {runs_.data() + starts_[column], runs_.data() + starts_[column + 1]};
}

std::vector<Placement> Model::placements() const {
  std::vector<Placement> placements;
  for (int z = -reach_; z <= reach_; ++z)
    for (int x = -reach_; x <= reach_; ++x)
      for (const Run& run : runs(x, z))
        for (int y = run.bottom; y < run.top; ++y) placements.push_back({{x, y, z}, run.block});
  return placements;
}

}  // namespace farfell
