#include "mesh/chunk_mesher.h"

#include <memory>

#include "core/hash.h"
#include "mesh/cave_openings.h"
#include "mesh/cube_mesher.h"
#include "mesh/exposure.h"
#include "mesh/fluid_mesher.h"
#include "mesh/shape_mesher.h"

namespace farfell {
namespace {

void meshGlass(ChunkWork& work) {
  if (!work.section().contains(hasForm<Form::Glass>)) return;
  const FaceBits exposed = exposedFaces(work.section().where(hasForm<Form::Glass>),
                                        work.light.obstacles, {}, work.baseY());
  work.smooth.prepare(exposed);
  for (const Face face : kFaces) {
    forEachMember(exposed[indexOf(face)], [&](const BlockPos& pos) {
      const Block block = work.at(pos);
      if (work.at(pos + normalOf(face)) == block) return;
      QuadSketch sketch = work.sketch(block, face, pos);
      sketch.shades = work.smooth.across(pos + normalOf(face), face);
      work.addBlended(sketch);
    });
  }
}

[[gnu::flatten]] void meshPlant(ChunkWork& work, const BlockPos& pos, Block block) {
  const BlockType& type = typeOf(block);
  const auto chance = static_cast<unsigned>(hashOf(0, pos.x, pos.z) & 0xffff);
  const glm::ivec3 floor = work.inChunk(pos) * kSixteenths;
  QuadSketch sketch{.layer = layerOf(block, Face::Up)};
  sketch.shades.fill(work.smooth.inside(pos));
  sketch.tints.fill(work.tints.at(block, pos));
  if (type.form == Form::Pad) {
    sketch.placeOn(Face::Up, floor, floor + glm::ivec3{kSixteenths, 0, kSixteenths});
    sketch.turns = static_cast<int>(chance & 3);
    return work.add(Batch::Plants, Face::Up, sketch, pos);
  }

  // Standing off centre by up to two sixteenths hides the grid.
  constexpr int kSpan = 12;
  const glm::ivec3 low = floor + glm::ivec3{chance % 5, 0, chance / 5 % 5};
  const Bounds bounds{low, low + glm::ivec3{kSpan, kSixteenths, kSpan}};
#pragma GCC unroll 2
  for (int flip = 0; flip < 2; ++flip) {
    for (int n = 0; n < 4; ++n) {
      const int along = n & 1;
      sketch.corners[n] =
          low + glm::ivec3{along * kSpan, (n >> 1) * kSixteenths, (along ^ flip) * kSpan};
    }
    work.parts.add(Batch::Plants, Face::Up, sketch.pack(), work.partAt(pos), bounds);
  }
}

/// Gives the ground at the chunk's edge the faces that its neighbour would hide, some way down.
void meshSkirts(ChunkWork& work) {
  constexpr int kDepth = 12;
  const WideBits& opaque = work.light.obstacles.opaque;
  for (const Face face : kSides) {
    for (int along = 0; along < kChunkWidth; ++along) {
      BlockPos pos{along, work.blocks.centre().height() - 1, along};
      pos[axisOf(face)] = isPositive(face) ? kChunkWidth - 1 : 0;
      const auto isHidden = [&] { return opaque.has(pos) && opaque.has(pos + normalOf(face)); };
      for (; pos.y >= 0; --pos.y) {
        const auto sky = static_cast<std::uint32_t>(
            std::max(work.light.at(Channel::Sky, pos + normalOf(Face::Up)),
                     work.light.at(Channel::Sky, pos + normalOf(Face::Up) + normalOf(face))));
        if (sky == 0 || !isHidden()) continue;
        const Block block = work.blocks.at(pos);
        const BlockPos top = pos;
        while (pos.y > top.y - kDepth && isHidden()) --pos.y;
        QuadSketch sketch{.layer = layerOf(block, pictureFor(block, face, true)), .riser = true};
        sketch.placeOn(face, (pos + normalOf(Face::Up)) * kSixteenths, (top + 1) * kSixteenths);
        sketch.shades.fill(shadeOf(sky, 1, 0));
        sketch.tints.fill(work.tints.at(block, top));
        work.parts.add(Batch::Skirt, face, sketch.pack());
      }
    }
  }
}

}  // namespace

BlockMesh meshChunk(const Neighbourhood& blocks, const LightField& light, MeshOptions options) {
  const std::span sections = blocks.centre().sections();
  const auto work = std::make_unique<ChunkWork>(blocks, light);
  work->blended.level = isWaterLevel(blocks, light.obstacles) &&
                        std::ranges::none_of(sections, [](const Section& section) {
                          return section.contains(isGlass);
                        });
  ShapeMesher shapes{*work};

  BlockMesh mesh;
  mesh.caves.reserve(sections.size());
  for (int number = 0; number < std::ssize(sections); ++number) {
    work->beginSection(number);
    meshCubes(*work, options);
    meshFluids(*work, options);
    meshGlass(*work);
    work->forEachBlock(isPlant,
                       [&](const BlockPos& pos, Block block) { meshPlant(*work, pos, block); });
    work->forEachBlock(isModelled,
                       [&](const BlockPos& pos, Block block) { shapes.add(pos, block); });
    mesh.caves.push_back(findOpenings(light, work->baseY()));
  }
  if (options.skirts) meshSkirts(*work);
  work->finish(mesh);
  return mesh;
}

}  // namespace farfell
