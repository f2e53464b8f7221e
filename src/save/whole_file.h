#pragma once

#include <span>

#include "save/database.h"

namespace farfell {

/// Throws Failure if a world has that name.
void requireReplaceable(const Path& path);

/// Replaces the file whole or not at all, and never if it is a world.
void writeWhole(const Path& path, std::span<const std::uint8_t> bytes);

}  // namespace farfell
