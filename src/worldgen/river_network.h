#pragma once

#include <vector>

#include "worldgen/river_plan.h"

namespace farfell {

/// River nodes while they grow: a stack that can say whether a place is crowded.
class RiverNetwork {
 public:
  enum class From : bool { Middle, Shore };

  int size() const { return static_cast<int>(nodes_.size()); }
  const RiverNode& operator[](int index) const { return nodes_[index]; }

  /// Returns the node's index.
  int add(const RiverNode& node);
  void truncate(int size) { nodes_.resize(size); }
  /// Drops the nodes from `first` on that lie between none of the `tips` and their root.
  void keepOnlyWaysTo(std::span<const int> tips, int first);

  /// Whether any of the first `among` nodes is within `distance`.
  bool crowded(glm::vec2 place, float distance, int among, From from = From::Shore) const;

  std::vector<RiverNode> release() && { return std::move(nodes_); }

 private:
  /// Nodes are added along branches, so a run of them lies in a small box.
  static constexpr int kRun = 16;
  struct Box {
    glm::vec2 low, high;
  };

  std::vector<RiverNode> nodes_;
  std::vector<Box> boxes_;
};

}  // namespace farfell
