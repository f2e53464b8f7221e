#include "mesh/cube_packing.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mesh/cube_packing.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace farfell::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// A word for each of several faces.
using Tag = hn::CappedTag<std::uint32_t, FaceList::kSlack>;
using Words = hn::Vec<Tag>;

HWY_INLINE Words all(int value) { return hn::Set(Tag{}, static_cast<std::uint32_t>(value)); }
HWY_INLINE Words load(const auto& first) {
  return hn::LoadU(Tag{}, reinterpret_cast<const std::uint32_t*>(&first));
}
template <int Shift, int Bits>
HWY_INLINE Words field(Words words) {
  return hn::ShiftRight<Shift>(words) & all((1 << Bits) - 1);
}

/// As ChunkTints::at().
HWY_INLINE Words colourAt(const ChunkTints::Ramp& ramp, Words x, Words z) {
  const auto channel = [&](int n) {
    return all(ramp.first[n]) + all(ramp.east[n]) * x +
           (all(ramp.south[n]) + all(ramp.twist[n]) * x) * z;
  };
  constexpr int kTop = ChunkTints::Ramp::kFraction + 8;
  return hn::ShiftRight<kTop - 5>(channel(0)) |
         hn::ShiftLeft<5>(hn::ShiftRight<kTop - 6>(channel(1))) |
         hn::ShiftLeft<11>(hn::ShiftRight<kTop - 5>(channel(2)));
}

/// The words of several PartBuilder entries, in fours: by four, then by face.
using Fours = std::array<std::array<std::uint32_t, 4 * FaceList::kSlack>, 4>;

template <Face Side>
HWY_INLINE void packEntries(const ChunkWork& work, std::size_t first, Words key, Words look,
                            Fours& fours, std::uint32_t* places) {
  const Tag d;
  Words shade0, shade1, shade2, shade3;
  hn::LoadInterleaved4(d, reinterpret_cast<const std::uint32_t*>(&work.faces.shades[first]), shade0,
                       shade1, shade2, shade3);
  const Words size = load(work.faces.sizes[first]);
  // In blocks.
  const auto at = [&](int corner, int axis) {
    Words blocks = axis == 0   ? field<0, 5>(key)
                   : axis == 2 ? field<5, 5>(key)
                               : field<10, 4>(key) + all(work.baseY());
    if (axis == axisOf(Side) && isPositive(Side)) blocks += all(1);
    if (axis == axesOf(Side).u && (corner & 1) != 0) blocks += field<0, 16>(size);
    if (axis == axesOf(Side).v && (corner & 2) != 0) blocks += field<16, 16>(size);
    return blocks;
  };
  const auto sixteenths = [&](int corner, int axis) { return hn::ShiftLeft<4>(at(corner, axis)); };

  Words colour0 = field<CubeLook::kColourShift, 16>(look);
  Words colour1 = colour0, colour2 = colour0, colour3 = colour0;
  for (const Tint tint : {Tint::Grass, Tint::Foliage, Tint::Needles}) {
    const auto tinted = hn::Eq(field<CubeLook::kTintShift, 3>(look), all(static_cast<int>(tint)));
    if (hn::AllFalse(d, tinted)) continue;
    const auto apply = [&](Words& colour, int corner) {
      colour = hn::IfThenElse(tinted, colourAt(work.tints.ramp(tint), at(corner, 0), at(corner, 2)),
                              colour);
    };
    apply(colour0, 0), apply(colour1, 1), apply(colour2, 2), apply(colour3, 3);
  }

  const auto ofCorner = [](int n, Words a, Words b, Words c, Words e) {
    return n == 0 ? a : n == 1 ? b : n == 2 ? c : e;
  };
  const auto vertexWord = [&](int corner, int word) {
    if (word == 0)
      return sixteenths(corner, 0) | hn::ShiftLeft<Vertex::kZShift>(sixteenths(corner, 2)) |
             all(indexOf(Side) << Vertex::kFacingShift) | hn::ShiftLeft<Vertex::kLayerShift>(look);
    if (word == 1)
      return sixteenths(corner, 1) |
             hn::ShiftLeft<Vertex::kColourShift>(
                 ofCorner(corner, colour0, colour1, colour2, colour3)) |
             hn::ShiftLeft<Vertex::kTurnsShift>(field<CubeLook::kTurnsShift, 1>(look));
    return ofCorner(corner, shade0, shade1, shade2, shade3) | all(corner << Vertex::kCornerShift) |
           hn::ShiftLeft<Vertex::kRiserShift>(field<CubeLook::kRiserShift, 1>(look));
  };
  const auto occlusion = [](Words shade) {
    return hn::BitCast(hn::RebindToSigned<Tag>{}, field<kOcclusionShift, 2>(shade));
  };
  const auto rotated = hn::RebindMask(
      d, hn::Gt(occlusion(shade0) + occlusion(shade3), occlusion(shade1) + occlusion(shade2)));
  const auto quadWord = [&](int n) {
    constexpr std::array kRound = cornersRound(Side);
    return hn::IfThenElse(rotated, vertexWord(kRound[(n / 3 + 1) % 4], n % 3),
                          vertexWord(kRound[n / 3], n % 3));
  };
#pragma GCC unroll 3
  for (int n = 0; n < 3; ++n)
    hn::StoreInterleaved4(quadWord(4 * n), quadWord(4 * n + 1), quadWord(4 * n + 2),
                          quadWord(4 * n + 3), d, fours[n].data());
  const auto far = [&](int axis) { return all(PartBuilder::kFar) - sixteenths(3, axis); };
  hn::StoreInterleaved4(sixteenths(0, 0) | hn::ShiftLeft<16>(sixteenths(0, 1)), sixteenths(0, 2),
                        far(0) | hn::ShiftLeft<16>(far(1)), far(2), d, fours[3].data());

  const Words part =
      hn::IfThenElseZero(hn::TestBit(key, all(FaceKey::kSunless)), all(work.cavePart()));
  const Words bucket =
      field<CubeLook::kBatchShift, 2>(look) * all(kFaces.size()) + all(indexOf(Side));
  const auto box = [&](int axis) {
    return hn::ShiftRightSame(sixteenths(0, axis),
                              axis == 1 ? PartBuilder::kHeightShift : PartBuilder::kWidthShift);
  };
  const Words across = all(PartBuilder::kBoxesAcross);
  const Words cluster =
      ((all(PartBuilder::kBoxesHigh) - box(1)) * across + box(2)) * across + box(0);
  hn::StoreU(hn::ShiftLeft<PartBuilder::kClusterBits>(part * all(kBucketCount) + bucket) | cluster,
             d, places);
}

template <Face Side>
HWY_FLATTEN void packAll(ChunkWork& work, const CubeLook* looks) {
  const Tag d;
  const FaceList& faces = work.faces;
  PartBuilder::Room room = work.parts.roomFor(faces.count + FaceList::kSlack);
  std::size_t added = 0;
  for (std::size_t first = 0; first < faces.count; first += hn::Lanes(d)) {
    const Words key = load(faces.keys[first]);
    if (hn::AllTrue(d, hn::TestBit(key, hn::Set(d, FaceKey::kMerged)))) continue;
    const auto index =
        hn::BitCast(hn::RebindToSigned<Tag>{}, field<FaceKey::kVariedShift, 15>(key));
    const Words look = hn::GatherIndex(d, &looks->bits, index);
    Fours fours;
    std::array<std::uint32_t, FaceList::kSlack> places;
    packEntries<Side>(work, first, key, look, fours, places.data());
    // A merged face is written like any other, and then written over.
    for (std::size_t lane = 0; lane < hn::Lanes(d); ++lane) {
      auto* entry = reinterpret_cast<std::byte*>(&room.entries[added]);
      for (int n = 0; n < 4; ++n) std::memcpy(entry + 16 * n, &fours[n][4 * lane], 16);
      room.places[added] = places[lane];
      added += faces.keys[first + lane].isMerged() ? 0 : 1;
    }
  }
  work.parts.keep(added);
}

void packSide(ChunkWork& work, Face face, const CubeLook* looks) {
  forEachFace([&](auto side) {
    if (side == face) packAll<side>(work, looks);
  });
}

}  // namespace farfell::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace farfell {

HWY_EXPORT(packSide);

void packCubes(ChunkWork& work, Face face, std::span<const CubeLook> looks) {
  HWY_DYNAMIC_DISPATCH(packSide)(work, face, looks.data());
}

}  // namespace farfell
#endif
