#include "save/blob.h"

#include <zstd.h>

#include <memory>

namespace farfell {
namespace {

/// Far more than any blob needs. A damaged size must not take all of memory.
constexpr std::size_t kLargestContent = 256 << 20;

template <typename Context>
auto owned(Context* context, std::size_t (*release)(Context*)) {
  if (context == nullptr) throw std::bad_alloc{};
  return std::unique_ptr<Context, decltype(release)>{context, release};
}

}  // namespace

void requireSound(bool sound) {
  if (!sound) throw BadBlob{"is damaged; restore the world from a copy"};
}

void BlobWriter::put(Block block) {
  const auto [entry, isNew] = places_.try_emplace(block, named_.size());
  if (isNew) named_.push_back(block);
  put(entry->second);
}

void BlobWriter::append(std::span<const std::byte> bytes) {
  body_.resize(body_.size() + bytes.size());
  std::ranges::copy(bytes, std::as_writable_bytes(std::span{body_}.last(bytes.size())).begin());
}

Bytes BlobWriter::sealed() const {
  BlobWriter whole{pos_};
  whole.put<std::int32_t>(pos_.x);
  whole.put<std::int32_t>(pos_.z);
  whole.put(static_cast<std::uint16_t>(named_.size()));
  for (const Block block : named_) {
    const std::string name = stateName(block);
    whole.put(static_cast<std::uint8_t>(name.size()));
    whole.put(std::span{name});
  }
  whole.put(std::span{body_});
  if (whole.body_.size() > kLargestContent)
    throw Failure{"a record is too large to be read back; undo the last change"};

  thread_local const auto context = owned(ZSTD_createCCtx(), ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  Bytes frame(ZSTD_compressBound(whole.body_.size()));
  const std::size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(),
                                          whole.body_.data(), whole.body_.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error{ZSTD_getErrorName(size)};
  return {frame.data(), frame.data() + size};
}

BlobReader::BlobReader(ChunkPos pos, const Bytes& sealed) {
  // The values for an unknown size and for a bad frame are huge too.
  const auto size = ZSTD_getFrameContentSize(sealed.data(), sealed.size());
  requireSound(size <= kLargestContent);
  content_.resize(size);
  // Making a context takes longer than reading a summary does. It keeps nothing between frames.
  thread_local const auto context = owned(ZSTD_createDCtx(), ZSTD_freeDCtx);
  requireSound(ZSTD_decompressDCtx(context.get(), content_.data(), size, sealed.data(),
                                   sealed.size()) == size);

  requireSound(ChunkPos{next<std::int32_t>(), next<std::int32_t>()} == pos);
  named_.resize(next<std::uint16_t>());
  for (Block& block : named_) {
    const auto length = next<std::uint8_t>();
    const auto known = blockNamed({reinterpret_cast<const char*>(take(length)), length});
    if (!known) throw BadBlob{"has blocks from a newer Farfell; update the game"};
    block = *known;
  }
}

void BlobReader::get(Block& block) {
  const auto place = next<std::uint16_t>();
  requireSound(place < named_.size());
  block = named_[place];
}

const std::uint8_t* BlobReader::take(std::size_t count) {
  requireSound(count <= content_.size() - read_);
  read_ += count;
  return content_.data() + read_ - count;
}

}  // namespace farfell
