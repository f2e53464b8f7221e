#include "mesh/fluid_mesher.h"

#include <optional>

#include "mesh/exposure.h"

namespace farfell {
namespace {

constexpr BlockPos kUp{0, 1, 0};

int brimOf(Form fluid) { return fluid == Form::Water ? kSixteenths - kWaterDip : kSixteenths; }

/// The height of a cell's fluid where that is flat, which thin fluid is only beneath more of it.
std::optional<int> flatHeight(Block block, Block above) {
  if (formOf(above) == formOf(block)) return kSixteenths;
  if (isThin(block)) return std::nullopt;
  return dipsBeneath(above) ? brimOf(formOf(block)) : kSixteenths;
}

/// The height of a fluid's surface at the north-west edge of a cell, in sixteenths above the cell's
/// floor. It depends only on the four cells around that edge, so all of them agree on it.
int surfaceAt(const Neighbourhood& blocks, const BlockPos& edge, Form fluid) {
  constexpr int kSteps = Pose::kThinnest + 1;
  std::optional<int> flat;
  int steps = 0;
  int cells = 0;
  for (int n = 0; n < 4; ++n) {
    const BlockPos pos = edge - BlockPos{n & 1, 0, n >> 1};
    const Block block = blocks.at(pos);
    // A dry cell draws the edge of a spill down, and a bank does not.
    cells += isSolid(block) ? 0 : 1;
    if (formOf(block) != fluid) continue;
    if (const auto height = flatHeight(block, blocks.at(pos + kUp)))
      flat = std::min(flat.value_or(kSixteenths), *height);
    steps += kSteps - poseOf(block).level;
  }
  // Slopes meet flat fluid at its height, so that seas never need to tilt.
  if (flat) return *flat;
  const int whole = kSteps * std::max(cells, 1);
  return std::max((brimOf(fluid) * steps + whole / 2) / whole, 1);
}

/// Moves the corners of a whole side of some cells down to the surface: their own, or that of the
/// pool they fall into. `pos` is any one of the cells.
void lowerToSurface(QuadSketch& sketch, const Neighbourhood& blocks, const BlockPos& pos) {
  const auto face = static_cast<Face>(sketch.facing);
  if (face == Face::Down) return;
  const Block block = blocks.at(pos);
  const Form fluid = formOf(block);
  const std::optional<int> flat = flatHeight(block, blocks.at(pos + kUp));
  const bool falls = face != Face::Up && formOf(blocks.at(pos + normalOf(face) - kUp)) == fluid;
  for (int n = 0; n < 4; ++n) {
    glm::ivec3& corner = sketch.corners[n];
    const BlockPos edge = corner / kSixteenths - kUp;
    if (face == Face::Up || (n & 2) != 0)
      corner.y -= kSixteenths - (flat ? *flat : surfaceAt(blocks, edge, fluid));
    else if (falls && surfaceAt(blocks, edge, fluid) == brimOf(fluid))
      corner.y -= kSixteenths - brimOf(fluid);
  }
}

bool isThinWater(Block block) { return isWater(block) && isThin(block); }
bool isThinLava(Block block) { return formOf(block) == Form::Lava && isThin(block); }

FaceBits exposedWater(const Section& section, const Obstacles& obstacles, int baseY) {
  FaceBits exposed = exposedFaces(section.where(isWater), obstacles, obstacles.water, baseY);
  // A surface that stops short of the slab or, if it is thin, the ceiling above it still shows.
  if (!obstacles.partitions.anyNear(baseY) && !section.contains(isThinWater)) return exposed;
  const SectionBits thin = section.where(isThinWater);
  for (int y = 0; y < kSectionHeight; ++y) {
    const Slice water{obstacles.water, baseY + y};
    const Slice opaque{obstacles.opaque, baseY + y};
    for (int z = 0; z < kChunkWidth; ++z)
      exposed[indexOf(Face::Up)][rowIndex(y, z)] =
          ownPart(water[z] & ~water.beyond(Face::Up, z)) &
          (thin[rowIndex(y, z)] | ~ownPart(opaque.beyond(Face::Up, z)));
  }
  return exposed;
}

/// Gives each corner the number of kDepthSteps that all four columns around it reach.
void markDepths(FaceList& tops, const WideBits& water, int baseY) {
  // For the northern and southern corners of a row, by step.
  std::array<std::array<WideRow, kDepthSteps.size()>, 2> deep{};
  int row = -1;
  for (std::size_t top = 0; top < tops.count; ++top) {
    const BlockPos pos = tops.keys[top].pos();
    if (std::exchange(row, rowIndex(pos.y, pos.z)) != rowIndex(pos.y, pos.z)) {
      for (const int south : {0, 1}) {
        WideRow reached = ~WideRow{0};
        for (std::size_t step = 0; step < kDepthSteps.size(); ++step) {
          const int y = baseY + pos.y + 1 - kDepthSteps[step];
          reached &= water.row(y, pos.z + south - 1) & water.row(y, pos.z + south);
          deep[south][step] = reached & reached << 1;
        }
      }
    }
    for (int n = 0; n < 4; ++n) {
      std::uint32_t steps = 0;
      for (const WideRow corners : deep[n >> 1])
        steps += static_cast<std::uint32_t>(corners >> (pos.x + (n & 1) + kMargin) & 1);
      tops.shades[top][n] = withOcclusion(tops.shades[top][n], steps);
    }
  }
}

template <Face Side>
void meshWaterSide(ChunkWork& work, const SectionBits& exposed, MeshOptions options) {
  FaceList& faces = work.faces;
  faces.list<Side>(work.section(), exposed, exposed, work.smooth);
  if (Side == Face::Up) {
    markDepths(faces, work.light.obstacles.water, work.baseY());
    if (options.wavy) work.markShores();
  } else {
    for (Shades& shades : std::span{faces.shades}.first(faces.count))
      for (Shade& shade : shades) shade = withOcclusion(shade, 1);
  }
  if (work.blended.level && !options.wavy) faces.merge<Side>();

  for (std::size_t n = 0; n < faces.count; ++n) {
    if (faces.keys[n].isMerged()) continue;
    const BlockPos pos = faces.keys[n].pos();
    const glm::ivec3 size =
        1 + alongFace(Side, {faces.sizes[n].width - 1, faces.sizes[n].height - 1});
    QuadSketch sketch = work.sketch(Block::Water, Side, pos, {.high = size * kSixteenths});
    sketch.shades = faces.shades[n];
    lowerToSurface(sketch, work.blocks, work.inChunk(pos));
    work.addBlended(sketch);
  }
}

void meshThinLava(ChunkWork& work, const BlockPos& pos) {
  for (const Face face : kFaces) {
    const Block next = work.at(pos + normalOf(face));
    if (face == Face::Up ? formOf(next) == Form::Lava : isOpaque(next)) continue;
    QuadSketch sketch = work.sketch(Block::Lava, face, pos);
    sketch.shades = work.smooth.across(pos, face);
    lowerToSurface(sketch, work.blocks, work.inChunk(pos));
    work.add(Batch::Spills, Face::Up, sketch, pos);
  }
}

}  // namespace

bool isWaterLevel(const Neighbourhood& blocks, const Obstacles& obstacles) {
  for (int baseY = 0; const Section& section : blocks.centre().sections()) {
    if (obstacles.water.anyNear(baseY) && section.contains(isWater)) {
      if (section.contains(isThinWater)) return false;
      const FaceBits exposed = exposedWater(section, obstacles, baseY);
      for (const Face face : kSides)
        if (exposed[indexOf(face)] != SectionBits{}) return false;
    }
    baseY += kSectionHeight;
  }
  return true;
}

void meshFluids(ChunkWork& work, MeshOptions options) {
  work.forEachBlock(isThinLava,
                    [&](const BlockPos& pos, Block /*lava*/) { meshThinLava(work, pos); });
  if (!work.section().contains(isWater)) return;
  const FaceBits exposed = exposedWater(work.section(), work.light.obstacles, work.baseY());
  work.smooth.prepare(exposed);
  forEachFace([&](auto side) { meshWaterSide<side>(work, exposed[indexOf(side)], options); });
}

}  // namespace farfell
