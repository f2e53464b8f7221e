#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "voxel/block.h"

// The catalogue of all that can be heard, which the game, the speaker and tools/sounds share.
namespace farfell {

/// Something that sounds once.
enum class Sound : std::uint8_t { Step, Break, Place, Thud, Wade, Swim, Splash, Sizzle, Drip, Pop };

struct SoundType {
  std::string_view name;
  std::string_view caption;
  int takes = 1;  ///< Recordings to choose from.
  bool byMaterial = false;
  bool ambient = false;  ///< Made by the place, not by the player.
};

inline constexpr std::array kSoundTable{
    SoundType{.name = "step", .caption = "Footsteps on", .takes = 4, .byMaterial = true},
    SoundType{.name = "break", .caption = "Breaking", .takes = 2, .byMaterial = true},
    SoundType{.name = "place", .caption = "Placing", .takes = 2, .byMaterial = true},
    SoundType{.name = "thud", .caption = "Heavy landing", .takes = 2},
    SoundType{.name = "wade", .caption = "Wading", .takes = 3},
    SoundType{.name = "swim", .caption = "Swimming", .takes = 3},
    SoundType{.name = "splash", .caption = "Splash", .takes = 2},
    SoundType{.name = "sizzle", .caption = "Lava hisses", .takes = 2},
    SoundType{.name = "drip", .caption = "Water drips", .takes = 3, .ambient = true},
    SoundType{.name = "pop", .caption = "Lava pops", .takes = 3, .ambient = true},
};

inline constexpr std::array<std::string_view, kMaterialCount> kMaterialNames{
    "stone", "earth", "grass", "gravel", "sand", "snow", "wood", "leaves", "glass", "metal"};

constexpr const SoundType& typeOf(Sound sound) { return kSoundTable[static_cast<int>(sound)]; }
constexpr std::string_view nameOf(Material material) {
  return kMaterialNames[static_cast<int>(material)];
}

/// One recording of a sound.
struct Clip {
  Sound sound = Sound::Step;
  Material material = Material::Stone;  ///< Matters only to sounds that go by material.
  int take = 0;

  /// Within assets/.
  std::string path() const {
    const SoundType& type = typeOf(sound);
    return "sounds/" + std::string{type.name} + '_' +
           (type.byMaterial ? std::string{nameOf(material)} + '_' : "") + std::to_string(take + 1) +
           ".wav";
  }
};

inline std::vector<Clip> allClips() {
  std::vector<Clip> clips;
  for (int sound = 0; const SoundType& type : kSoundTable) {
    for (int material = 0; material < (type.byMaterial ? kMaterialCount : 1); ++material)
      for (int take = 0; take < type.takes; ++take)
        clips.push_back({static_cast<Sound>(sound), static_cast<Material>(material), take});
    ++sound;
  }
  return clips;
}

/// A clip to be played now.
struct Cue {
  Clip clip;
  float gain = 0;
};

/// Something that sounds for as long as its cause lasts.
enum class Loop : std::uint8_t { Wind, Rush, Cave, Underwater, Lava, Rain, RoofRain, Ash };

struct LoopType {
  Loop loop;
  std::string_view name;
  std::string_view caption;

  /// Within assets/.
  std::string path() const { return "sounds/" + std::string{name} + ".wav"; }
};

inline constexpr std::array kLoopTable{
    LoopType{Loop::Wind, "wind", "Wind blows"},
    LoopType{Loop::Rush, "rush", "Air rushes past"},
    LoopType{Loop::Cave, "cave", "Cave hums"},
    LoopType{Loop::Underwater, "underwater", "Water murmurs"},
    LoopType{Loop::Lava, "lava", "Lava churns"},
    LoopType{Loop::Rain, "rain", "Rain falls"},
    LoopType{Loop::RoofRain, "roof_rain", "Rain drums overhead"},
    LoopType{Loop::Ash, "ash", "Ash hisses on the wind"},
};

template <typename Value>
struct PerLoop {
  std::array<Value, kLoopTable.size()> values{};

  Value& operator[](Loop loop) { return values[static_cast<int>(loop)]; }
  const Value& operator[](Loop loop) const { return values[static_cast<int>(loop)]; }
};

/// The gain of each loop, from 0 to 1.
using Ambience = PerLoop<float>;

/// One of the game's own pieces of music.
struct Composition {
  std::string_view name;
  std::string_view title;

  /// Within assets/.
  std::string path() const { return "music/" + std::string{name} + ".ogg"; }
};

inline constexpr std::array kCompositions{
    Composition{"first_light", "First Light"},
    Composition{"the_far_fell", "The Far Fell"},
    Composition{"lanterns_below", "Lanterns Below"},
};

}  // namespace farfell
