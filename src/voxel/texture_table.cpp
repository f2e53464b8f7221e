#include "voxel/texture_table.h"

#include <vector>

namespace farfell {
namespace {

struct Table {
  std::vector<TextureUse> uses;
  std::array<std::array<TextureLayer, kFaces.size()>, kBlockCount> layers{};
};

TextureUse useOf(Block block, Face face) {
  const BlockType& type = typeOf(block);
  const bool tinted = type.tint != Tint::None;
  if (face == Face::Up) return {block, type.top, {}, tinted};
  if (face == Face::Down) return {block, type.bottom, {}, tinted && type.overlay.empty()};
  return {block, type.side, type.overlay, tinted};
}

Table makeTable() {
  Table table;
  for (int i = indexOf(Block::Air) + 1; i < kBlockCount; ++i) {
    for (const Face face : kFaces) {
      TextureUse use = useOf(static_cast<Block>(i), face);
      const auto known = std::ranges::find(table.uses, use);
      table.layers[i][indexOf(face)] = static_cast<TextureLayer>(known - table.uses.begin());
      if (known != table.uses.end()) continue;
      table.uses.push_back(use);
      use.filled = formOf(use.block) == Form::Leaves;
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

TextureLayer layerOf(Block block, Face face) {
  return table().layers[indexOf(block)][indexOf(face)];
}

TextureLayer filledLayerOf(Block block, Face face) {
  const int twin = formOf(block) == Form::Leaves ? 1 : 0;
  return static_cast<TextureLayer>(static_cast<int>(layerOf(block, face)) + twin);
}

}  // namespace farfell
