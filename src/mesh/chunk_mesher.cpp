#include "mesh/chunk_mesher.h"

#include "core/hash.h"
#include "mesh/cave_openings.h"
#include "mesh/merge_faces.h"
#include "mesh/smooth_light.h"

namespace farfell {
namespace {

template <Form Wanted>
bool hasForm(Block block) {
  return formOf(block) == Wanted;
}

/// All that decides whether two faces can be one quad.
struct FaceLook {
  Block block = Block::Air;
  std::array<Shade, 4> shades{};
  bool riser = false;

  bool operator==(const FaceLook&) const = default;
};

/// Faces that are exposed on each side, by Face.
using Exposed = std::array<SectionBits, kFaces.size()>;

Exposed exposedFaces(const SectionBits& blocks, const PaddedBits& hiders) {
  Exposed exposed;
  for (const Face face : kFaces) exposed[indexOf(face)] = without(blocks, hiders.beyond(face));
  return exposed;
}

/// By Tint, then by corner of the chunk.
using CornerColours = std::array<std::array<glm::vec3, 4>, static_cast<int>(Tint::Water) + 1>;

class ChunkMesher {
 public:
  ChunkMesher(const Neighbourhood& blocks, const LightField& light, MeshOptions options)
      : options_(options),
        blocks_(blocks),
        light_(light),
        opaque_(blocks.where(isOpaque)),
        leaves_(blocks.where(hasForm<Form::Leaves>)),
        water_(blocks.where(hasForm<Form::Water>)),
        smooth_(light, opaque_, leaves_) {}

  BlockMesh run() {
    BlockMesh mesh;
    blended_.level = hasOnlyLevelWater();
    for (const Section& section : blocks_.centre().sections()) {
      section_ = &section;
      mesh.caves.push_back(meshSection());
      mesh.caves.back().walls = cave_.finish(mesh);
      baseY_ += kSectionHeight;
    }
    mesh.outdoors.push_back(outdoors_.finish(mesh));
    mesh.blended.push_back(std::move(blended_));
    mesh.quads.shrink_to_fit();
    mesh.clusters.shrink_to_fit();
    return mesh;
  }

 private:
  Cave meshSection() {
    // Nobody is ever below the world, so its underside is hidden.
    const PaddedBits opaque{
        [&](int y, int z) { return baseY_ + y < 0 ? ~WideRow{0} : opaque_.row(baseY_ + y, z); }};
    const PaddedBits sunlit{[&](int y, int z) { return light_.sunlit(baseY_ + y, z); }};
    const PaddedBits dark{[&](int y, int z) { return ~(opaque.row(y, z) | sunlit.row(y, z)); }};
    smooth_.beginSection(baseY_);

    if (section_->contains(isOpaque)) addCubes(exposedFaces(opaque.own(), opaque), &opaque);
    if (section_->contains(hasForm<Form::Leaves>)) addLeaves(opaque);
    if (section_->contains(hasForm<Form::Water>)) addWater();
    if (section_->contains(hasForm<Form::Glass>)) addGlass(opaque);
    if (section_->contains(isPlant)) addPlants();
    return findOpenings(dark, sunlit, baseY_);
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
        FaceLook look{section_->at(pos.x, pos.y, pos.z), smooth_.corners(pos, face), riser};
        if (options_.wavy && face == Face::Up && water_.anyNear(baseY_))
          markShore(look, inChunk(pos));
        return look;
      };
      const auto emit = [&](const BlockBox& box, const FaceLook& look) {
        QuadSketch sketch = sketchOf(box, face, look);
        if (batch == Batch::Core) sketch.layer = filledLayerOf(look.block, face);
        partAt(box.min + normalOf(face))
            .add(batch.value_or(batchOf(look.block)), face, sketch.pack());
      };
      mergeFaces(exposed[indexOf(face)], face, lookAt, emit);
    }
  }

  /// A crown is a skin with holes over a solid core. The faces between would be drawn many deep.
  void addLeaves(const PaddedBits& opaque) {
    const PaddedBits leaves{leaves_, baseY_};
    const PaddedBits hiders{[&](int y, int z) { return opaque.row(y, z) | leaves.row(y, z); }};
    addCubes(exposedFaces(leaves.own(), hiders));
    if (!options_.cores) return;

    const auto filled = [&](int y, int z) { return opaque_.row(y, z) | leaves_.row(y, z); };
    const PaddedBits core{[&](int y, int z) {
      const WideRow row = hiders.row(y, z);
      if (leaves.row(y, z) == 0) return opaque.row(y, z);
      const int at = baseY_ + y;
      return opaque.row(y, z) | (row & row << 1 & row >> 1 & filled(at, z - 1) & filled(at, z + 1) &
                                 filled(at - 1, z) & filled(at + 1, z));
    }};
    addCubes(exposedFaces(both(core.own(), leaves.own()), core), nullptr, Batch::Core);
  }

  Exposed exposedWater(int baseY) const {
    const PaddedBits hiders{[&](int y, int z) {
      return baseY + y < 0 ? ~WideRow{0} : opaque_.row(baseY + y, z) | water_.row(baseY + y, z);
    }};
    return exposedFaces(PaddedBits{water_, baseY}.own(), hiders);
  }

  bool hasOnlyLevelWater() const {
    int baseY = 0;
    for (const Section& section : blocks_.centre().sections()) {
      if (section.contains(hasForm<Form::Glass>)) return false;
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
        FaceLook look{Block::Water, smooth_.corners(pos, face)};
        for (int n = 0; n < 4; ++n) {
          const BlockPos corner = inChunk(pos) + BlockPos{n & 1, 0, n >> 1};
          look.shades[n] = withOcclusion(look.shades[n], face == Face::Up ? depthAt(corner) : 1);
        }
        if (options_.wavy && face == Face::Up) markShore(look, inChunk(pos));
        return look;
      };
      const auto emit = [&](const BlockBox& box, const FaceLook& look) {
        QuadSketch sketch = sketchOf(box, face, look);
        dipWater(sketch, inChunk(box.min), face);
        addBlended(sketch);
      };
      if (blended_.level && !options_.wavy) {
        mergeFaces(exposed[indexOf(face)], face, lookAt, emit);
      } else {
        forEachMember(exposed[indexOf(face)], [&](BlockPos pos) { emit({pos, pos}, lookAt(pos)); });
      }
    }
  }

  /// Marks the corners of a top face at which open water and an opaque block lie side by side.
  void markShore(FaceLook& look, const BlockPos& pos) const {
    for (int n = 0; n < 4; ++n) {
      const WideRow pair = WideRow{3} << (pos.x + (n & 1) + kMargin - 1);
      WideRow surface = 0;
      WideRow land = 0;
      for (const int z : {pos.z + (n >> 1) - 1, pos.z + (n >> 1)}) {
        surface |= water_.row(pos.y, z) & ~water_.row(pos.y + 1, z);
        land |= opaque_.row(pos.y, z);
      }
      look.shades[n] = withShore(look.shades[n], (surface & pair) != 0 && (land & pair) != 0);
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

  /// Lowers the edges that lie on the water's own surface, or on that of the water it falls into.
  void dipWater(QuadSketch& sketch, const BlockPos& pos, Face face) const {
    if (face == Face::Down) return;
    const BlockPos up = normalOf(Face::Up);
    const bool surface = dipsBeneath(blocks_.at(pos + up));
    const bool falls = face == Face::Up || water_.has(pos + normalOf(face) - up);
    for (int n = 0; n < 4; ++n)
      if ((n & 2) != 0 ? surface : falls) sketch.corners[n].y -= kWaterDip;
  }

  void addGlass(const PaddedBits& opaque) {
    const Exposed exposed = exposedFaces(section_->where(hasForm<Form::Glass>), opaque);
    prepare(exposed);
    for (const Face face : kFaces) {
      forEachMember(exposed[indexOf(face)], [&](const BlockPos& pos) {
        const Block block = section_->at(pos.x, pos.y, pos.z);
        if (blocks_.at(inChunk(pos) + normalOf(face)) == block) return;
        addBlended(sketchOf({pos, pos}, face, {block, smooth_.corners(pos, face)}));
      });
    }
  }

  void addBlended(const QuadSketch& sketch) {
    blended_.bounds.add(blended_.quads.emplace_back(sketch.pack()));
  }

  void addPlants() {
    forEachMember(section_->where(isPlant), [&](const BlockPos& pos) {
      smooth_.prepareRow(pos.y, pos.z);
      FaceLook look{section_->at(pos.x, pos.y, pos.z)};
      look.shades.fill(smooth_.inside(pos));
      QuadSketch sketch = sketchOf({pos, pos}, Face::Up, look);
      const auto add = [&] { partAt(pos).add(Batch::Plants, Face::Up, sketch.pack()); };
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
    QuadSketch sketch{.shades = look.shades,
                      .layer = layerOf(look.block, pictureFor(look.block, face, look.riser)),
                      .riser = look.riser};
    sketch.placeOn(face, inChunk(box.min) * kSixteenths, (inChunk(box.max) + 1) * kSixteenths);
    if (isPaint(look.block))
      sketch.tints.fill(colourOfPaint(look.block));
    else if (const Tint tint = typeOf(look.block).tint; tint != Tint::None)
      for (int n = 0; n < 4; ++n) sketch.tints[n] = tintAt(tint, sketch.corners[n]);
    return sketch;
  }

  Rgb tintAt(Tint tint, const glm::ivec3& point) const {
    const auto& corners = cornerTints_[static_cast<int>(tint)];
    const glm::vec3 share = glm::vec3{point} * (1.F / (kChunkWidth * kSixteenths));
    return Rgb::of(glm::mix(glm::mix(corners[0], corners[1], share.x),
                            glm::mix(corners[2], corners[3], share.x), share.z));
  }

  CornerColours cornerTints() const {
    CornerColours colours;
    for (std::size_t tint = 0; tint < colours.size(); ++tint)
      for (int n = 0; n < 4; ++n)
        colours[tint][n] = blocks_.centre().tints()[n].of(static_cast<Tint>(tint));
    return colours;
  }

  /// The part for what is seen from this open block.
  PartBuilder& partAt(const BlockPos& pos) {
    const bool sunlit = (light_.sunlit(baseY_ + pos.y, pos.z) >> (pos.x + kMargin) & 1) != 0;
    return sunlit ? outdoors_ : cave_;
  }

  BlockPos inChunk(const BlockPos& pos) const { return {pos.x, pos.y + baseY_, pos.z}; }

  const MeshOptions options_;
  const Neighbourhood& blocks_;
  const LightField& light_;
  const WideBits opaque_;
  const WideBits leaves_;
  const WideBits water_;
  const CornerColours cornerTints_ = cornerTints();
  SmoothLight smooth_;

  const Section* section_ = nullptr;
  int baseY_ = 0;
  PartBuilder outdoors_;
  PartBuilder cave_;
  BlendedQuads blended_;
};

}  // namespace

BlockMesh meshChunk(const Neighbourhood& blocks, const LightField& light, MeshOptions options) {
  return std::make_unique<ChunkMesher>(blocks, light, options)->run();
}

}  // namespace farfell
