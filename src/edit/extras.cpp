#include "edit/extras.h"

#include "save/blob.h"

namespace farfell {
namespace {

void put(BlobWriter& blob, const RopeAnchor& anchor) {
  for (int axis = 0; axis < 3; ++axis) blob.put<std::int32_t>(anchor.block[axis]);
  blob.put(static_cast<std::uint8_t>(anchor.face));
}

void put(BlobWriter& blob, const RopePlan& rope) {
  put(blob, rope.from);
  blob.put<std::uint8_t>(rope.to ? 1 : 0);
  if (rope.to) put(blob, *rope.to);
  blob.put(rope.length);
  blob.put(static_cast<std::uint8_t>(rope.style.profile));
  blob.put(static_cast<std::uint8_t>(rope.style.sides));
  blob.put(rope.style.thickness);
  blob.put(rope.style.texture);
}

template <typename Stored, typename Value>
Value within(BlobReader& blob, Value low, Value high) {
  const auto value = static_cast<Value>(blob.next<Stored>());
  requireSound(value >= low && value <= high);
  return value;
}

RopeAnchor anchorIn(BlobReader& blob) {
  RopeAnchor anchor;
  for (int axis = 0; axis < 3; ++axis) anchor.block[axis] = blob.next<std::int32_t>();
  anchor.face = Face{blob.next<std::uint8_t>()};
  return anchor;
}

RopePlan ropeIn(BlobReader& blob) {
  RopePlan rope{anchorIn(blob)};
  if (blob.next<std::uint8_t>() != 0) rope.to = anchorIn(blob);
  blob.get(rope.length);
  rope.style = {RopeStyle::Profile{blob.next<std::uint8_t>()}, blob.next<std::uint8_t>(),
                blob.next<double>(), blob.next<Block>()};
  requireSound(rope.isSound());
  return rope;
}

}  // namespace

Bytes Extras::encode() const {
  BlobWriter blob{{}};
  blob.put(static_cast<std::uint32_t>(flow.size()));
  for (const auto& [section, bits] : flow) {
    blob.put<std::int32_t>(section.chunk.x);
    blob.put<std::int32_t>(section.chunk.z);
    blob.put(static_cast<std::uint8_t>(section.y));
    blob.put(std::span<const RowBits>{bits});
  }
  if (ropes) {
    blob.put(static_cast<std::uint32_t>(ropes->size()));
    for (const RopePlan& rope : *ropes) put(blob, rope);
  }
  return blob.sealed();
}

Extras Extras::decode(const Bytes& sealed) {
  constexpr int kReach = kWorldReach / kChunkWidth;
  BlobReader blob{{}, sealed};
  Extras extras;
  for (auto left = blob.next<std::uint32_t>(); left > 0; --left) {
    const Flow::SectionPos section{
        {within<std::int32_t>(blob, -kReach, kReach), within<std::int32_t>(blob, -kReach, kReach)},
        within<std::uint8_t>(blob, 0, kSectionCount - 1)};
    blob.get(std::span<RowBits>{extras.flow[section]});
  }
  if (blob.atEnd()) return extras;
  extras.ropes.emplace(within<std::uint32_t, std::size_t>(blob, 0, RopePlan::kMostInWorld));
  for (RopePlan& rope : *extras.ropes) rope = ropeIn(blob);
  return extras;
}

}  // namespace farfell
