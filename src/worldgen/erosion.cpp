#include "worldgen/erosion.h"

namespace farfell {
namespace {

struct Octave {
  float wavelength;
  float flank;  ///< The rise a block up the side of a gully.
};

constexpr auto kOctaves =
    std::to_array<Octave>({{340, 0.46F}, {160, 0.44F}, {74, 0.38F}, {35, 0.27F}, {17, 0.16F}});
constexpr float kCreaseWavelength = kOctaves[2].wavelength;

}  // namespace

Erosion::Erosion(Key key) {
  for (const Octave& octave : kOctaves)
    octaves_.emplace_back(key.at(octaves_.size()), octave.wavelength);
}

Erosion::Cut Erosion::operator()(const Points2& points, Hillside hill, int stride) const {
  const auto steepness = [&] { return sqrt(square(hill.slopeX) + square(hill.slopeZ) + 1e-8F); };
  Cut cut{0.F, hill.standing};
  Field shape = hill.standing;
  Field freedom = ramp(0, 0.33F, steepness());
  for (std::size_t i = 0; i < kOctaves.size(); ++i) {
    const auto [wavelength, steepest] = kOctaves[i];
    if (wavelength < 1.5F * static_cast<float>(stride)) break;
    const Field length = steepness();
    const Field acrossX = hill.slopeZ / length * -1.F;
    const Field acrossZ = hill.slopeX / length;
    const auto [cosine, sine] = octaves_[i](points, acrossX, acrossZ);

    // This turns a wave into a zigzag, and restores most of its height where waves cancel.
    const Field size = max(abs(cosine) + abs(sine), 0.7F);
    shape = mix(shape, cosine / size, freedom);
    cut.height += shape * (wavelength * steepest / 4);
    if (wavelength >= kCreaseWavelength) cut.crease = shape;

    const Field flank = sine / size;
    const Field tilt = clamp(flank * 4.F, -1, 1) * freedom * -steepest;
    hill.slopeX += acrossX * tilt;
    hill.slopeZ += acrossZ * tilt;
    freedom = freedom * (2.F - freedom) * ramp(-0.1F, 0.5F, abs(flank));
  }
  return cut;
}

}  // namespace farfell
