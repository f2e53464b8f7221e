#pragma once

#include "formats/image_import.h"

namespace farfell {

enum class ImageUse : std::uint8_t { Terrain, Picture };

struct ImportOptions {
  ImageUse use = ImageUse::Terrain;
  ImageOptions image{};
  std::optional<Palette> palette{};  ///< By default, paint for .vox and blocks for images.
};

}  // namespace farfell
