#include <gtest/gtest.h>

#include <map>
#include <set>

#include "mesh/meshes.h"
#include "support/offcuts.h"

namespace farfell {
namespace {

Block named(const char* name) { return blockNamed(name).value(); }

/// A few blocks on a floor of stone, whose top is at Y = 1.
BlockMesh meshOnFloor(const std::vector<Placement>& placed) {
  return meshOf(neighbourhoodOf(16, [&](BlockPos pos) {
    const auto found = std::ranges::find(placed, pos, &Placement::pos);
    return found != placed.end() ? found->block : pos.y == 0 ? Block::Stone : Block::Air;
  }));
}

TEST(ShapeMesher, DrawsEverySixteenthOfSurfaceOnceAndNoQuadThatIsWhollyHidden) {
  // Across the top of a section, and into the next chunk.
  const BlockBox heap{{28, 14, 4}, {33, 17, 8}};
  for (const std::uint64_t seed : {1, 2, 3}) {
    const Neighbourhood blocks = neighbourhoodOf(
        32, [&](BlockPos pos) { return heap.contains(pos) ? offcut(seed, pos) : Block::Air; });
    const BlockBox space{(heap.min - 1) * kSixteenths, (heap.max + 2) * kSixteenths - 1};
    const auto placeOf = [&](const glm::ivec3& point) {
      const glm::ivec3 at = point - space.min;
      return (at.y * space.size().z + at.z) * space.size().x + at.x;
    };
    std::vector<bool> solid(space.volume());
    heap.forEach([&](const BlockPos& pos) {
      const Joins joins =
          joinsOf(blocks.at(pos), [&](Face side) { return blocks.at(pos + normalOf(side)); });
      for (const ShapeBox& box : boxesOf(blocks.at(pos), joins))
        BlockBox{box.low, box.high - 1}
            .moved(pos * kSixteenths)
            .forEach([&](const glm::ivec3& point) { solid[placeOf(point)] = true; });
    });

    std::vector<FaceSet> drawn(solid.size());
    int faults = 0;
    for (const Quad& quad : meshOf(blocks).quads) {
      const Face face = faceOf(quad);
      BlockBox behind{boundsOf(quad).low, boundsOf(quad).high - 1};
      behind.min[axisOf(face)] = behind.max[axisOf(face)] += isPositive(face) ? 0 : 1;
      bool shows = false;
      behind.forEach([&](const glm::ivec3& point) {
        faults += !solid[placeOf(point)] || drawn[placeOf(point)][indexOf(face)] ? 1 : 0;
        drawn[placeOf(point)].set(indexOf(face));
        shows = shows || !solid[placeOf(point + normalOf(face))];
      });
      EXPECT_TRUE(shows);
    }
    space.forEach([&](const glm::ivec3& point) {
      if (!solid[placeOf(point)] || point.x >= kChunkWidth * kSixteenths) return;
      for (const Face face : kFaces)
        faults += !solid[placeOf(point + normalOf(face))] && !drawn[placeOf(point)][indexOf(face)]
                      ? 1
                      : 0;
    });
    EXPECT_EQ(faults, 0);
  }
}

TEST(ShapeMesher, LightsTheTopOfAnUpperSlabAsThatOfACube) {
  const auto topOf = [](Block block) {
    const BlockMesh mesh =
        meshOnFloor({{{5, 1, 5}, block}, {{4, 2, 5}, Block::Stone}, {{8, 2, 7}, Block::RedLamp}});
    for (const Quad& quad : mesh.quads)
      if (faceOf(quad) == Face::Up && boundsOf(quad).low == glm::ivec3{5, 2, 5} * kSixteenths)
        return shadesOf(quad);
    return Shades{};
  };
  EXPECT_EQ(occlusionOf(topOf(Block::Stone)[0]), 1U);
  EXPECT_EQ(topOf(named("stone_slab[half=top]")), topOf(Block::Stone));
}

TEST(ShapeMesher, DrawsEachShapeAsItsMaterialIsDrawn) {
  const auto countIn = [](const char* name, Batch batch) {
    return quadsIn(meshOnFloor({{{5, 2, 5}, named(name)}}), {batch}).size();
  };
  EXPECT_EQ(countIn("gold_slab", Batch::Lustrous), 6U);
  EXPECT_EQ(countIn("glowstone_slab", Batch::Lustrous), 6U);
  for (const char* name : {"torch", "oak_door", "ladder", "iron_bars"})
    EXPECT_EQ(countIn(name, Batch::Fittings), 6U) << name;

  const Block pane = named("glass_pane");
  const BlockMesh window =
      meshOnFloor({{{4, 1, 5}, Block::Stone}, {{5, 1, 5}, pane}, {{6, 1, 5}, Block::Stone}});
  EXPECT_EQ(window.blended.front().quads.size(), 3U);  // Its two sides and its top.
  EXPECT_FALSE(window.blended.front().level);
}

TEST(ShapeMesher, KeepsEveryQuadOfAChunkFullOfFences) {
  constexpr std::size_t kPosts = kChunkWidth * kChunkWidth * 32;
  const Block fence = named("oak_fence");
  // A post has four sides, and each of its eight rails has four more.
  EXPECT_EQ(meshOf(neighbourhoodOf(32, [&](BlockPos) { return fence; })).quads.size(),
            kPosts * 36 + kChunkWidth * kChunkWidth);
}

TEST(CubeMesher, TurnsTheBarkOfALyingLog) {
  for (const auto& [name, turned] : {std::pair{"oak_log", FaceSet{}},
                                     {"oak_log[axis=x]", FaceSet{0b111100}},
                                     {"oak_log[axis=z]", FaceSet{0b000011}}}) {
    FaceSet found;
    for (const Quad& quad : meshOnFloor({{{5, 3, 5}, named(name)}}).quads)
      if (quad[0].colour >> 30 == 1) found.set(facingOf(quad));
    EXPECT_EQ(found, turned) << name;
  }
}

TEST(CubeMesher, GivesEachOfThousandsOfPaintsItsColour) {
  const auto paintAt = [](const BlockPos& pos) {
    return static_cast<Block>(indexOf(Block::Paint) |
                              (cellIndex(pos.x, pos.y, pos.z) * 7919 & 0x7fff));
  };
  const BlockMesh mesh = meshOf(neighbourhoodOf(16, [&](BlockPos pos) {
    return (pos.x + pos.y + pos.z) % 2 == 0 ? paintAt(pos) : Block::Air;
  }));
  EXPECT_EQ(mesh.quads.size(), 3U * kSectionVolume - kChunkWidth * kChunkWidth / 2);
  int wrong = 0;
  for (const Quad& quad : mesh.quads) {
    const BlockPos pos = boundsOf(quad).low / kSixteenths - glm::max(normalOf(faceOf(quad)), 0);
    for (const Vertex& vertex : quad)
      wrong +=
          static_cast<VertexColour>(vertex.colour >> 14) != narrowed(colourOfPaint(paintAt(pos)))
              ? 1
              : 0;
  }
  EXPECT_EQ(wrong, 0);
}

Block atLevel(Block fluid, int level) {
  return posed(fluid, {.level = static_cast<std::uint8_t>(level)});
}

TEST(FluidMesher, ASpillOfAnyLevelsHasNoCracks) {
  for (const Block fluid : {Block::Water, Block::Lava}) {
    const BlockMesh mesh = meshOf(neighbourhoodOf(16, [&](BlockPos pos) {
      const int level = static_cast<int>(hashOf(3, pos.x, pos.z) % 12);
      if (pos.y == 1 && level <= Pose::kFalling) return atLevel(fluid, level);
      return pos.y == 0 ? Block::Stone : Block::Air;
    }));
    std::vector<Quad> quads = quadsIn(mesh, {Batch::Spills, Batch::Lustrous});
    quads.insert(quads.end(), mesh.blended.front().quads.begin(), mesh.blended.front().quads.end());
    // Whatever rises from the floor at an edge of the grid, a top or a side, has one height there.
    std::map<std::pair<int, int>, int> heights;
    std::set<int> used;
    for (const Quad& quad : quads) {
      for (const Vertex& vertex : quad) {
        const glm::ivec3 point = positionOf(vertex);
        if (point.y == kSixteenths) continue;
        EXPECT_EQ(heights.try_emplace({point.x, point.z}, point.y).first->second, point.y);
        used.insert(point.y);
      }
    }
    EXPECT_GT(used.size(), 8U);
    EXPECT_EQ(*used.rbegin(), 2 * kSixteenths - (isWater(fluid) ? kWaterDip : 0));
  }
}

TEST(FluidMesher, ThinFluidShowsItsSurfaceAndTheWallsAboveIt) {
  for (const Block fluid : {Block::Water, Block::Lava}) {
    const BlockMesh mesh = meshOf(neighbourhoodOf(16, [&](BlockPos pos) {
      return pos == BlockPos{5, 5, 5} ? atLevel(fluid, 4) : Block::Stone;
    }));
    const std::vector<Quad> surface =
        isWater(fluid) ? mesh.blended.front().quads : quadsIn(mesh, {Batch::Spills});
    ASSERT_EQ(surface.size(), 1U);
    EXPECT_EQ(boundsOf(surface.front()).high.y, 5 * kSixteenths + (isWater(fluid) ? 7 : 8));
    EXPECT_EQ(quadsIn(mesh, {Batch::Matte}).size(), 4U + 6);  // The land's top, and the hollow.
  }
}

}  // namespace
}  // namespace farfell
