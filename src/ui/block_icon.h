#pragma once

#include <QImage>
#include <QString>

#include "render/block_images.h"

namespace farfell {

/// A block in its own shape, seen from above one corner, or a plant as its flat picture.
QImage blockIcon(const BlockImages& images, Block block, int pixels);

/// "Stone bricks" for `stone_bricks`, and "Paint #ff8400".
QString blockTitle(Block block);

}  // namespace farfell
