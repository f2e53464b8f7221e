#include "noise/noise.h"

#include <glm/mat2x2.hpp>
#include <glm/mat3x3.hpp>

#include "noise/kernels.h"

namespace farfell {
namespace {

/// The columns of these matrices are the lattice's axes, in cells a wavelength.
glm::mat2 randomAxes2(Random& random, const Octaves& octaves) {
  const glm::vec2 along = random.heading();
  const glm::mat2 axes{along * octaves.squash, glm::vec2{-along.y, along.x}};
  if (octaves.basis != Basis::Simplex) return axes;
  const glm::vec2 skew = (axes[0] + axes[1]) * 0.3660254F;  // Squares into pairs of triangles.
  return {axes[0] + skew, axes[1] + skew};
}

glm::mat3 randomAxes3(Random& random, const Octaves& octaves) {
  const glm::vec3 first = random.direction();
  const glm::vec3 second = glm::normalize(glm::cross(first, random.direction()));
  const glm::vec3 squash{1, octaves.squash, 1};
  return {first * squash, second * squash, glm::cross(first, second) * squash};
}

/// What each basis is divided by to fit the range that it promises, in two and three dimensions.
float deviationOf(Basis basis, int axes) {
  if (basis == Basis::Perlin) return axes == 2 ? 0.176F : 0.191F;
  if (basis == Basis::Simplex) return axes == 2 ? 0.0187F : 0.03F;
  return 1;
}

template <int Axes>
std::vector<Lattice<Axes>> latticesOf(Key key, const Octaves& octaves, auto randomAxes) {
  Random random{key};
  const auto bits = [&] { return static_cast<std::int32_t>(random.key().bits); };
  std::vector<Lattice<Axes>> lattices(octaves.count);
  float wavelength = octaves.wavelength;
  float amplitude = 1;
  float sum = 0;
  float sumOfSquares = 0;
  for (Lattice<Axes>& lattice : lattices) {
    const auto axes = randomAxes(random, octaves) * ((1 << kFractionBits) / wavelength);
    for (int axis = 0; axis < Axes; ++axis) {
      for (int i = 0; i < Axes; ++i) lattice.steps[axis][i] = static_cast<int>(axes[axis][i]);
      lattice.shift[axis] = bits();
    }
    lattice.salt = bits();
    lattice.wavelength = wavelength;
    lattice.amplitude = amplitude;
    sum += amplitude;
    sumOfSquares += amplitude * amplitude;
    wavelength /= 2;
    amplitude *= octaves.gain;
  }
  const bool cellular = octaves.basis == Basis::Worley || octaves.basis == Basis::Cracks;
  const float total = cellular ? sum : std::sqrt(sumOfSquares) * deviationOf(octaves.basis, Axes);
  for (Lattice<Axes>& lattice : lattices) lattice.amplitude /= total;
  return lattices;
}

}  // namespace

Noise2::Noise2(Key key, const Octaves& octaves)
    : basis_(octaves.basis), lattices_(latticesOf<2>(key, octaves, randomAxes2)) {}

Field Noise2::operator()(const Points2& points, int stride) const {
  std::size_t count = lattices_.size();
  while (count > 1 && lattices_[count - 1].wavelength < static_cast<float>(stride)) --count;
  Field sum;
  kernels::addOctaves(basis_, lattices().first(count), points, sum);
  return sum;
}

Noise3::Noise3(Key key, const Octaves& octaves)
    : basis_(octaves.basis), lattices_(latticesOf<3>(key, octaves, randomAxes3)) {}

Field Noise3::operator()(const Points3& points) const {
  Field sum;
  kernels::addOctaves(basis_, lattices_, points, sum);
  return sum;
}

Ripples::Ripples(Key key, float wavelength)
    : lattice_(latticesOf<2>(key, {.wavelength = wavelength}, randomAxes2).front()) {}

Ripples::Phase Ripples::operator()(const Points2& points, const Field& acrossX,
                                   const Field& acrossZ) const {
  Phase phase;
  kernels::ripple(lattice_, points, acrossX, acrossZ, phase);
  return phase;
}

}  // namespace farfell
