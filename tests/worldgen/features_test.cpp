#include <gtest/gtest.h>

#include <set>

#include "area.h"
#include "worldgen/layers.h"
#include "worldgen/monuments.h"

namespace farfell {
namespace {

using BlockSet = std::set<std::array<int, 3>>;

/// Everything that can be reached from `start` by the steps that `next(from, go)` offers.
BlockSet flood(const BlockPos& start, auto&& next) {
  BlockSet reached{{start.x, start.y, start.z}};
  for (std::vector frontier{start}; !frontier.empty();) {
    const BlockPos from = frontier.back();
    frontier.pop_back();
    next(from, [&](const BlockPos& to) {
      if (reached.insert({to.x, to.y, to.z}).second) frontier.push_back(to);
    });
  }
  return reached;
}

/// Where a player can get to by steps of at most one block up or down, within `allowed`.
BlockSet walkFrom(const BlockPos& start, auto&& blockAt, auto&& allowed) {
  const auto isFree = [&](const BlockPos& pos, int up) {
    const Block block = blockAt(pos + BlockPos{0, up, 0});
    return !isSolid(block) && block != Block::Lava;
  };
  return flood(start, [&](const BlockPos& from, auto&& go) {
    for (const Face side : kSideways)
      for (const int rise : {-1, 0, 1}) {
        const BlockPos to = from + normalOf(side) + BlockPos{0, rise, 0};
        if (allowed(to) && isSolid(blockAt(to - BlockPos{0, 1, 0})) && isFree(to, 0) &&
            isFree(to, 1) && (rise == 0 || isFree(rise > 0 ? from : to, 2)))
          go(to);
      }
  });
}

TEST(Grammar, RewritesEverySymbolEachGenerationAndDrawsRulesByWeight) {
  Random random{Key{1}};
  constexpr auto kAlgae = std::to_array<Rule>({{'A', "AB"}, {'B', "A"}});
  EXPECT_EQ((Grammar{"A[+]", kAlgae, 4}.expand(random)), "ABAABABA[+]");
  constexpr auto kCoin = std::to_array<Rule>({{'A', "x", 3}, {'A', "y", 1}});
  const std::string tosses(4000, 'A');
  EXPECT_NEAR(
      static_cast<double>(std::ranges::count(Grammar{tosses, kCoin, 1}.expand(random), 'x')), 3000,
      100);
  EXPECT_EQ(bracketed("[a[b]c][d]"), "a[b]c");
}

TEST(Trees, AreEachInOnePieceOnARootAndComeInManyShapes) {
  for (int kind = 0; kind < kSpeciesCount; ++kind) {
    const Habit& habit = habitOf(static_cast<Species>(kind));
    const int tries = static_cast<Species>(kind) == Species::Giant ? 3 : 16;
    std::set<BlockSet> shapes;
    for (int variant = 0; variant < tries; ++variant) {
      const Model tree = growTree(habit, Key{}.at(kind, variant));
      BlockSet blocks;
      for (const auto& [pos, block] : tree.placements()) blocks.insert({pos.x, pos.y, pos.z});
      ASSERT_TRUE(blocks.contains({0, 0, 0})) << "species " << kind;
      EXPECT_EQ(blocks.size(), flood({0, -1, 0},
                                     [&](const BlockPos& from, auto&& go) {
                                       for (const Face face : kFaces)
                                         if (const BlockPos to = from + normalOf(face);
                                             blocks.contains({to.x, to.y, to.z}))
                                           go(to);
                                     })
                                   .size())
          << "species " << kind;
      EXPECT_LT(tree.height(), habit.height) << "the top of species " << kind << " is cut off";
      shapes.insert(blocks);
    }
    EXPECT_GE(shapes.size(), tries / 2) << "species " << kind;
  }
}

TEST(Trees, StandWholeOnTheGroundAndApartAcrossChunkBorders) {
  for (const int seed : {1, 2, 3}) {
    const Generator generator{Seed{seed}};
    const Layers layers{Seed{seed}};
    Area area{generator};
    std::size_t count = 0;
    for (const Destination& destination : allDestinations()) {
      const auto trees =
          layers.woods.near(widened({columnOf(placeOf(generator, destination)), 1, 0, 0}, 32));
      count += trees.size();
      for (const Woods::Tree& tree : trees) {
        const BlockPos foot = tree.foot;
        SCOPED_TRACE(testing::Message{} << "seed " << seed << " at " << foot.x << ',' << foot.z);
        ASSERT_TRUE(isOpaque(area.at(foot - BlockPos{0, 1, 0})));
        for (const auto& [pos, block] : tree.model->placements()) {
          const glm::vec2 way = tree.pose.toWorld({pos.x, pos.z});
          const Block found = area.at(foot + BlockPos{way.x, pos.y, way.y});
          ASSERT_TRUE(isSolid(found) || isFluid(found));
        }
        EXPECT_EQ(1, std::ranges::count_if(trees, [&](const Woods::Tree& other) {
                    return glm::length(offset(columnOf(foot), columnOf(other.foot))) <
                           Woods::kSpacing;
                  }));
      }
    }
    EXPECT_GT(count, 200U);
  }
}

TEST(Rivers, NarrowAndClimbUpstreamAndEndInASeaOrALake) {
  for (int seed = 0; seed < 12; ++seed) {
    const Surface surface{Key{}.at(seed)};
    std::size_t count = 0;
    kRegions.forEachNear({{seed * 1'000'000, 0}, 1, 1, 1}, kRegions.width, [&](ColumnPos region) {
      const auto basin = surface.rivers().in(region);
      const std::span<const RiverNode> nodes = basin->nodes();
      count += nodes.size();
      std::vector<int> outlets(nodes.size());
      for (const RiverNode& node : nodes) outlets[node.parent] += node.outlet ? 1 : 0;
      for (std::size_t i = 0; i < nodes.size(); ++i) {
        const RiverNode &node = nodes[i], &parent = nodes[node.parent];
        const ColumnPos column = moved(region, node.place);
        SCOPED_TRACE(testing::Message{} << "seed " << seed << " at " << column.x << ','
                                        << column.z);
        ASSERT_GE(node.level, parent.level);
        if (&node == &parent) {
          ASSERT_TRUE(node.kind == Biome::Lake || (outlets[i] > 0 && node.level == kSeaLevel));
        } else if (!node.outlet && node.kind == Biome::River && parent.kind == Biome::River) {
          ASSERT_LE(node.radius, parent.radius);
        } else if (node.outlet && outlets[i] == 0) {
          ASSERT_TRUE(surface.relief().over({column, 1, 1, 1}).front().isWet())
              << "a mouth on land";
        }
      }
    });
    EXPECT_GT(count, 1000U);
  }
}

TEST(Rivers, AreUnbrokenAndNeverRunUphillOnTheGround) {
  for (int seed = 0; seed < 10; ++seed) {
    const Surface surface{Key{}.at(seed)};
    const auto basin = surface.rivers().in({});
    for (const RiverNode& node : basin->nodes()) {
      const RiverNode& parent = basin->nodes()[node.parent];
      std::vector<ColumnPos> downstream;
      for (int step = 0; step <= 16; ++step)
        downstream.push_back(surface.rivers().columnAt(
            {}, glm::mix(node.place, parent.place, static_cast<float>(step) / 16)));
      int above = kWorldHeight;
      for (const Ground& ground : surface.glance(downstream)) {
        SCOPED_TRACE(testing::Message{} << "seed " << seed << " near " << node.place.x << ','
                                        << node.place.y);
        ASSERT_TRUE(ground.isWet());
        ASSERT_LE(ground.fluidTop, above);
        above = ground.fluidTop;
      }
    }
  }
}

TEST(Rivers, LeaveNoWallOfWaterButWaterfalls) {
  for (int seed = 0; seed < 8; ++seed) {
    const Surface surface{Key{}.at(seed, 1)};
    const auto basin = surface.rivers().in({});
    for (const RiverNode& node : basin->nodes()) {
      const Grid grid = widened({moved({}, node.place), 1, 1, 1},
                                13 + std::min(static_cast<int>(node.radius), 16));
      const std::vector<Ground> grounds = surface.over(grid);
      for (int k = 1; k < grid.depth - 1; ++k)
        for (int i = 1; i < grid.width - 1; ++i)
          for (const int step : {-1, 1, -grid.width, grid.width}) {
            const Ground &here = grounds[grid.index(i, k)],
                         &beside = grounds[grid.index(i, k) + step];
            if (!here.isWet() || (here.waterfall && beside.isWet())) continue;
            ASSERT_LE(here.fluidTop, beside.isWet() ? beside.fluidTop + 1 : beside.top())
                << "seed " << seed << " at " << grid.at(i, k).x << ',' << grid.at(i, k).z;
          }
    }
  }
}

/// The only open side that a fluid may have is one that spills on to more of it, straight below.
void expectContained(Area& area, const BlockPos& pos) {
  const auto isOpen = [](Block block) { return !isSolid(block) && !isFluid(block); };
  const Block fluid = area.at(pos);
  ASSERT_FALSE(isOpen(area.at(pos + normalOf(Face::Down))))
      << pos.x << ',' << pos.y << ',' << pos.z;
  for (const Face side : kSideways) {
    BlockPos beside = pos + normalOf(side);
    if (!isOpen(area.at(beside))) continue;
    while (!isOpaque(area.at(beside)) && area.at(beside) != Block::Water) --beside.y;
    ASSERT_TRUE(fluid == Block::Water &&
                (area.at(beside) == fluid || area.at(beside) == Block::Ice))
        << pos.x << ',' << pos.y << ',' << pos.z;
  }
}

TEST(Fluids, AreHeldInByGroundAndCavesAcrossChunkBorders) {
  for (const int seed : {4, 5, 6}) {
    SCOPED_TRACE(seed);
    const Generator generator{Seed{seed}};
    const Layers layers{Seed{seed}};
    std::vector<ColumnPos> places;
    for (const Destination& destination : std::vector<Destination>{
             Biome::Ocean, Biome::River, Biome::Delta, Biome::Lake, Biome::Swamp, Biome::Ashlands,
             Feature::Waterfall, Feature::Cavern})
      places.push_back(columnOf(placeOf(generator, destination)));
    const ColumnPos region = kRegions.cornerOf(columnOf(placeOf(generator, Feature::Volcano)));
    places.push_back(layers.surface.relief().volcanoes().in(region)->value_or(Volcano{}).centre);

    std::map<Block, int> seen;
    for (const auto [x, z] : places) {
      Area area{generator};
      for (const ColumnPos column : columnsOf(widened({{x, z}, 1, 0, 0}, 44)))
        for (BlockPos pos{column.x, 0, column.z}; pos.y < 420 && !HasFailure(); ++pos.y) {
          if (!isFluid(area.at(pos))) continue;
          ++seen[area.at(pos)];
          expectContained(area, pos);
        }
    }
    EXPECT_GT(seen[Block::Water], 10'000);
    EXPECT_GT(seen[Block::Lava], 10'000);
  }
}

TEST(Tunnels, LeadOnFootFromAHillsideToACavernWhoseLowerThirdIsLava) {
  for (int seed = 0; seed < 10; ++seed) {
    SCOPED_TRACE(seed);
    const Generator generator{Seed{seed}};
    const Layers layers{Seed{seed}};
    Area area{generator};
    const BlockPos entrance = placeOf(generator, Feature::Cave);
    const auto warren = layers.tunnels.in(Tunnels::kSquares.cornerOf(columnOf(entrance)));
    const auto nearTunnel = [&](const BlockPos& pos) {
      const glm::vec3 place = pos - BlockPos{warren->corner.x, 0, warren->corner.z};
      return std::ranges::any_of(warren->bores, [&](const Warren::Bore& bore) {
        return glm::distance(place, bore.centre) <
               (bore.role == Warren::Bore::Role::Mouth ? 14.F : 7.F);
      });
    };
    const BlockSet reached = walkFrom(
        entrance, [&](const BlockPos& pos) { return area.at(pos); }, nearTunnel);
    EXPECT_TRUE(std::ranges::any_of(reached, [&](const std::array<int, 3>& pos) {
      return glm::distance(glm::vec3{pos[0], pos[1], pos[2]}, glm::vec3{warren->landing}) < 4;
    }));

    int lava = 0, air = 0;
    for (const auto [x, z] : columnsOf(widened({warren->cavern, 1, 0, 0}, 6)))
      for (int y = 0; y < 50; ++y) {
        lava += area.at({x, y, z}) == Block::Lava ? 1 : 0;
        air += area.at({x, y, z}) == Block::Air ? 1 : 0;
      }
    EXPECT_NEAR(1.0 * lava / (lava + air), 1.0 / 3, 0.07);
  }
}

TEST(Watchtower, CanBeClimbedFromItsDoorToItsDeck) {
  for (int variant = 0; variant < 12; ++variant) {
    Sculpture tower{9, 60};
    for (const auto& [pos, block] : buildWatchtower(Key{}.at(variant), {}).placements())
      tower.set(pos, block);
    const BlockSet reached = walkFrom(
        {0, 0, 6}, [&](const BlockPos& pos) { return tower.at(pos); },
        [](const BlockPos&) { return true; });
    EXPECT_TRUE(std::ranges::any_of(reached, [](const std::array<int, 3>& pos) {
      return pos[0] == 5 && pos[1] > 22;
    })) << variant;
  }
}

}  // namespace
}  // namespace farfell
