#pragma once

#include <span>
#include <vector>

#include "noise/lattice.h"
#include "noise/random.h"

namespace farfell {

enum class Basis : std::uint8_t {
  Perlin,   ///< Mean 0 and standard deviation about 1, however many octaves are summed.
  Simplex,  ///< OpenSimplex2S: the same range, rounder, and with no trace of the axes.
  Worley,   ///< The distance in cells to the nearest of one random point a cell: about 0 to 1.
  Cracks,   ///< How much further the second nearest point is: 0 along the borders between them.
};

/// Fractional Brownian motion: octaves of one basis, each half as wide as the last.
struct Octaves {
  Basis basis = Basis::Perlin;
  float wavelength = 1;  ///< Blocks across a cell of the first octave.
  int count = 1;
  float gain = 0.5F;  ///< The amplitude of an octave over that of the one before.
  float squash = 1;   ///< How many times narrower cells are along Y, or along one way in 2D.
};

/// Noise over columns. Immutable, and the same to the bit on every CPU.
class Noise2 {
 public:
  Noise2(Key key, const Octaves& octaves);

  /// Leaves out the octaves, other than the first, that samples `stride` blocks apart would miss.
  Field operator()(const Points2& points, int stride = 1) const;

  std::span<const Lattice<2>> lattices() const { return lattices_; }

 private:
  Basis basis_;
  std::vector<Lattice<2>> lattices_;
};

/// Noise over blocks. Immutable, and the same to the bit on every CPU.
class Noise3 {
 public:
  Noise3(Key key, const Octaves& octaves);

  Field operator()(const Points3& points) const;

  std::span<const Lattice<3>> lattices() const { return lattices_; }

 private:
  Basis basis_;
  std::vector<Lattice<3>> lattices_;
};

/// Parallel waves whose direction the caller steers from point to point. Each corner of a cell
/// sends out a wave of its own phase, so crests fork and merge as they pass from cell to cell.
class Ripples {
 public:
  /// A point of the unit circle, or nearer to its centre where waves cancel.
  struct Phase {
    Field cosine, sine;
  };

  /// The wavelength is also the width of a cell.
  Ripples(Key key, float wavelength);

  /// The phase grows along the unit vector (`acrossX`, `acrossZ`).
  Phase operator()(const Points2& points, const Field& acrossX, const Field& acrossZ) const;

  const Lattice<2>& lattice() const { return lattice_; }

 private:
  Lattice<2> lattice_;
};

}  // namespace farfell
