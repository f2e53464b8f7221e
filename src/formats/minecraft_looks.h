#pragma once

#include <map>
#include <string>

#include "formats/likeness.h"
#include "formats/minecraft_state.h"

namespace farfell {

/// Guesses what a block of Minecraft, or of a mod, looks like from the words of its name: its shape
/// from the last of them and its colour from the first.
class MinecraftLooks {
 public:
  struct Guess {
    Likeness likeness;
    Pose pose;
  };

  explicit MinecraftLooks(const BlockColours& colours);

  /// The result views the state's text.
  Guess operator()(const MinecraftState& state) const;

 private:
  /// How much of its cell a family of blocks takes up.
  enum class Outline : std::uint8_t;

  Outline outlineOf(const MinecraftState& state) const;
  Likeness stuffOf(std::string_view name) const;

  std::map<std::string, Likeness, std::less<>> stuffs_;
  std::map<std::string_view, Outline> outlines_;
};

}  // namespace farfell
