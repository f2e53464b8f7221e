#pragma once

#include <string>

class QImage;

namespace farfell {

/// Replaces the file whole or not at all, and never if it is a world.
void savePng(const QImage& image, const std::string& path);

}  // namespace farfell
