#include "formats/sponge.h"

#include <algorithm>
#include <utility>

namespace farfell {
namespace {

constexpr int kLongestVarint = 5;

[[noreturn]] void failAsMiscounted() { failAsDamaged("its blocks do not match its size"); }

[[noreturn]] void failAsNumbered(const std::string& what) {
  throw Failure{"is " + what +
                ", from before Minecraft 1.13; convert it to .schem with WorldEdit's //schem load "
                "and //schem save, or with Amulet"};
}

}  // namespace

Sponge::Checksum::Checksum(std::span<const std::string> palette) {
  for (const std::string& state : palette)
    add({reinterpret_cast<const std::uint8_t*>(state.c_str()), state.size() + 1});
}

void Sponge::Checksum::add(ByteSpan bytes) { crc_ = crc32_z(crc_, bytes.data(), bytes.size()); }

void Sponge::readField(const std::string& name, NbtReader& nbt) {
  if (const auto axis = std::ranges::find(kSizeFields, name); axis != kSizeFields.end()) {
    // A short is to be read as unsigned. Some programs write an int.
    const bool isShort = nbt.tag() == Tag::Short;
    const std::int64_t length = isShort ? nbt.integer() & 0xffff : nbt.integer();
    if (!std::in_range<int>(length)) failAsMiscounted();
    size_[axis - kSizeFields.begin()] = static_cast<int>(length);
    if (sized()) Volume::requireFit(size().x, size().y, size().z);
  } else if (name == "Blocks") {
    if (nbt.tag() == Tag::ByteArray) failAsNumbered("an old MCEdit .schematic");
    nbt.fields([&](const std::string& inner) { readCells(inner, nbt, blocks_); });
  } else if (name == "Metadata" && nbt.tag() == Tag::Compound) {
    readMetadata(nbt);
  } else {
    readCells(name, nbt, blocks_);
  }
}

void Sponge::readCells(const std::string& name, NbtReader& nbt, Cells& cells) {
  if (name == "Palette") {
    nbt.fields([&](const std::string& state) {
      const std::int64_t number = nbt.integer();
      if (number < 0) failAsDamaged("a block's number is negative");
      LazyPalette::requireRoom(number, state);
      if (number >= std::ssize(cells.palette)) cells.palette.resize(number + 1);
      cells.palette[number] = state;
    });
  } else if ((name == "BlockData" || name == "Data") && nbt.tag() == Tag::ByteArray) {
    cells.data = nbt.locate(Tag::ByteArray);
    if (&cells == &blocks_ && sized() && !fits(cells)) failAsMiscounted();
    // The size may come after a gigabyte of blocks, but their length can tell enough.
    const std::size_t states = cells.palette.size();
    const int widest = states == 0 || states > 1 << 14 ? 3 : states > 1 << 7 ? 2 : 1;
    if (cells.data->bytes > widest * Volume::kMostCells)
      throw Failure{"is past the limit of " + std::to_string(Volume::kMostCells >> 20) +
                    " million blocks; take it in parts"};
  }
}

void Sponge::readMetadata(NbtReader& nbt) {
  nbt.fields([&](const std::string& name) {
    if (name != kOwnField) return;
    nbt.fields([&](const std::string& inner) {
      if (inner == "Checksum") checksum_ = nbt.integer();
      readCells(inner, nbt, own_);
    });
  });
}

bool Sponge::fits(const Cells& cells) const {
  const std::int64_t count = BlockBox{BlockPos{0}, size() - 1}.volume();
  return cells.data && cells.data->bytes >= count && cells.data->bytes <= count * kLongestVarint;
}

void Sponge::requireWhole() const {
  if (!sized()) failAsDamaged("it gives no size");
  if (!blocks_.data)
    throw Failure{"is empty: it was saved without blocks; save it again with them"};
  if (blocks_.palette.empty()) failAsNumbered("a schematic of numbered blocks");
  if (!fits(blocks_)) failAsMiscounted();
}

bool Sponge::ownAreCurrent(ByteSpan file, Progress& progress) const {
  if (!fits(own_)) return false;
  Checksum checksum{blocks_.palette};
  Unpacker source{file, progress};
  source.skip(blocks_.data->offset);
  source.pass(blocks_.data->bytes, [&](ByteSpan bytes) { checksum.add(bytes); });
  return checksum.value() == checksum_;
}

Volume Sponge::build(ByteSpan file, Translator& translator, Progress& progress) const {
  const Cells& cells = ownAreCurrent(file, progress) ? own_ : blocks_;
  return unpack(file, *cells.data, {cells.palette, translator}, progress);
}

Volume Sponge::unpack(ByteSpan file, const NbtArray& data, LazyPalette palette,
                      Progress& progress) const {
  Unpacker source{file, progress};
  source.skip(data.offset);
  Volume volume{size()};
  const std::span<Block> cells = volume.cells();
  std::size_t filled = 0;
  std::uint64_t number = 0;
  int shift = 0;
  source.pass(data.bytes, [&](ByteSpan bytes) {
    for (const std::uint8_t byte : bytes) {
      number |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte >= 0x80) {
        shift += 7;
        if (shift == 7 * kLongestVarint) failAsDamaged("a block's number is too long");
        continue;
      }
      if (filled == cells.size()) failAsMiscounted();
      cells[filled++] = palette[number];
      number = shift = 0;
    }
  });
  if (filled != cells.size()) failAsMiscounted();
  return volume;
}

}  // namespace farfell
