#include "worldgen/erosion.h"

namespace farfell {
namespace {

constexpr std::array kWavelengths{330.F, 155.F, 72.F, 34.F, 16.F};
/// The rise a block up the side of a gully.
constexpr float kFlank = 0.42F;
constexpr float kCreaseWavelength = kWavelengths[2];

}  // namespace

Erosion::Erosion(Key key) {
  for (const float wavelength : kWavelengths)
    octaves_.emplace_back(key.at(octaves_.size()), wavelength);
}

Erosion::Cut Erosion::operator()(const Points2& points, Hillside hill, int stride) const {
  const auto steepness = [&] { return sqrt(square(hill.slopeX) + square(hill.slopeZ) + 1e-8F); };
  Cut cut{0.F, hill.standing};
  Field shape = hill.standing;
  Field freedom = ramp(0, 0.3F, steepness());
  for (const Ripples& ripples : octaves_) {
    const float wavelength = ripples.lattice().wavelength;
    if (wavelength < 1.5F * static_cast<float>(stride)) break;
    const Field length = steepness();
    const Field acrossX = hill.slopeZ / length * -1.F;
    const Field acrossZ = hill.slopeX / length;
    const auto [cosine, sine] = ripples(points, acrossX, acrossZ);

    // This turns a wave into a zigzag, and restores most of its height where waves cancel.
    const Field size = max(abs(cosine) + abs(sine), 0.7F);
    shape = mix(shape, cosine / size, freedom);
    cut.height += shape * (wavelength * kFlank / 4);
    if (wavelength >= kCreaseWavelength) cut.crease = shape;

    const Field flank = sine / size;
    const Field tilt = clamp(flank * 8.F, -1, 1) * freedom * -kFlank;
    hill.slopeX += acrossX * tilt;
    hill.slopeZ += acrossZ * tilt;
    freedom = freedom * (2.F - freedom) * ramp(-0.05F, 0.35F, abs(flank));
  }
  return cut;
}

}  // namespace farfell
