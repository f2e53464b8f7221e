#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "voxel/block.h"

namespace farfell {

/// A screen effect. Its value is its number key.
enum class Effect : std::uint8_t {
  None,
  Caustics,
  Molten,
  Ripple,
  Mosaic,
  Horror,
  Toon,
  Hatching,
  OldFilm,
  Kaleidoscope,
};

struct EffectType {
  std::string_view title;
  std::string_view shader;   ///< In shaders/effects/.
  Block fluid = Block::Air;  ///< What it looks like being in.
};

inline constexpr std::array kEffects{
    EffectType{"No effect", ""},
    EffectType{"Underwater: caustics", "caustics", Block::Water},
    EffectType{"Under lava: molten", "molten", Block::Lava},
    EffectType{"Underwater: ripple", "ripple", Block::Water},
    EffectType{"Under lava: mosaic", "mosaic", Block::Lava},
    EffectType{"Horror film", "horror"},
    EffectType{"Toon", "toon"},
    EffectType{"Hatching", "hatching"},
    EffectType{"Old film", "old_film"},
    EffectType{"Kaleidoscope", "kaleidoscope"},
};

constexpr const EffectType& typeOf(Effect effect) { return kEffects[static_cast<int>(effect)]; }

}  // namespace farfell
