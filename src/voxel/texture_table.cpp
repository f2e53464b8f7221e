#include "voxel/texture_table.h"

#include <vector>

namespace farfell {
namespace {

struct Table {
  std::vector<TextureUse> uses;
  std::vector<std::array<TextureLayer, kFaces.size()>> layers{kBlockTable.size()};
};

TextureUse useOf(Block block, Face face) {
  const BlockType& type = typeOf(block);
  const bool tinted = type.tint != Tint::None;
  if (face == Face::Up) return {block, type.top, {}, tinted};
  if (face == Face::Down) return {block, type.bottom, {}, tinted && type.overlay.empty()};
  return {block, type.side, type.overlay, tinted};
}

/// The side of its base whose picture a side of the block shows.
Face pictureOf(const BlockType& type, Face face) {
  if (type.shape == Shape::Door) return type.pose.upper ? Face::Up : Face::North;
  if (type.shape != Shape::Pillar || type.pose.axis == 1) return face;
  return axisOf(face) == type.pose.axis ? Face::Up : Face::North;
}

Table makeTable() {
  Table table;
  for (std::size_t row = 0; row < kBlockTable.size(); ++row) {
    const BlockType& type = kBlockTable[row];
    if (type.form == Form::None) continue;
    for (const Face face : kFaces) {
      TextureLayer& layer = table.layers[row][indexOf(face)];
      if (rowOf(type.base) != row) {  // A base comes before all that is cut from it.
        layer = table.layers[rowOf(type.base)][indexOf(pictureOf(type, face))];
        continue;
      }
      TextureUse use = useOf(type.base, face);
      const auto known = std::ranges::find(table.uses, use);
      layer = static_cast<TextureLayer>(known - table.uses.begin());
      if (known != table.uses.end()) continue;
      table.uses.push_back(use);
      use.filled = type.form == Form::Leaves;
      if (use.filled) table.uses.push_back(use);
    }
  }
  return table;
}

const Table& table() {
  static const Table kTable = makeTable();
  return kTable;
}

}  // namespace

std::span<const TextureUse> textureUses() { return table().uses; }

TextureLayer layerOf(Block block, Face face) { return table().layers[rowOf(block)][indexOf(face)]; }

TextureLayer filledLayerOf(Block block, Face face) {
  const int twin = formOf(block) == Form::Leaves ? 1 : 0;
  return static_cast<TextureLayer>(static_cast<int>(layerOf(block, face)) + twin);
}

}  // namespace farfell
