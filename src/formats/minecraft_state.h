#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "voxel/block.h"

namespace farfell {

/// By Face.
inline constexpr std::array<std::string_view, kFaces.size()> kMinecraftFaces{
    "west", "east", "down", "up", "north", "south"};

/// A view of text such as `minecraft:oak_stairs[facing=east,half=top]`.
class MinecraftState {
 public:
  explicit MinecraftState(std::string_view text);

  /// Without the namespace.
  std::string_view name() const { return name_; }
  /// Empty if there is no such property.
  std::string_view operator[](std::string_view property) const;
  /// As far as the properties give it.
  Pose pose() const;

 private:
  std::string_view name_;
  std::vector<std::string_view> properties_;
};

}  // namespace farfell
