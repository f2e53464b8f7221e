#include "formats/litematic.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace farfell {
namespace {

glm::i64vec3 readVector(NbtReader& nbt) {
  glm::i64vec3 vector{0};
  nbt.fields([&](const std::string& name) {
    if (name == "x" || name == "y" || name == "z")
      vector[name[0] - 'x'] = static_cast<std::int32_t>(nbt.integer());
  });
  return vector;
}

/// Spelt as in a Sponge schematic.
std::string readState(NbtReader& nbt) {
  std::string kind;
  std::string properties;
  nbt.fields([&](const std::string& name) {
    if (name == "Name") kind = nbt.text();
    if (name != "Properties") return;
    nbt.fields([&](const std::string& key) {
      properties += (properties.empty() ? "[" : ",") + key + "=" + nbt.text();
      LazyPalette::requireRoom(0, properties);
    });
  });
  return properties.empty() ? kind : kind + properties + "]";
}

/// Numbers of one width, packed from the low end of big-endian longs and running on into the next.
class PackedNumbers {
 public:
  PackedNumbers(Unpacker& source, int bits) : source_(source), bits_(bits) {}

  std::uint64_t next() {
    std::uint64_t number = word_;
    if (left_ >= bits_) {
      word_ >>= bits_;
    } else {
      word_ = bigEndian(source_.take(8));
      number |= word_ << left_;
      word_ >>= bits_ - left_;
      left_ += 64;
    }
    left_ -= bits_;
    return number & ((std::uint64_t{1} << bits_) - 1);
  }

 private:
  Unpacker& source_;
  int bits_;
  std::uint64_t word_ = 0;
  int left_ = 0;  ///< Bits in `word_`.
};

}  // namespace

int Litematic::Region::bitsPerCell() const {
  return std::max(2, static_cast<int>(std::bit_width(palette.size() - 1)));
}

void Litematic::readRegions(NbtReader& nbt) {
  found_ = true;
  nbt.fields([&](const std::string& /*name*/) { add(readRegion(nbt)); });
}

Litematic::Region Litematic::readRegion(NbtReader& nbt) {
  Region region;
  glm::i64vec3 position{0};
  glm::i64vec3 reach{0};
  nbt.fields([&](const std::string& name) {
    if (name == "Position") position = readVector(nbt);
    if (name == "Size") {
      reach = readVector(nbt);
      region.size = glm::abs(reach);
      Volume::requireFit(region.size.x, region.size.y, region.size.z);
    }
    if (name == "BlockStates") region.data = nbt.locate(Tag::LongArray);
    if (name == "BlockStatePalette")
      nbt.items([&] {
        region.palette.push_back(readState(nbt));
        LazyPalette::requireRoom(states_++, region.palette.back());
      });
  });
  // A negative size reaches back from the position, but cells always count from the lowest corner.
  region.low = position + glm::min(reach + glm::i64vec3{1}, glm::i64vec3{0});
  return region;
}

void Litematic::add(Region region) {
  if (region.cells() == 0 || region.palette.empty())
    failAsDamaged("a region has no size or no palette");
  if (region.data.bytes * 8 < region.cells() * region.bitsPerCell())
    failAsDamaged("a region's blocks do not match its size");
  if (regions_.empty()) low_ = high_ = region.low;
  low_ = glm::min(low_, region.low);
  high_ = glm::max(high_, region.low + region.size);
  Volume::requireFit(high_.x - low_.x, high_.y - low_.y, high_.z - low_.z);
  cells_ += region.cells();
  if (cells_ > Volume::kMostCells)
    throw Failure{"has regions of more than " + std::to_string(Volume::kMostCells >> 20) +
                  " million blocks in all; take it in parts"};
  regions_.push_back(std::move(region));
}

void Litematic::requireWhole() const {
  if (regions_.empty()) throw Failure{"is empty: it has no regions; save it again with one"};
}

Volume Litematic::build(ByteSpan file, Translator& translator, Progress& progress) const {
  Volume volume{size()};
  Unpacker source{file, progress};
  for (const Region& region : regions_) {
    source.skip(region.data.offset - source.offset());
    PackedNumbers numbers{source, region.bitsPerCell()};
    LazyPalette palette{region.palette, translator};
    const BlockPos corner{region.low - low_};
    BlockBox{corner, corner + BlockPos{region.size} - 1}.forEach(
        [&](const BlockPos& pos) { volume[pos] = palette[numbers.next()]; });
  }
  return volume;
}

}  // namespace farfell
