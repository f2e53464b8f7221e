#pragma once

#include <bit>
#include <cstring>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <unordered_map>

#include "core/error.h"
#include "save/records.h"

// A blob is one checksummed zstd frame about one chunk: its position, the names of the blocks that
// it mentions, and then little-endian numbers.
namespace farfell {

static_assert(std::endian::native == std::endian::little);

/// A blob cannot be read. The message completes "the chunk...".
struct BadBlob : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws BadBlob unless what was read makes sense.
void requireSound(bool sound);

/// Returns `decode()`, and turns a BadBlob into a Failure about that part of that file.
auto decoded(const std::string& what, const std::filesystem::path& file, auto&& decode) {
  try {
    return decode();
  } catch (const BadBlob& bad) {
    throw Failure{what + " in " + file.string() + " " + bad.what()};
  }
}

template <typename T>
concept Arithmetic = std::is_arithmetic_v<T>;

class BlobWriter {
 public:
  explicit BlobWriter(ChunkPos pos) : pos_(pos) {}

  template <Arithmetic T>
  void put(std::span<const T> numbers) {
    append(std::as_bytes(numbers));
  }
  template <Arithmetic T>
  void put(T number) {
    put(std::span<const T>{&number, 1});
  }
  void put(Block block);

  Bytes sealed() const;

 private:
  void append(std::span<const std::byte> bytes);

  ChunkPos pos_;
  std::vector<Block> named_;
  std::unordered_map<Block, std::uint16_t> places_;  ///< In `named_`.
  Bytes body_;
};

/// Throws BadBlob rather than give anything but what was written for this position.
class BlobReader {
 public:
  BlobReader(ChunkPos pos, const Bytes& sealed);

  template <Arithmetic T>
  void get(std::span<T> numbers) {
    std::memcpy(numbers.data(), take(numbers.size_bytes()), numbers.size_bytes());
  }
  template <Arithmetic T>
  void get(T& number) {
    get(std::span{&number, 1});
  }
  void get(Block& block);
  template <typename T>
  T next() {
    T value{};
    get(value);
    return value;
  }

  bool atEnd() const { return read_ == content_.size(); }

 private:
  const std::uint8_t* take(std::size_t count);

  Bytes content_;
  std::size_t read_ = 0;
  std::vector<Block> named_;
};

}  // namespace farfell
