#pragma once

#include <optional>

#include "voxel/shape.h"

namespace farfell {

/// What is swept along a rope.
struct RopeStyle {
  enum class Profile : std::uint8_t { Polygon, Star };
  static constexpr int kFewestSides = 3;
  static constexpr int kMostSides = 12;
  static constexpr double kThinnest = 0.04;
  static constexpr double kThickest = 0.8;

  Profile profile = Profile::Polygon;
  int sides = 6;            ///< Or the points of a star.
  double thickness = 0.14;  ///< Blocks across.
  Block texture = blockNamed("rope_block").value();

  bool operator==(const RopeStyle&) const = default;
};

/// The middle of one side of a block, which holds a rope for as long as that block is solid.
struct RopeAnchor {
  BlockPos block{0};
  Face face = Face::Down;

  bool operator==(const RopeAnchor&) const = default;
};

/// A rope as it was made: all that is saved of it. Where it lies follows from this and the blocks.
struct RopePlan {
  static constexpr double kShortest = 1;
  static constexpr double kLongest = 128;
  static constexpr std::size_t kMostInWorld = 4096;

  RopeAnchor from;
  std::optional<RopeAnchor> to{};  ///< None if it hangs.
  double length = 8;               ///< Blocks.
  RopeStyle style{};

  /// Within the world and every limit. No other is ever made or read back.
  bool isSound() const {
    const auto holds = [](const RopeAnchor& anchor) {
      return isInWorld(anchor.block) && anchor.face <= kFaces.back();
    };
    return holds(from) && holds(to.value_or(from)) && length >= kShortest && length <= kLongest &&
           style.profile <= RopeStyle::Profile::Star && style.sides >= RopeStyle::kFewestSides &&
           style.sides <= RopeStyle::kMostSides && style.thickness >= RopeStyle::kThinnest &&
           style.thickness <= RopeStyle::kThickest;
  }
  /// The box around the blocks that it is tied to.
  BlockBox anchors() const { return BlockBox::spanning(from.block, to.value_or(from).block); }

  RopePlan moved(const BlockPos& step) const {
    return retied([&](const RopeAnchor& end) { return RopeAnchor{end.block + step, end.face}; });
  }
  /// With the box of that size that it lies in.
  RopePlan turned(Turn turn, const BlockPos& size) const {
    return retied([&](const RopeAnchor& end) {
      return RopeAnchor{turn(end.block, size), turn(end.face)};
    });
  }

  bool operator==(const RopePlan&) const = default;

 private:
  template <typename Move>
  RopePlan retied(Move move) const {
    return {move(from), to ? std::optional{move(*to)} : std::nullopt, length, style};
  }
};

}  // namespace farfell
