#pragma once

#include <glm/vec3.hpp>

// Sunlight in the Earth's air: Rayleigh and Mie scattering, and absorption by ozone. Light is
// linear, in units of the sun's own.
namespace farfell {

/// What is left of the sun at a height in kilometres, when the sine of its elevation is
/// `sunHeight`.
glm::vec3 sunlightAt(float kilometres, float sunHeight);

/// What the air sends to an eye on the ground that looks in a direction.
glm::vec3 scatteredLight(const glm::vec3& direction, const glm::vec3& toSun);

}  // namespace farfell
