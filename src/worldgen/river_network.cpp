#include "worldgen/river_network.h"

namespace farfell {

int RiverNetwork::add(const RiverNode& node) {
  const int index = size();
  nodes_.push_back(node);
  boxes_.resize(index / kRun + 1);
  if (index % kRun == 0) boxes_.back() = {node.place, node.place};
  boxes_.back() = {glm::min(boxes_.back().low, node.place - node.radius),
                   glm::max(boxes_.back().high, node.place + node.radius)};
  return index;
}

void RiverNetwork::keepOnlyWaysTo(std::span<const int> tips, int first) {
  constexpr int kDropped = -1;
  const std::vector<RiverNode> candidates(nodes_.begin() + first, nodes_.end());
  std::vector<int> places(candidates.size(), kDropped);
  for (const int tip : tips)
    for (int i = tip; i >= first; i = nodes_[i].parent) places[i - first] = i;
  truncate(first);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (places[i] == kDropped) continue;
    RiverNode node = candidates[i];
    if (node.parent >= first) node.parent = places[node.parent - first];
    places[i] = add(node);
  }
}

bool RiverNetwork::crowded(glm::vec2 place, float distance, int among, From from) const {
  const auto isWithin = [&](glm::vec2 other, float reach) {
    return glm::dot(other - place, other - place) < reach * reach;
  };
  for (int first = 0; first < among; first += kRun) {
    const Box& box = boxes_[first / kRun];
    if (!isWithin(glm::clamp(place, box.low, box.high), distance)) continue;
    for (int i = first; i < std::min(first + kRun, among); ++i)
      if (isWithin(nodes_[i].place, distance + (from == From::Shore ? nodes_[i].radius : 0)))
        return true;
  }
  return false;
}

}  // namespace farfell
