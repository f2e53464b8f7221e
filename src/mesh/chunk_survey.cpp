#include "mesh/chunk_survey.h"

namespace farfell {

ChunkSurvey::ChunkSurvey(const Neighbourhood& itsBlocks, const LightField& itsLight)
    : blocks(itsBlocks),
      light(itsLight),
      opaque(blocks.where(fillsCell)),
      leaves(blocks.where(hasForm<Form::Leaves>)),
      water(blocks.where(isWater)),
      smooth(light, opaque, leaves) {
  for (std::size_t tint = 0; tint < cornerTints_.size(); ++tint)
    for (int n = 0; n < 4; ++n)
      cornerTints_[tint][n] = blocks.centre().tints()[n].of(static_cast<Tint>(tint));
}

QuadSketch ChunkSurvey::sketch(Block block, Face face, const ShapeBox& box, bool riser) const {
  const BlockType& type = typeOf(block);
  QuadSketch sketch{.layer = layerOf(block, pictureFor(block, face, riser)),
                    .turns = turnsOf(block, face),
                    .riser = riser};
  sketch.placeOn(face, box.low, box.high);
  if (isPaint(block))
    sketch.tints.fill(colourOfPaint(block));
  else if (type.tint != Tint::None)
    for (int n = 0; n < 4; ++n) sketch.tints[n] = tintAt(type.tint, sketch.corners[n]);
  return sketch;
}

Rgb ChunkSurvey::tintAt(Tint tint, const glm::ivec3& point) const {
  const auto& corners = cornerTints_[static_cast<int>(tint)];
  const glm::vec3 share = glm::vec3{point} * (1.F / (kChunkWidth * kSixteenths));
  return Rgb::of(glm::mix(glm::mix(corners[0], corners[1], share.x),
                          glm::mix(corners[2], corners[3], share.x), share.z));
}

void ChunkSurvey::markShore(Shades& shades, const BlockPos& pos) const {
  for (int n = 0; n < 4; ++n) {
    const WideRow pair = WideRow{3} << (pos.x + (n & 1) + kMargin - 1);
    WideRow surface = 0;
    WideRow land = 0;
    for (const int z : {pos.z + (n >> 1) - 1, pos.z + (n >> 1)}) {
      surface |= water.row(pos.y, z) & ~water.row(pos.y + 1, z);
      land |= opaque.row(pos.y, z);
    }
    shades[n] = withShore(shades[n], (surface & pair) != 0 && (land & pair) != 0);
  }
}

}  // namespace farfell
