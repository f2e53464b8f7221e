#include "mesh/block_mesh.h"

#include "mesh/shape_model.h"

namespace farfell {

Batch batchOf(Block block) {
  const BlockType& type = typeOf(block);
  if (type.form == Form::Leaves) return Batch::Leaves;
  if (isPlant(block)) return Batch::Plants;
  if (isModelled(type.base)) return Batch::Fittings;
  return type.shine.strength > 0 || type.glows() ? Batch::Lustrous : Batch::Matte;
}

}  // namespace farfell
