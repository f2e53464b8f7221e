#pragma once

#include <string>
#include <utility>

#include "formats/gzip.h"

// Named Binary Tags: the big-endian tree in which Minecraft and its tools keep everything.
namespace farfell {

// clang-format off
enum class Tag : std::uint8_t {
  End, Byte, Short, Int, Long, Float, Double, ByteArray, String, List, Compound, IntArray,
  LongArray,
};
// clang-format on

/// True of every gzip file too.
bool isNbt(ByteSpan head);

inline std::uint64_t bigEndian(ByteSpan bytes) {
  std::uint64_t number = 0;
  for (const std::uint8_t byte : bytes) number = number << 8 | byte;
  return number;
}

/// Where an array's bytes lie in the unpacked file.
struct NbtArray {
  std::int64_t offset = 0;
  std::int64_t bytes = 0;
};

/// Walks a file once and builds nothing. It is always at one value, at first the root. A caller
/// reads that value by the method for its tag, or leaves it to be skipped.
class NbtReader {
 public:
  NbtReader(ByteSpan file, Progress& progress);

  Tag tag() const { return tag_; }

  /// Of any width.
  std::int64_t integer();
  std::string text();
  /// Finds an array, to be read in a later pass when all that describes it is known.
  NbtArray locate(Tag array);

  /// Calls `visit(name)` at each value of a compound.
  void fields(auto&& visit) {
    enter(Tag::Compound);
    for (std::string name; nextField(&name); leaveValue()) visit(std::as_const(name));
    --depth_;
  }
  /// Calls `visit()` at each value of a list.
  void items(auto&& visit) {
    enter(Tag::List);
    const Tag item = nextTag();
    for (std::int64_t left = lengthOfList(item); left > 0; --left, leaveValue()) {
      tag_ = item;
      visit();
    }
    --depth_;
  }
  /// After the root.
  void finish() { source_.finish(); }

 private:
  void claim(Tag wanted);
  void enter(Tag container);
  Tag nextTag();
  bool nextField(std::string* name);
  std::int64_t length();
  std::int64_t lengthOfList(Tag item);
  void leaveValue();
  void skip(std::int64_t bytes);
  void spend(std::int64_t bytes);

  Unpacker source_;
  Tag tag_ = Tag::End;        ///< End, once the value has been read.
  std::int64_t located_ = 0;  ///< Bytes of the present value that are yet to be passed.
  int depth_ = 0;
  std::int64_t spent_ = 0;
};

/// Makes a gzipped file, in order. Within a compound, each value follows its field().
class NbtWriter {
 public:
  /// Begins a value. A compound, the root included, lasts until end().
  void field(Tag tag, std::string_view name);
  void end() { put(0, 1); }

  void shortField(std::string_view name, int value);
  void intField(std::string_view name, std::int64_t value);

  void put(std::uint64_t number, int bytes);
  void put(std::string_view text);
  void put(ByteSpan bytes) { packer_.put(bytes); }

  std::vector<std::uint8_t> finish() { return packer_.finish(); }

 private:
  Packer packer_;
};

}  // namespace farfell
