#pragma once

namespace farfell {

/// What colours are built from: the nearest of the ordinary blocks, or paint.
enum class Palette { Blocks, Paint };

}  // namespace farfell
