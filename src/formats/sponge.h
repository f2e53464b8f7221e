#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "formats/nbt.h"
#include "formats/translator.h"
#include "voxel/volume.h"

namespace farfell {

/// What the first pass learns of a Sponge schematic, of any version.
class Sponge {
 public:
  static constexpr std::array kSizeFields{"Width", "Height", "Length"};
  /// In the metadata of our own files: the blocks again, as they were before they were made fit
  /// for Minecraft.
  static constexpr std::string_view kOwnField = "Farfell";

  /// Of the blocks that Minecraft sees. Another program may change those and keep the metadata,
  /// which is then out of date.
  class Checksum {
   public:
    explicit Checksum(std::span<const std::string> palette);
    void add(ByteSpan bytes);
    std::int32_t value() const { return static_cast<std::int32_t>(crc_); }

   private:
    uLong crc_ = 0;
  };

  void readField(const std::string& name, NbtReader& nbt);
  bool found() const { return sized() || blocks_.data; }
  void requireWhole() const;

  BlockPos size() const { return {*size_[0], *size_[1], *size_[2]}; }
  Volume build(ByteSpan file, Translator& translator, Progress& progress) const;

 private:
  /// A varint for each cell, and the states that those stand for.
  struct Cells {
    std::vector<std::string> palette;  ///< Empty where a number is not used.
    std::optional<NbtArray> data;
  };

  bool sized() const { return size_[0] && size_[1] && size_[2]; }
  bool fits(const Cells& cells) const;
  void readCells(const std::string& name, NbtReader& nbt, Cells& cells);
  void readMetadata(NbtReader& nbt);
  bool ownAreCurrent(ByteSpan file, Progress& progress) const;
  Volume unpack(ByteSpan file, const NbtArray& data, LazyPalette palette, Progress& progress) const;

  std::array<std::optional<int>, 3> size_;
  Cells blocks_;
  Cells own_;
  std::int64_t checksum_ = 0;
};

}  // namespace farfell
