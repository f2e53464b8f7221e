#pragma once

#include <QImage>

#include "render/block_images.h"
#include "voxel/rope_plan.h"

namespace farfell {

/// A short, sagging length of rope beside its cross-section. Needs no OpenGL.
QImage ropePicture(const BlockImages& images, const RopeStyle& style, QSize size);

}  // namespace farfell
