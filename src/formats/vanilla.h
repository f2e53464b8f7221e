#pragma once

#include <string>

#include "formats/joined_block.h"
#include "formats/likeness.h"

namespace farfell {

/// Spells our blocks as states that unmodified Minecraft has.
class Vanilla {
 public:
  /// Of Minecraft 1.21.4, the first to have all the names that we share with it.
  static constexpr int kDataVersion = 4189;

  /// The colours must outlive it.
  explicit Vanilla(const BlockColours& colours);

  /// Whether Minecraft has a block of the same name.
  bool has(Block block) const { return shared_[rowOf(kindOf(block))]; }
  /// The block's own state, or that of the nearest in shape and colour.
  std::string stateOf(const JoinedBlock& joined) const;

 private:
  const BlockColours& colours_;
  std::vector<bool> shared_;  ///< By row of a kind.
  StandIns standIns_;
};

}  // namespace farfell
