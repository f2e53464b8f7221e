#include "formats/gzip.h"

#include <algorithm>
#include <cstring>
#include <new>
#include <utility>

namespace farfell {
namespace {

/// How zlib is asked for gzip's wrapping rather than its own.
constexpr int kGzipWindowBits = MAX_WBITS + 16;
constexpr std::size_t kPiece = Unpacker::kLongestTake;

void feed(z_stream& stream, ByteSpan bytes) {
  stream.next_in = const_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
}

void drainInto(z_stream& stream, std::span<std::uint8_t> room) {
  stream.next_out = room.data();
  stream.avail_out = static_cast<uInt>(room.size());
}

}  // namespace

bool isGzip(ByteSpan head) { return textOf(head).starts_with("\x1f\x8b"); }

Unpacker::Unpacker(ByteSpan file, Progress& progress)
    : progress_(progress), unread_(file), zipped_(isGzip(file)), ready_(file.first(0)) {
  progress.expect(std::ssize(file));
  if (!zipped_) return;
  window_.resize(2 * kLongestTake);
  ready_ = std::span{window_}.first(0);
  if (inflateInit2(&stream_, kGzipWindowBits) != Z_OK) throw std::bad_alloc{};
}

Unpacker::~Unpacker() { inflateEnd(&stream_); }

void Unpacker::finish() {
  while (zipped_ && ready_.size() < kLongestTake && refill()) continue;
}

bool Unpacker::refill() {
  if (ended_) return false;
  const std::size_t before = unread_.size();
  std::size_t added = 0;
  if (zipped_) {
    std::memmove(window_.data(), ready_.data(), ready_.size());
    ready_ = std::span{window_}.first(ready_.size());
    added = inflateInto(std::span{window_}.subspan(ready_.size()));
  } else {
    added = std::min(before, kPiece);
    unread_ = unread_.subspan(added);
    ended_ = unread_.empty();
  }
  ready_ = {ready_.data(), ready_.size() + added};
  unpacked_ += static_cast<std::int64_t>(added);
  progress_.advance(static_cast<std::int64_t>(before - unread_.size()));
  return true;
}

std::size_t Unpacker::inflateInto(std::span<std::uint8_t> room) {
  const ByteSpan piece = unread_.first(std::min(unread_.size(), kPiece));
  feed(stream_, piece);
  drainInto(stream_, room);
  const int result = inflate(&stream_, Z_NO_FLUSH);
  unread_ = unread_.subspan(piece.size() - stream_.avail_in);
  if (result == Z_BUF_ERROR) failAsCutShort();
  if (result == Z_MEM_ERROR) throw std::bad_alloc{};
  if (result != Z_OK && result != Z_STREAM_END) failAsDamaged("it does not unpack");
  if (result == Z_STREAM_END) {
    // One file may hold several gzip streams, which read as one.
    ended_ = !isGzip(unread_);
    inflateReset(&stream_);
  }
  return room.size() - stream_.avail_out;
}

Packer::Packer() : room_(kPiece) {
  if (deflateInit2(&stream_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindowBits, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc{};
}

Packer::~Packer() { deflateEnd(&stream_); }

std::vector<std::uint8_t> Packer::finish() {
  pack({}, Z_FINISH);
  return std::move(file_);
}

void Packer::pack(ByteSpan bytes, int flush) {
  feed(stream_, bytes);
  do {
    drainInto(stream_, room_);
    deflate(&stream_, flush);
    file_.insert(file_.end(), room_.begin(), room_.end() - stream_.avail_out);
  } while (stream_.avail_out == 0);
}

}  // namespace farfell
