#include "formats/volume_surface.h"

#include <utility>

#include "core/error.h"
#include "formats/joined_block.h"
#include "mesh/fitting_picture.h"
#include "mesh/quad.h"
#include "voxel/partitions.h"

namespace farfell {
namespace {

using Patch = VolumeSurface::Patch;

constexpr float kSixteenth = 1.F / kSixteenths;

Patch patchOf(Block block, const Facet& facet) {
  QuadSketch sketch;
  sketch.placeOn(facet.face, facet.box.low, facet.box.high);
  std::array round{0, 1, 3, 2};
  const auto [u, v] = axesOf(facet.face);
  if (((u + 1) % 3 == v) != isPositive(facet.face)) std::swap(round[1], round[3]);

  Patch patch{.layer = layerOf(block, facet.face)};
  if (facet.isFlush()) patch.flush = facet;
  for (int n = 0; n < 4; ++n) {
    const glm::ivec3& point = sketch.corners[round[n]];
    glm::ivec2 texel = texelOfFitting(block, facet, point);
    if (turnsOf(block, facet.face) != 0) texel = {texel.y, kSixteenths - texel.x};
    patch.corners[n] = glm::vec3{point} * kSixteenth;
    patch.texels[n] = glm::vec2{texel} * kSixteenth;
  }
  return patch;
}

/// Two upright pictures, each a block wide, along the diagonals of the cell.
std::vector<Patch> crossOf(Block plant) {
  constexpr float kNear = 0.146F;
  constexpr float kFar = 1 - kNear;
  const auto sheet = [&](float from, float to) {
    return Patch{{{{kNear, 0, from}, {kFar, 0, to}, {kFar, 1, to}, {kNear, 1, from}}},
                 {{{0, 1}, {1, 1}, {1, 0}, {0, 0}}},
                 layerOf(plant, Face::North)};
  };
  return {sheet(kNear, kFar), sheet(kFar, kNear)};
}

}  // namespace

VolumeSurface::VolumeSurface(const Volume& blocks, Progress& progress) : blocks_(blocks) {
  progress.expect(blocks.size().y * blocks.size().z);
  blocks.box().forEach([&](const BlockPos& pos) {
    if (pos.x == 0) progress.advance();
    if (formOf(blocks[pos]) != Form::None) add(pos);
  });
}

void VolumeSurface::add(const BlockPos& pos) {
  for (const Patch& patch : skinAt(pos).patches) {
    if (patch.flush && isHidden(pos, *patch.flush)) continue;
    if (++count_ > kMostFaces)
      throw Failure{"would have more than " + std::to_string(kMostFaces / 1'000'000) +
                    " million faces; select less, or export it as .vox"};
    faces_[patch.layer].push_back({&patch, pos});
  }
}

const VolumeSurface::Skin& VolumeSurface::skinAt(const BlockPos& pos) {
  const JoinedBlock joined = JoinedBlock::at(blocks_, pos);
  const int height = heightAt(pos);
  const std::uint32_t key = joined.key() | height << 26;
  if (const auto known = skins_.find(key); known != skins_.end()) return known->second;

  const Block block = joined.block;
  Skin skin{{block, joined.joins}, {}};
  if (formOf(block) == Form::Plant) {
    skin.patches = crossOf(block);
  } else if (formOf(block) == Form::Pad) {
    skin.patches = {patchOf(block, {Face::Up, {.high = {kSixteenths, 0, kSixteenths}}})};
  } else if (isFluid(block)) {
    for (const Face face : kFaces)
      skin.patches.push_back(patchOf(block, {face, {.high = {kSixteenths, height, kSixteenths}}}));
  } else {
    for (const Facet& facet : skin.model.facets()) skin.patches.push_back(patchOf(block, facet));
  }
  return skins_.emplace(key, std::move(skin)).first->second;
}

/// In sixteenths. Only fluids fall short of the top.
int VolumeSurface::heightAt(const BlockPos& pos) const {
  const Block block = blocks_[pos];
  if (!isFluid(block)) return kSixteenths;
  const Block above = blocks_.at(pos + normalOf(Face::Up));
  if (kindOf(above) == kindOf(block)) return kSixteenths;
  const int brim = kSixteenths - kWaterDip;
  if (isThin(block)) return brim * (Pose::kFalling - poseOf(block).level) / Pose::kFalling;
  return isWater(block) && dipsBeneath(above) ? brim : kSixteenths;
}

bool VolumeSurface::isHidden(const BlockPos& pos, const Facet& facet) {
  const BlockPos next = pos + normalOf(facet.face);
  const Block other = blocks_.at(next);
  if (formOf(other) == Form::Cube) return true;
  // What can be seen through hides only its own kind.
  if (!isPartition(other) && typeOf(other).base != typeOf(blocks_[pos]).base) return false;
  if (isFluid(other)) return axisOf(facet.face) == 1 || heightAt(next) >= facet.box.high.y;
  return skinAt(next).model.covers(facet);
}

}  // namespace farfell
