#include "mesh/chunk_mesher.h"

#include "core/hash.h"
#include "mesh/cave_openings.h"
#include "mesh/fluid_surface.h"
#include "mesh/merge_faces.h"
#include "mesh/shape_mesher.h"

namespace farfell {
namespace {

bool isThinWater(Block block) { return isWater(block) && isThin(block); }

/// All that decides whether two faces can be one quad.
struct FaceLook {
  Block block = Block::Air;
  std::array<Shade, 4> shades{};
  bool riser = false;

  bool operator==(const FaceLook&) const = default;
};

/// Faces that are exposed on each side, by Face.
using Exposed = std::array<SectionBits, kFaces.size()>;

class ChunkMesher {
 public:
  ChunkMesher(const Neighbourhood& blocks, const LightField& light, MeshOptions options)
      : options_(options), survey_(blocks, light), quads_(light) {}

  BlockMesh run() {
    level_ = hasOnlyLevelWater();
    for (const Section& section : blocks_.centre().sections()) {
      section_ = &section;
      quads_.endSection(meshSection());
      baseY_ += kSectionHeight;
    }
    return quads_.finish(level_);
  }

 private:
  Cave meshSection() {
    // Nobody is ever below the world, so its underside is hidden.
    const PaddedBits opaque{
        [&](int y, int z) { return baseY_ + y < 0 ? ~WideRow{0} : opaque_.row(baseY_ + y, z); }};
    const PaddedBits sunlit{[&](int y, int z) { return light_.sunlit(baseY_ + y, z); }};
    const PaddedBits dark{[&](int y, int z) { return ~(opaque.row(y, z) | sunlit.row(y, z)); }};
    smooth_.beginSection(baseY_);
    partitioned_ = light_.partitions.anyNear(baseY_ - 1) || light_.partitions.anyNear(baseY_) ||
                   light_.partitions.anyNear(baseY_ + kSectionHeight);

    if (section_->contains(isOpaque)) addCubes(exposedFaces(opaque.own(), opaque, baseY_), &opaque);
    if (section_->contains(hasForm<Form::Leaves>)) addLeaves(opaque);
    if (section_->contains(hasForm<Form::Water>)) addWater();
    if (section_->contains(hasForm<Form::Glass>)) addGlass(opaque);
    if (section_->contains(isPlant)) addPlants();
    if (section_->contains(isModelled))
      forEachMember(section_->where(isModelled),
                    [&](const BlockPos& pos) { shapes_.add(inChunk(pos)); });
    addThinLava();
    return findOpenings(dark, sunlit, baseY_);
  }

  Exposed exposedFaces(const SectionBits& blocks, const PaddedBits& hiders, int baseY) const {
    Exposed exposed;
    for (const Face face : kFaces) {
      exposed[indexOf(face)] = without(blocks, hiders.beyond(face));
      if (const WideBits& closed = light_.partitions.closing(face); closed.anyNear(baseY))
        exposed[indexOf(face)] = without(exposed[indexOf(face)], PaddedBits{closed, baseY}.own());
    }
    return exposed;
  }

  /// Readies the light around these faces, and says whether there are any.
  bool prepare(const Exposed& exposed) {
    SectionBits any{};
    for (const SectionBits& faces : exposed) any = either(any, faces);
    for (int r = 0; r < kSectionRows; ++r)
      if (any[r] != 0) smooth_.prepareRow(r / kChunkWidth, r % kChunkWidth);
    return any != SectionBits{};
  }

  void addCubes(const Exposed& exposed, const PaddedBits* ground = nullptr,
                std::optional<Batch> batch = {}) {
    if (!prepare(exposed)) return;
    for (const Face face : kFaces) {
      const SectionBits risers = ground != nullptr && axisOf(face) != 1
                                     ? both(exposed[indexOf(Face::Up)],
                                            ground->shifted(normalOf(face) + normalOf(Face::Down)))
                                     : SectionBits{};
      const auto lookAt = [&](const BlockPos& pos) {
        const bool riser = (risers[rowIndex(pos.y, pos.z)] >> pos.x & 1) != 0;
        FaceLook look{section_->at(pos.x, pos.y, pos.z), cornersOf(pos, face), riser};
        if (options_.wavy && face == Face::Up && water_.anyNear(baseY_))
          survey_.markShore(look.shades, inChunk(pos));
        return look;
      };
      const auto emit = [&](const BlockBox& box, const FaceLook& look) {
        QuadSketch sketch = sketchOf(box, face, look);
        if (batch == Batch::Core) sketch.layer = filledLayerOf(look.block, face);
        quads_.add(batch.value_or(batchOf(look.block)), face, sketch.pack(),
                   inChunk(box.min) + normalOf(face));
      };
      mergeFaces(exposed[indexOf(face)], face, lookAt, emit);
    }
  }

  /// A crown is a skin with holes over a solid core. The faces between would be drawn many deep.
  void addLeaves(const PaddedBits& opaque) {
    const PaddedBits leaves{leaves_, baseY_};
    const PaddedBits hiders{[&](int y, int z) { return opaque.row(y, z) | leaves.row(y, z); }};
    addCubes(exposedFaces(leaves.own(), hiders, baseY_));
    if (!options_.cores) return;

    const auto filled = [&](int y, int z) { return opaque_.row(y, z) | leaves_.row(y, z); };
    const PaddedBits core{[&](int y, int z) {
      const WideRow row = hiders.row(y, z);
      if (leaves.row(y, z) == 0) return opaque.row(y, z);
      const int at = baseY_ + y;
      return opaque.row(y, z) | (row & row << 1 & row >> 1 & filled(at, z - 1) & filled(at, z + 1) &
                                 filled(at - 1, z) & filled(at + 1, z));
    }};
    addCubes(exposedFaces(both(core.own(), leaves.own()), core, baseY_), nullptr, Batch::Core);
  }

  Exposed exposedWater(int baseY) const {
    const PaddedBits hiders{[&](int y, int z) {
      return baseY + y < 0 ? ~WideRow{0} : opaque_.row(baseY + y, z) | water_.row(baseY + y, z);
    }};
    const PaddedBits water{water_, baseY};
    Exposed exposed = exposedFaces(water.own(), hiders, baseY);
    // A surface that stops short of what is above it shows.
    const SectionBits thin = blocks_.centre().sections()[baseY / kSectionHeight].where(isThin);
    const SectionBits dipped = either(thin, without(water.own(), hiders.beyond(Face::Up)));
    exposed[indexOf(Face::Up)] = without(both(dipped, water.own()), water.beyond(Face::Up));
    return exposed;
  }

  bool hasOnlyLevelWater() const {
    int baseY = 0;
    for (const Section& section : blocks_.centre().sections()) {
      if (section.contains(isGlass) || section.contains(isThinWater)) return false;
      if (section.contains(hasForm<Form::Water>)) {
        const Exposed exposed = exposedWater(baseY);
        for (const Face face : kFaces)
          if (axisOf(face) != 1 && exposed[indexOf(face)] != SectionBits{}) return false;
      }
      baseY += kSectionHeight;
    }
    return true;
  }

  void addWater() {
    const Exposed exposed = exposedWater(baseY_);
    if (!prepare(exposed)) return;
    for (const Face face : kFaces) {
      const auto lookAt = [&](const BlockPos& pos) {
        FaceLook look{Block::Water, cornersOf(pos, face)};
        for (int n = 0; n < 4; ++n) {
          const BlockPos corner = inChunk(pos) + BlockPos{n & 1, 0, n >> 1};
          look.shades[n] = withOcclusion(look.shades[n], face == Face::Up ? depthAt(corner) : 1);
        }
        if (options_.wavy && face == Face::Up) survey_.markShore(look.shades, inChunk(pos));
        return look;
      };
      const auto emit = [&](const BlockBox& box, const FaceLook& look) {
        QuadSketch sketch = sketchOf(box, face, look);
        lowerToSurface(sketch, blocks_, inChunk(box.min));
        quads_.addBlended(sketch.pack());
      };
      if (level_ && !options_.wavy) {
        mergeFaces(exposed[indexOf(face)], face, lookAt, emit);
      } else {
        forEachMember(exposed[indexOf(face)], [&](BlockPos pos) { emit({pos, pos}, lookAt(pos)); });
      }
    }
  }

  /// How many of kDepthSteps all four columns around the north-west edge of a block reach.
  std::uint32_t depthAt(const BlockPos& corner) const {
    const WideRow pair = WideRow{3} << (corner.x + kMargin - 1);
    std::uint32_t steps = 0;
    for (const int depth : kDepthSteps) {
      const int y = corner.y + 1 - depth;
      if ((water_.row(y, corner.z - 1) & water_.row(y, corner.z) & pair) != pair) break;
      ++steps;
    }
    return steps;
  }

  void addThinLava() {
    const auto isThinLava = [](Block block) {
      return formOf(block) == Form::Lava && isThin(block);
    };
    if (!section_->contains(isThinLava)) return;
    forEachMember(section_->where(isThinLava), [&](const BlockPos& local) {
      const BlockPos pos = inChunk(local);
      for (const Face face : kFaces) {
        const Block next = blocks_.at(pos + normalOf(face));
        if (face == Face::Up ? formOf(next) == Form::Lava : isOpaque(next)) continue;
        QuadSketch sketch =
            sketchOf({local, local}, face, {Block::Lava, smooth_.across(pos, face)});
        lowerToSurface(sketch, blocks_, pos);
        quads_.add(Batch::Spills, Face::Up, sketch.pack(), pos);
      }
    });
  }

  void addGlass(const PaddedBits& opaque) {
    const Exposed exposed = exposedFaces(section_->where(hasForm<Form::Glass>), opaque, baseY_);
    prepare(exposed);
    for (const Face face : kFaces) {
      forEachMember(exposed[indexOf(face)], [&](const BlockPos& pos) {
        const Block block = section_->at(pos.x, pos.y, pos.z);
        if (blocks_.at(inChunk(pos) + normalOf(face)) == block) return;
        quads_.addBlended(sketchOf({pos, pos}, face, {block, cornersOf(pos, face)}).pack());
      });
    }
  }

  void addPlants() {
    forEachMember(section_->where(isPlant), [&](const BlockPos& pos) {
      smooth_.prepareRow(pos.y, pos.z);
      FaceLook look{section_->at(pos.x, pos.y, pos.z)};
      look.shades.fill(smooth_.inside(pos));
      QuadSketch sketch = sketchOf({pos, pos}, Face::Up, look);
      const auto add = [&] { quads_.add(Batch::Plants, Face::Up, sketch.pack(), inChunk(pos)); };
      const auto chance = static_cast<int>(hashOf(0, pos.x, pos.z) & 0xffff);

      if (formOf(look.block) == Form::Pad) {
        for (glm::ivec3& corner : sketch.corners) corner.y = inChunk(pos).y * kSixteenths;
        sketch.turns = chance & 3;
        return add();
      }
      // Standing off centre by up to two sixteenths hides the grid.
      constexpr int kSpan = 12;
      const glm::ivec3 low = inChunk(pos) * kSixteenths + glm::ivec3{chance % 5, 0, chance / 5 % 5};
      sketch.facing = QuadSketch::kCrossed;
      for (const int flip : {0, 1}) {
        for (int n = 0; n < 4; ++n) {
          const int along = n & 1;
          sketch.corners[n] =
              low + glm::ivec3{along * kSpan, (n >> 1) * kSixteenths, (along ^ flip) * kSpan};
        }
        add();
      }
    });
  }

  QuadSketch sketchOf(const BlockBox& box, Face face, const FaceLook& look) const {
    QuadSketch sketch =
        survey_.sketch(look.block, face, spaceOf({inChunk(box.min), inChunk(box.max)}), look.riser);
    sketch.shades = look.shades;
    return sketch;
  }

  Shades cornersOf(const BlockPos& pos, Face face) {
    return partitioned_ ? smooth_.across(inChunk(pos) + normalOf(face), face)
                        : smooth_.corners(pos, face);
  }

  BlockPos inChunk(const BlockPos& pos) const { return {pos.x, pos.y + baseY_, pos.z}; }

  const MeshOptions options_;
  ChunkSurvey survey_;
  ChunkQuads quads_;
  ShapeMesher shapes_{survey_, quads_};
  const Neighbourhood& blocks_ = survey_.blocks;
  const LightField& light_ = survey_.light;
  const WideBits& opaque_ = survey_.opaque;
  const WideBits& leaves_ = survey_.leaves;
  const WideBits& water_ = survey_.water;
  SmoothLight& smooth_ = survey_.smooth;

  const Section* section_ = nullptr;
  int baseY_ = 0;
  bool level_ = true;
  bool partitioned_ = false;
};

}  // namespace

BlockMesh meshChunk(const Neighbourhood& blocks, const LightField& light, MeshOptions options) {
  return std::make_unique<ChunkMesher>(blocks, light, options)->run();
}

}  // namespace farfell
