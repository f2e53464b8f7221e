#pragma once

#include "mesh/block_mesh.h"
#include "voxel/light_field.h"

namespace farfell {

/// Finds the mouth and the openings of the sunless space in the section that starts at `baseY`.
Cave findOpenings(const LightField& light, int baseY);

}  // namespace farfell
