#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <map>
#include <set>

#include <glm/geometric.hpp>

#include "mesh/blend_order.h"
#include "mesh/chunk_tints.h"
#include "mesh/meshes.h"
#include "mesh/relief_mesh.h"
#include "voxel/grid_march.h"

namespace farfell {
namespace {

using Side = std::tuple<int, int, int, Face>;

Side sideOf(const BlockPos& pos, Face face) { return {pos.x, pos.y, pos.z, face}; }

/// The blocks whose faces a quad covers.
BlockBox blocksUnder(const Quad& quad) {
  const BlockPos inward = normalOf(static_cast<Face>(facingOf(quad))) * 4;
  const BlockBox box = BlockBox::spanning(positionOf(quad[0]), positionOf(quad[2]));
  const BlockPos along = 1 - glm::abs(inward) / 4;
  return {(box.min - inward + 4 * along) / kSixteenths,
          (box.max - inward - 4 * along) / kSixteenths};
}

/// Each block face in some batches, and its light. A face that is there twice fails the test.
std::map<Side, Shades> facesIn(const BlockMesh& mesh, std::initializer_list<Batch> batches) {
  std::map<Side, Shades> faces;
  for (const Quad& quad : quadsIn(mesh, batches)) {
    blocksUnder(quad).forEach([&](const BlockPos& pos) {
      EXPECT_TRUE(faces.emplace(sideOf(pos, faceOf(quad)), shadesOf(quad)).second);
    });
  }
  return faces;
}

Shades plainCorners(const Neighbourhood& blocks, const LightField& light, BlockPos pos, Face face) {
  const BlockPos front = pos + normalOf(face);
  Shades corners{};
  for (int n = 0; n < 4; ++n) {
    const BlockPos u = normalOf(faceAlong(axesOf(face).u, (n & 1) != 0));
    const BlockPos v = normalOf(faceAlong(axesOf(face).v, (n & 2) != 0));
    const auto blocked = [&](BlockPos at) { return isOpaque(blocks.at(at)); };
    std::uint32_t sums = 0;
    std::uint32_t samples = 0;
    std::uint32_t clear = 0;
    for (const BlockPos& at : {front, front + u, front + v, front + u + v}) {
      if (blocked(at) || (at == front + u + v && blocked(front + u) && blocked(front + v)))
        continue;
      for (const Channel channel : kChannels)
        sums += light.at(channel, at) << indexOf(channel) * kLightSumBits;
      ++samples;
      clear += formOf(blocks.at(at)) == Form::Leaves ? 0 : 1;
    }
    corners[n] = shadeOf(sums, samples, std::min(4 - clear, 3U));
  }
  return corners;
}

TEST(ChunkMesher, EmitsExactlyTheFacesAndLightOfItsPlainTwin) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    const Neighbourhood blocks =
        neighbourhoodOf(48, [&](BlockPos pos) { return jumble(seed, pos); });
    const LightField light = lightChunk(blocks);
    std::map<Side, Shades> expected;
    BlockBox{{0, 0, 0}, {31, 47, 31}}.forEach([&](const BlockPos& pos) {
      const bool leaves = formOf(blocks.at(pos)) == Form::Leaves;
      for (const Face face : kFaces) {
        const BlockPos front = pos + normalOf(face);
        if (front.y < 0 || isOpaque(blocks.at(front))) continue;
        if (leaves ? formOf(blocks.at(front)) != Form::Leaves : isOpaque(blocks.at(pos)))
          expected[sideOf(pos, face)] = plainCorners(blocks, light, pos, face);
      }
    });
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      const auto faces =
          facesIn(meshChunk(blocks, light), {Batch::Matte, Batch::Lustrous, Batch::Leaves});
      EXPECT_EQ(faces.size(), expected.size());
      EXPECT_TRUE(faces == expected) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
  }
}

TEST(ChunkMesher, WindsEveryQuadOutwardAndKeepsItWithinItsCluster) {
  const BlockMesh mesh = meshOf(neighbourhoodOf(48, [](BlockPos pos) { return jumble(4, pos); }));
  int faults = 0;
  for (std::size_t n = 0; n + 1 < mesh.clusters.size(); ++n) {
    Bounds held;
    for (std::uint32_t q = mesh.clusters[n].first; q < mesh.clusters[n + 1].first; ++q) {
      const Quad& quad = mesh.quads[q];
      held.add(quad);
      const glm::ivec3 box = glm::ivec3{4 * kSixteenths};
      faults += boundsOf(quad).low / box != held.low / box ? 1 : 0;
      if (facingOf(quad) == QuadSketch::kCrossed) continue;
      const auto edge = [&](int to) {
        return glm::vec3{positionOf(quad[to]) - positionOf(quad[0])};
      };
      for (const int second : {1, 2})
        faults += glm::ivec3{glm::sign(glm::cross(edge(second), edge(second + 1)))} !=
                          normalOf(faceOf(quad))
                      ? 1
                      : 0;
    }
    const Bounds bounds = mesh.clusters[n].bounds();
    faults += held.low != bounds.low || held.high != bounds.high ? 1 : 0;
  }
  EXPECT_EQ(faults, 0);
  EXPECT_EQ(mesh.clusters.back().first, mesh.quads.size());
}

TEST(ChunkMesher, PacksCubesOnEveryTargetAsASketchIsPacked) {
  const Chunk::CornerTints climates{Tints{Rgb::hex(0xff0080), Rgb::hex(0x102030)}, Tints{},
                                    Tints{Rgb::hex(0x00ff00), Rgb::hex(0xf0e0d0)},
                                    Tints{Rgb::hex(0x000000), Rgb::hex(0xffffff)}};
  constexpr std::array kKinds{Block::GrassBlock, Block::OakLeaves, Block::SpruceLeaves,
                              Block::GoldBlock};
  std::vector<Block> cells(kSectionVolume);
  for (std::size_t n = 0; n < cells.size(); ++n)
    cells[n] = hashOf(0, n) % 3 == 0 ? kKinds[hashOf(1, n) % kKinds.size()] : Block::Air;
  const auto chunk = std::make_shared<const Chunk>(cells, climates);
  const Neighbourhood blocks{{0, 0}, [&](ChunkPos) { return std::shared_ptr{chunk}; }};
  const ChunkTints tints{climates};
  EXPECT_EQ(tints.at(Block::GrassBlock, {0, 0, kChunkWidth}), narrowed(climates[2].grass));

  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    int wrong = 0;
    for (const Quad& quad :
         quadsIn(meshOf(blocks), {Batch::Matte, Batch::Lustrous, Batch::Leaves})) {
      const Face face = faceOf(quad);
      const BlockPos pos = blocksUnder(quad).min;
      const Block block = blocks.at(pos);
      const bool riser = isOpaque(block) && axisOf(face) != 1 &&
                         !isOpaque(blocks.at(pos + normalOf(Face::Up))) &&
                         isOpaque(blocks.at(pos + normalOf(face) + normalOf(Face::Down)));
      QuadSketch sketch{.shades = shadesOf(quad),
                        .layer = layerOf(block, pictureFor(block, face, riser)),
                        .riser = riser};
      sketch.placeOn(face, boundsOf(quad).low, boundsOf(quad).high);
      for (int n = 0; n < 4; ++n)
        sketch.tints[n] = tints.at(block, sketch.corners[n] / kSixteenths);
      wrong += sketch.pack() != quad ? 1 : 0;
    }
    EXPECT_EQ(wrong, 0) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(ChunkMesher, FindsTheSameCavesAsItsPlainTwin) {
  const Neighbourhood blocks = neighbourhoodOf(48, [](BlockPos pos) {
    const bool hollow =
        hashOf(0, floorDiv(pos.x + 3, 9), pos.y / 6, floorDiv(pos.z + 2, 7)) % 5 == 0;
    return hollow ? Block::Air : Block::Stone;
  });
  const LightField light = lightChunk(blocks);
  const auto isSunlit = [&](const BlockPos& pos) { return light.at(Channel::Sky, pos) > 0; };
  const auto isDark = [&](const BlockPos& pos) {
    return !isSunlit(pos) && !isOpaque(blocks.at(pos));
  };
  const auto corners = [](const Cave& cave) {
    std::vector<glm::ivec3> all;
    for (const Bounds& bounds : {cave.space, cave.daylit, cave.mouth})
      all.insert(all.end(), {bounds.low, bounds.high});
    for (const auto& sides : {cave.openings, cave.ends})
      for (const Bounds& bounds : sides) all.insert(all.end(), {bounds.low, bounds.high});
    return all;
  };
  for (int baseY = 0; const Cave& found : meshChunk(blocks, light).caves) {
    const BlockBox section{{0, baseY, 0}, {31, baseY + kSectionHeight - 1, 31}};
    Cave plain;
    section.forEach([&](const BlockPos& pos) {
      const Bounds cell{pos * kSixteenths, (pos + 1) * kSixteenths};
      if (isSunlit(pos)) plain.daylit.add(cell);
      if (!isDark(pos)) return;
      plain.space.add(cell);
      for (const Face face : kFaces) {
        const BlockPos next = pos + normalOf(face);
        if (isSunlit(next)) plain.mouth.add(cell);
        if (!section.contains(next))
          (isDark(next) ? plain.openings : plain.ends)[indexOf(face)].add(cell);
      }
    });
    EXPECT_TRUE(corners(found) == corners(plain)) << baseY;
    baseY += kSectionHeight;
  }
}

TEST(ChunkMesher, MergesAPlainAndASeaIntoAFewQuads) {
  const BlockMesh mesh = meshOf(
      neighbourhoodOf(48, [](BlockPos pos) { return pos.y < 40 ? Block::Stone : Block::Water; }));
  EXPECT_EQ(mesh.quads.size(), 4U);
  EXPECT_EQ(mesh.blended.front().quads.size(), 4U);
}

TEST(BlendOrder, EveryRayMeetsGlassAndWaterFromBackToFront) {
  const Neighbourhood blocks = neighbourhoodOf(16, [](BlockPos pos) {
    constexpr std::array kKinds{Block::Air, Block::Glass, Block::RedStainedGlass, Block::Water};
    return kKinds[hashOf(0, pos.x, pos.y, pos.z) % kKinds.size()];
  });
  const BlendedQuads blended = meshOf(blocks).blended.front();
  for (const glm::dvec3 eye : {glm::dvec3{10.3, 7.6, 20.9}, {-40.2, 30.5, 3.1}}) {
    std::map<Side, int> turns;
    for (const std::uint32_t n : backToFront(blended, sortingPoint(blended, eye * 16.0))) {
      const Quad& quad = blended.quads[n];
      turns.emplace(sideOf(blocksUnder(quad).max, static_cast<Face>(facingOf(quad))), turns.size());
    }
    for (int ray = 0; ray < 200; ++ray) {
      const auto spread = [&](int axis) { return static_cast<double>(hashOf(1, ray, axis) % 997); };
      const glm::dvec3 aim = glm::dvec3{spread(0) * 32, spread(1) * 16, spread(2) * 32} / 997.0;
      std::vector<int> met;
      BlockPos previous = blockAt(eye);
      const auto meet = [&](const BlockPos& pos) {
        if (pos == previous) return Block::Air;
        const Face out = *std::ranges::find(kFaces, pos - previous, normalOf);
        for (const Side& side : {sideOf(previous, out), sideOf(pos, opposite(out))})
          if (turns.contains(side)) met.push_back(turns[side]);
        previous = pos;
        return Block::Air;
      };
      march(meet, {eye, (aim - eye) / glm::length(aim - eye)}, 120, isSolid);
      EXPECT_TRUE(std::ranges::is_sorted(met, std::greater{}));
    }
  }
}

SurfaceTile tileOf(const std::function<float(ColumnPos)>& height) {
  SurfaceTile tile{{0, 0}, 512, 64};
  for (int n = 0; n < tile.grid.size(); ++n)
    tile.columns[n].ground = height(tile.grid.at(n % tile.grid.width, n / tile.grid.width));
  return tile;
}

TEST(Relief, CoversItsTileOnceAndHasNoCracks) {
  const ReliefMesh mesh = meshRelief(
      tileOf([](ColumnPos pos) {
        return static_cast<float>(200 + (pos.x > 300 ? hashOf(0, pos.x, pos.z) % 40 : 0));
      }),
      {});
  int doubledArea = 0;
  std::set<std::pair<int, int>> sides;
  for (std::size_t n = 0; n < mesh.indices.size(); n += 3) {
    const auto corner = [&](int i) { return glm::ivec3{mesh.points[mesh.indices[n + i]]}; };
    const glm::ivec3 u = corner(1) - corner(0);
    const glm::ivec3 v = corner(2) - corner(0);
    doubledArea += u.z * v.x - u.x * v.z;  // Positive if it faces up.
    for (int i = 0; i < 3; ++i) sides.emplace(mesh.indices[n + i], mesh.indices[n + (i + 1) % 3]);
  }
  EXPECT_EQ(doubledArea, 2 * 512 * 512);
  for (const auto& [from, to] : sides) {
    const auto onEdge = [&, from = from, to = to](int axis) {
      return mesh.points[from][axis] % 512 == 0 && mesh.points[to][axis] == mesh.points[from][axis];
    };
    EXPECT_TRUE(onEdge(0) || onEdge(2) || sides.contains({to, from}));
  }
}

TEST(Relief, SpendsFewTrianglesOnAnEvenSlope) {
  const auto slope = [](ColumnPos pos) { return 100 + static_cast<float>(pos.x) / 4; };
  EXPECT_EQ(meshRelief(tileOf(slope), {}).indices.size(), 3U * 2 * 8 * 8);
}

}  // namespace
}  // namespace farfell
