#include "worldgen/model.h"

namespace farfell {
namespace {

Model::Run outlineOf(std::span<const Model::Run> runs) {
  if (runs.empty()) return {};
  const auto leaves = std::ranges::find(runs, Form::Leaves,
                                        [](const Model::Run& run) { return formOf(run.block); });
  return {runs.back().block, (leaves == runs.end() ? runs.front() : *leaves).bottom,
          runs.back().top};
}

}  // namespace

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
  for (int z = bounds.min.z; z <= bounds.max.z; ++z)
    for (int x = bounds.min.x; x <= bounds.max.x; ++x)
      if (std::max(std::abs(x), std::abs(z)) > reach_ &&
          std::ranges::count(sculpture.column(x, z), Block::Air) < bounds.size().y)
        reach_ = std::max(std::abs(x), std::abs(z));

  starts_.push_back(0);
  for (int z = -reach_; z <= reach_; ++z)
    for (int x = -reach_; x <= reach_; ++x) {
      const std::span<const Block> column = sculpture.column(x, z);
      const auto heightOf = [&](auto place) {
        return static_cast<std::int16_t>(bounds.min.y + (place - column.begin()));
      };
      for (auto first = column.begin(), last = first; first != column.end(); first = last) {
        last = std::find_if(first, column.end(), [&](Block block) { return block != *first; });
        if (*first != Block::Air) runs_.push_back({*first, heightOf(first), heightOf(last)});
      }
      starts_.push_back(static_cast<std::uint32_t>(runs_.size()));
      outlines_.push_back(outlineOf(runs(x, z)));
      height_ = std::max<int>(height_, outlines_.back().top);
    }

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
