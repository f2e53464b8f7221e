#pragma once

#include "save/records.h"
#include "worldgen/land_patch.h"

namespace farfell {

/// A patch and its place, with blocks by name. docs/images.md gives the layout.
Bytes encodePatch(const LandPatch& patch);

/// Throws BadBlob rather than give anything but what was encoded.
LandPatch decodePatch(const Bytes& bytes);

}  // namespace farfell
