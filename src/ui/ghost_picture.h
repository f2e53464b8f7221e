#pragma once

#include <QImage>

#include "game/preview.h"
#include "voxel/block_colours.h"

namespace farfell {

/// A ghost in flat colours, seen from above and from the south-east, as large as fits. Any thread
/// may call it.
QImage ghostPicture(const Ghost& ghost, const BlockColours& colours, QSize pixels);

}  // namespace farfell
