#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/progress.h"
#include "formats/palette.h"
#include "voxel/block_colours.h"
#include "voxel/texture_table.h"
#include "voxel/volume.h"

class QImage;

// Model files into and out of a Volume. Any thread may call these. They throw Failure with a
// message that completes a sentence which begins with the file's name.
namespace farfell {

struct ImportedModel {
  Volume blocks;
  /// From each name in the file that we lack to the kind that stands in for it.
  std::map<std::string, std::string> substituted;
};

/// Whether a file that begins so is for readModel(), if only to be refused by name.
bool isModel(std::span<const std::uint8_t> head);

/// Reads a .vox, .schem or .litematic file. The palette applies only to the first.
ImportedModel readModel(std::span<const std::uint8_t> file, Palette palette,
                        const BlockColours& colours, Progress& progress);

/// A Sponge schematic of version 3, which Minecraft can use and which reads back identical.
std::vector<std::uint8_t> writeSchem(const Volume& blocks, const BlockColours& colours,
                                     Progress& progress);

/// A MagicaVoxel scene with a voxel for each block.
std::vector<std::uint8_t> writeVox(const Volume& blocks, const BlockColours& colours,
                                   Progress& progress);

/// The first frame of a layer as the texture array holds it: not premultiplied, and for opaque
/// blocks with an alpha that says where the tint applies.
using LayerPictures = std::function<QImage(TextureLayer)>;

/// A textured mesh in binary glTF, with Y up and a metre for each block.
std::vector<std::uint8_t> writeGlb(const Volume& blocks, const LayerPictures& pictures,
                                   Progress& progress);

}  // namespace farfell
