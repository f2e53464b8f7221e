#include "render/block_pass.h"

#include <glm/gtc/type_ptr.hpp>

namespace farfell {
namespace {

/// Beyond this, at the lowest quality, a block is under four pixels wide.
constexpr int kTexturedReach = 128;
/// Blocks, in a storm; see placeFoliage() in shaders/block_vertex.glsl.
constexpr float kMostSway = 0.25F;

}  // namespace

const Program& BlockPass::use(const Frame& frame, Shader plain, Shader rich) {
  bindTextures(frame);
  return shaders_.use(frame.quality.isRich() ? rich : plain);
}

std::size_t BlockPass::drawCutouts(const Frame& frame, const DrawList& list) {
  const Program& cutout = use(frame, Shader::Cutout, Shader::RichCutout);
  glDisable(GL_CULL_FACE);
  std::size_t quads = draw(frame, list, cutout, Batch::Plants, {.to = frame.quality.plants});
  glEnable(GL_CULL_FACE);
  quads += draw(frame, list, cutout, Batch::Leaves, {.to = frame.quality.leafHoles});
  glUniform1i(cutout.uniform("fitted"), GL_TRUE);
  quads += draw(frame, list, cutout, Batch::Fittings, {});
  glUniform1i(cutout.uniform("fitted"), GL_FALSE);
  return quads;
}

std::size_t BlockPass::drawOpaque(const Frame& frame, const DrawList& list) {
  glEnable(GL_CULL_FACE);
  const int textured =
      frame.quality.isRich() ? Band{}.to : kTexturedReach * frame.quality.tileDistance;
  const int holes = std::min(frame.quality.leafHoles, textured);
  const auto drawMatte = [&](const Program& program, Band band) {
    glUniform1f(program.uniform("paintLayer"), static_cast<float>(layerOf(Block::Paint, Face::Up)));
    const GLint layerOffset = program.uniform("layerOffset");
    glUniform1f(layerOffset, 1);
    std::size_t quads =
        draw(frame, list, program, Batch::Leaves, {std::max(holes, band.from), band.to});
    glUniform1f(layerOffset, 0);
    if (band.from < holes) quads += draw(frame, list, program, Batch::Core, {band.from, holes});
    for (const Batch batch : {Batch::Matte, Batch::Skirt, Batch::Footing})
      quads += draw(frame, list, program, batch, band);
    return quads;
  };
  std::size_t quads = drawMatte(use(frame, Shader::Matte, Shader::RichOpaque), {.to = textured});
  if (!frame.quality.isRich())
    quads += drawMatte(shaders_.use(Shader::Distant), {.from = textured});

  const Program& lustrous = use(frame, Shader::Lustrous, Shader::RichOpaque);
  for (const Batch batch : {Batch::Lustrous, Batch::Spills})
    quads += draw(frame, list, lustrous, batch, {});
  return quads;
}

std::size_t BlockPass::draw(const Frame& frame, const DrawList& list, const Program& program,
                            Batch batch, Band band) {
  const GLint origin = program.uniform("origin");
  const bool everyFacing =
      batch == Batch::Plants || batch == Batch::Spills || !frame.inspection.facingCulling;
  const float sway =
      batch == Batch::Plants || (batch == Batch::Leaves && band.from == 0) ? kMostSway : 0;
  std::size_t quads = 0;
  for (const DrawList::Blocks& mesh : list.blocks) {
    for (const auto& [part, box, skirts, footings] : list.partsOf(mesh)) {
      if (const auto distance = static_cast<int>(box.distance());
          distance < band.from || distance >= band.to)
        continue;
      for (const Face face : kFaces) {
        if (batch == Batch::Skirt && !skirts[indexOf(face)]) continue;
        if (batch == Batch::Footing && !footings[indexOf(face)]) continue;
        const int bucket = bucketOf(batch, face);
        if (!everyFacing && !box.canShow(face)) continue;
        list.occlusion.sift(mesh.buffers->clusters(), part->starts[bucket],
                            part->starts[bucket + 1], mesh.placing,
                            {everyFacing ? std::nullopt : std::optional{face}, sway},
                            [&](std::uint32_t first, std::uint32_t end) { runs_.add(first, end); });
      }
    }
    if (runs_.empty()) continue;
    mesh.buffers->bindUnblended();
    glUniform4fv(origin, 1, glm::value_ptr(mesh.placing.origin));
    quads += runs_.draw();
  }
  return quads;
}

std::size_t BlockPass::drawBlended(const Frame& frame, const DrawList& list) {
  const GLint location = use(frame, Shader::Blended, Shader::RichBlended).uniform("origin");
  std::size_t quads = 0;
  for (std::size_t n = list.blended.size(); n-- > 0;) {
    const DrawList::Blended& mesh = list.blended[n];
    const glm::vec4& origin = mesh.placing.origin;
    glUniform4fv(location, 1, glm::value_ptr(origin));
    mesh.buffers->drawBlended(mesh.part, glm::dvec3{origin} * -double{kSixteenths});
    quads += mesh.buffers->layout().blended[mesh.part].quads.size();
  }
  return quads;
}

}  // namespace farfell
