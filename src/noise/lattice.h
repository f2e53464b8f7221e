#pragma once

#include <array>
#include <cstdint>

#include "noise/field.h"

namespace farfell {

using Coordinates = std::array<std::int32_t, kBatch>;

/// A batch of columns. Each may be pushed aside, by any fraction of a block, to warp a noise.
struct Points2 {
  Coordinates x{}, z{};
  Field driftX, driftZ;

  Points2 pushed(const Field& east, const Field& south) const {
    return {x, z, driftX + east, driftZ + south};
  }
};

/// A batch of blocks.
struct Points3 {
  Coordinates x{}, y{}, z{};
};

/// Lattice coordinates are 32-bit fixed-point numbers with this many bits of fraction.
inline constexpr int kFractionBits = 20;

/// One octave's cells: an integer map that scales, turns and shifts blocks into fixed point.
///
/// Its arithmetic is exact and wraps around, so noise is as fine at the world's edge as at its
/// centre. An octave repeats after 4,096 cells, but no two repeat in the same direction.
template <int Axes>
struct Lattice {
  std::array<std::array<std::int32_t, Axes>, Axes> steps{};  ///< [lattice axis][world axis]
  std::array<std::int32_t, Axes> shift{};
  std::int32_t salt = 0;
  float wavelength = 0;  ///< Blocks across a cell.
  float amplitude = 0;
};

/// A corner's hash is its cell numbers times these, combined by exclusive or and then stirred.
inline constexpr std::array<std::int32_t, 3> kAxisPrimes{0x1dde90c9, 0x43c42e4d, 0x668b6e2f};
inline constexpr std::int32_t kStirPrime = 0x2c1b3c6d;

}  // namespace farfell
