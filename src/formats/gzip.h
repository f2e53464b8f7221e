#pragma once

#include <zlib.h>

#include <algorithm>
#include <vector>

#include "core/progress.h"
#include "formats/file_bytes.h"

namespace farfell {

bool isGzip(ByteSpan head);

/// The content of a file, gzipped or plain, from start to end through a small window. What it
/// returns lasts until the next call, and the file must outlive it.
class Unpacker {
 public:
  static constexpr std::size_t kLongestTake = 1 << 16;

  Unpacker(ByteSpan file, Progress& progress);
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;
  ~Unpacker();

  /// Exactly that many bytes.
  ByteSpan take(std::size_t count) {
    while (ready_.size() < count)
      if (!refill()) failAsCutShort();
    const ByteSpan taken = ready_.first(count);
    ready_ = ready_.subspan(count);
    return taken;
  }
  /// Hands that many bytes to `use`, in pieces.
  void pass(std::int64_t count, auto&& use) {
    for (; count > 0; count -= kLongestTake) use(take(std::min<std::size_t>(count, kLongestTake)));
  }
  void skip(std::int64_t count) {
    pass(count, [](ByteSpan) {});
  }
  /// Reads on to gzip's checksum, if that comes soon.
  void finish();

  /// In the content.
  std::int64_t offset() const { return unpacked_ - std::ssize(ready_); }

 private:
  /// Adds to `ready_`, unless the content has ended.
  bool refill();
  /// Takes what the next piece of the file unpacks to, and returns its length.
  std::size_t inflateInto(std::span<std::uint8_t> room);

  Progress& progress_;
  ByteSpan unread_;
  const bool zipped_;
  bool ended_ = false;
  z_stream stream_{};
  std::vector<std::uint8_t> window_;
  ByteSpan ready_;
  std::int64_t unpacked_ = 0;
};

/// Makes a gzip file.
class Packer {
 public:
  Packer();
  Packer(const Packer&) = delete;
  Packer& operator=(const Packer&) = delete;
  ~Packer();

  void put(ByteSpan bytes) { pack(bytes, Z_NO_FLUSH); }
  std::vector<std::uint8_t> finish();

 private:
  void pack(ByteSpan bytes, int flush);

  z_stream stream_{};
  std::vector<std::uint8_t> room_;
  std::vector<std::uint8_t> file_;
};

}  // namespace farfell
