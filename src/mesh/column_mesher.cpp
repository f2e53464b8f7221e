#include "mesh/column_mesher.h"

#include <utility>

#include <glm/geometric.hpp>

#include "mesh/merge_faces.h"
#include "mesh/part_builder.h"

namespace farfell {
namespace {

constexpr int kSkirtDepth = 20;
constexpr int kPatch = kLongestQuad;
/// Opaque water hides what is deeper, so the sea floor is drawn flat from there on.
constexpr int kDeepestFloor = kDepthSteps.back() + 2;
/// The sky light that chunks typically have beneath a crown.
constexpr int kShadeLight = 11;

/// A cell's face: one side of the box between two heights.
struct Slab {
  Block block = Block::Air;
  int bottom = 0;
  int top = 0;
  std::array<Shade, 4> shades{};
  bool riser = false;

  bool operator==(const Slab&) const = default;
};

Shade daylight(int level, int occlusion = 0) { return shadeOf(level, 1, occlusion); }

Slab slab(Block block, int bottom, int top, Shade lower, Shade upper) {
  return top > bottom ? Slab{block, bottom, top, {lower, lower, upper, upper}} : Slab{};
}
Slab lid(Block block, int y, Shade shade) { return {block, y, y, {shade, shade, shade, shade}}; }

bool hasWater(const SurfaceColumn& column) { return formOf(column.fluid) == Form::Water; }
bool hasOpaqueFluid(const SurfaceColumn& column) { return isOpaque(column.fluid); }

bool covered(const SurfaceColumn& column) { return column.cover != Block::Air; }

int floorOf(const SurfaceColumn& column) {
  if (hasOpaqueFluid(column)) return column.fluidTop;
  const int ground = static_cast<int>(column.ground);
  return hasWater(column) ? std::max(ground, column.fluidTop - kDeepestFloor) : ground;
}
int depthOf(const SurfaceColumn& column) {
  return hasWater(column) ? column.fluidTop - floorOf(column) : 0;
}
Block floorBlockOf(const SurfaceColumn& column) {
  return hasOpaqueFluid(column) ? column.fluid : column.top;
}
int lightOver(const SurfaceColumn& column) {
  return (column.cover == Block::Air ? kMaxLight : kShadeLight) - depthOf(column) / 2;
}

class ColumnMesher {
 public:
  explicit ColumnMesher(const SurfaceTile& tile)
      : tile_(tile), half_(tile.cells() / 2), unit_(kChunkWidth * kSixteenths / tile.cells()) {}

  /// Calls `addPatch` for each patch of kPatch² cells.
  BlockMesh run(void (ColumnMesher::*addPatch)()) {
    BlockMesh mesh;
    for (int quarter = 0; quarter < 4; ++quarter) {
      for (int k = 0; k < half_; k += kPatch) {
        for (int i = 0; i < half_; i += kPatch) {
          patch_ = {(quarter & 1) * half_ + i, 0, (quarter >> 1) * half_ + k};
          (this->*addPatch)();
        }
      }
      mesh.outdoors.push_back(part_.finish(mesh).front());
      mesh.blended.push_back(std::exchange(blended_, {}));
    }
    return mesh;
  }

  void addEverything() {
    addGround();
    addWater();
    addStanding();
  }

  void addStanding() {
    addCover();
    addStems();
  }

 private:
  void addGround() {
    addSlabs(Face::Up, [&](const BlockPos& cell) {
      return lid(floorBlockOf(at(cell)), floorOf(at(cell)),
                 daylight(lightOver(at(cell)) | slopeAt(cell)));
    });
    for (const Face face : kSides) {
      addSlabs(face, [&](const BlockPos& cell) {
        const SurfaceColumn& beside = at(cell + normalOf(face));
        const int light = lightOver(beside) | slopeAt(cell);
        Slab side = slab(at(cell).cliff, floorOf(beside), floorOf(at(cell)), daylight(light, 2),
                         daylight(light));
        // A gentle slope is a flight of single steps, each of which shows the top block.
        side.riser = side.block != Block::Air && side.top - side.bottom <= tile_.grid.stride + 1;
        if (side.riser) side.block = floorBlockOf(at(cell));
        return side;
      });
      addSkirt(face);
    }
  }

  /// Far tiles have no lamps. Where the ground is steep, red and green carry the X and Z of its
  /// normal instead, and blue is 1; or its two sets of walls would make stripes.
  int slopeAt(const BlockPos& cell) const {
    const auto drop = [&](Face face) {
      return at(cell - normalOf(face)).ground - at(cell + normalOf(face)).ground;
    };
    const glm::vec3 normal =
        glm::normalize(glm::vec3{drop(Face::East), 2 * tile_.grid.stride, drop(Face::South)});
    if (normal.y > 0.8F) return 0;
    const glm::ivec3 level = glm::ivec3{normal * 7.F + 7.5F};
    return (level.x | level.z << kLightSumBits | 1 << 2 * kLightSumBits) << kLightSumBits;
  }

  void addSkirt(Face face) {
    const auto topOf = [&](const BlockPos& cell) {
      return std::min(floorOf(at(cell)), floorOf(at(cell + normalOf(face))));
    };
    int hem = kWorldHeight;
    patchBox().forEach([&](const BlockPos& cell) {
      if (isAtEdge(cell, face)) hem = std::min(hem, topOf(cell) - kSkirtDepth);
    });
    addSlabs(
        face,
        [&](const BlockPos& cell) {
          if (!isAtEdge(cell, face)) return Slab{};
          const Shade shade = daylight(lightOver(at(cell)), 1);
          Slab skirt = slab(floorBlockOf(at(cell)), hem, topOf(cell), shade, shade);
          skirt.riser = true;
          return skirt;
        },
        Batch::Skirt);
    addQuad(face, slab(Block::Deepslate, 0, hem, daylight(0), daylight(0)), patch_ * unit_,
            (patch_ + kPatch) * unit_, Batch::Footing);
  }

  void addWater() {
    addSlabs(Face::Up, [&](const BlockPos& cell) {
      if (!hasWater(at(cell))) return Slab{};
      Slab surface = lid(at(cell).fluid, at(cell).fluidTop, {});
      for (int n = 0; n < 4; ++n) {
        const BlockPos corner = cell + BlockPos{n & 1, 0, n >> 1};
        int depth = kDeepestFloor;
        for (int m = 0; m < 4; ++m)
          depth = std::min(depth, depthOf(at(corner - BlockPos{m & 1, 0, m >> 1})));
        const auto steps = std::ranges::upper_bound(kDepthSteps, depth) - kDepthSteps.begin();
        surface.shades[n] = daylight(kMaxLight, static_cast<int>(steps));
      }
      return surface;
    });
    for (const Face face : kSides) {  // Falls and rapids.
      addSlabs(face, [&](const BlockPos& cell) {
        if (!hasWater(at(cell))) return Slab{};
        const SurfaceColumn& beside = at(cell + normalOf(face));
        const int bottom = std::max(floorOf(beside) + depthOf(beside), floorOf(at(cell)));
        return slab(at(cell).fluid, bottom, at(cell).fluidTop, daylight(kMaxLight),
                    daylight(kMaxLight));
      });
    }
  }

  void addCover() {
    bool any = false;
    patchBox().forEach([&](const BlockPos& cell) { any = any || covered(at(cell)); });
    if (!any) return;

    const auto ifCovered = [&](auto slabOf) {
      return [=, this](const BlockPos& cell) { return covered(at(cell)) ? slabOf(cell) : Slab{}; };
    };
    addSlabs(Face::Up, ifCovered([&](const BlockPos& cell) {
               return lid(at(cell).cover, at(cell).coverTop, daylight(kMaxLight));
             }));
    addSlabs(Face::Down, ifCovered([&](const BlockPos& cell) {
               if (at(cell).coverBottom <= floorOf(at(cell))) return Slab{};
               return lid(at(cell).cover, at(cell).coverBottom, daylight(kShadeLight, 1));
             }));
    for (const Face face : kSides) {
      // The neighbour's cover can hide the middle of a side, and leave some above and some below.
      const auto hidden = [&](const BlockPos& cell) {
        const SurfaceColumn& beside = at(cell + normalOf(face));
        const bool hides = covered(beside) && !isAtEdge(cell, face);
        return hides ? std::pair<int, int>{beside.coverBottom, beside.coverTop} : std::pair{0, 0};
      };
      addSlabs(face, ifCovered([&](const BlockPos& cell) {
                 const SurfaceColumn& own = at(cell);
                 const int bottom = std::max<int>(own.coverBottom, hidden(cell).second);
                 return slab(own.cover, bottom, own.coverTop, daylight(kMaxLight - 1, 1),
                             daylight(kMaxLight));
               }));
      addSlabs(face, ifCovered([&](const BlockPos& cell) {
                 const SurfaceColumn& own = at(cell);
                 const int top = std::min<int>(own.coverTop, hidden(cell).first);
                 return slab(own.cover, own.coverBottom, top, daylight(kShadeLight),
                             daylight(kShadeLight, 1));
               }));
    }
  }

  void addStems() {
    const int width = unit_ / tile_.grid.stride;
    if (width == 0) return;
    patchBox().forEach([&](const BlockPos& cell) {
      const SurfaceColumn& column = at(cell);
      if (column.stem == Block::Air || column.cover == Block::Air) return;
      const Slab trunk = slab(column.stem, floorOf(column), column.coverBottom,
                              daylight(kShadeLight, 1), daylight(kShadeLight));
      const glm::ivec3 low = cell * unit_ + (unit_ - width) / 2;
      for (const Face face : kSides) addQuad(face, trunk, low, low + width);
    });
  }

  void addSlabs(Face face, auto&& slabAt, std::optional<Batch> batch = {}) {
    std::array<Slab, kPatch * kPatch> slabs;
    const auto lookAt = [&](const BlockPos& pos) -> Slab& { return slabs[pos.z * kPatch + pos.x]; };
    SectionBits faces{};
    patchBox().forEach([&](const BlockPos& cell) {
      const BlockPos pos = cell - patch_;
      if ((lookAt(pos) = slabAt(cell)).block != Block::Air) faces[pos.z] |= RowBits{1} << pos.x;
    });
    mergeFaces(faces, face, lookAt, [&](const BlockBox& box, const Slab& merged) {
      addQuad(face, merged, (patch_ + box.min) * unit_, (patch_ + box.max + 1) * unit_, batch);
    });
  }

  /// The slab gives the heights, and `low` and `high` the rest of the box.
  void addQuad(Face face, const Slab& slab, glm::ivec3 low, glm::ivec3 high,
               std::optional<Batch> batch = {}) {
    if (slab.block == Block::Air) return;
    const bool water = formOf(slab.block) == Form::Water;
    low.y = slab.bottom * kSixteenths - (water ? kWaterDip : 0);
    high.y = slab.top * kSixteenths - (water ? kWaterDip : 0);
    QuadSketch sketch{.shades = slab.shades,
                      .layer = filledLayerOf(slab.block, pictureFor(slab.block, face, slab.riser)),
                      .riser = slab.riser};
    sketch.placeOn(face, glm::max(low, 0), glm::max(high, 0));
    if (typeOf(slab.block).tint != Tint::None)
      for (int n = 0; n < 4; ++n)
        sketch.tints[n] = narrowed(Rgb::of(at(sketch.corners[n] / unit_).tints.of(slab.block)));

    if (water && face == Face::Up)
      return blended_.bounds.add(blended_.quads.emplace_back(sketch.pack()));
    const bool lustrous = batchOf(slab.block) == Batch::Lustrous;
    part_.add(batch.value_or(lustrous ? Batch::Lustrous : Batch::Matte), face, sketch.pack());
  }

  /// Whether this side of a cell is on the edge of its quarter.
  bool isAtEdge(const BlockPos& cell, Face face) const {
    return cell[axisOf(face)] % half_ == (isPositive(face) ? half_ - 1 : 0);
  }
  BlockBox patchBox() const { return {patch_, patch_ + BlockPos{kPatch - 1, 0, kPatch - 1}}; }
  const SurfaceColumn& at(const BlockPos& cell) const { return tile_.at(cell.x, cell.z); }

  const SurfaceTile& tile_;
  const int half_;
  const int unit_;  ///< The width of a cell in vertex units.
  BlockPos patch_{0};
  PartBuilder part_;
  BlendedQuads blended_;
};

}  // namespace

BlockMesh meshColumns(const SurfaceTile& tile) {
  return ColumnMesher{tile}.run(&ColumnMesher::addEverything);
}

BlockMesh meshStanding(const SurfaceTile& tile) {
  return ColumnMesher{tile}.run(&ColumnMesher::addStanding);
}

}  // namespace farfell
