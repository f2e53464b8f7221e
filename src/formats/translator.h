#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/minecraft_looks.h"
#include "voxel/volume.h"

namespace farfell {

/// Gives our block for a state of Minecraft's, or for one of our own state names.
class Translator {
 public:
  explicit Translator(const BlockColours& colours);

  Block operator()(std::string_view text);
  /// A potted flower can stand where our flowers cannot, and a rod can hang where our torches
  /// cannot. This replaces such stand-ins with something thin that needs nothing to hold it.
  void steady(Volume& blocks) const;
  /// From each name so far that we lack to the kind that first stood in for it.
  const std::map<std::string, std::string>& substituted() const { return substituted_; }

 private:
  MinecraftLooks looks_;
  StandIns standIns_;
  std::map<std::string, std::string> substituted_;
  /// By row, for stand-ins that need holding. Empty while there are none.
  std::vector<std::optional<Block>> steadier_;
};

/// A file's states by number. Only those that some cell has are translated, and so reported.
class LazyPalette {
 public:
  /// Throws Failure if a palette with this entry would take memory beyond all reason.
  static void requireRoom(std::int64_t number, std::string_view state);

  LazyPalette(std::span<const std::string> states, Translator& translator)
      : states_(states), translator_(translator), blocks_(states.size()) {}

  Block operator[](std::uint64_t number) {
    return number < blocks_.size() && blocks_[number] ? *blocks_[number] : translate(number);
  }

 private:
  Block translate(std::uint64_t number);

  std::span<const std::string> states_;
  Translator& translator_;
  std::vector<std::optional<Block>> blocks_;
};

}  // namespace farfell
