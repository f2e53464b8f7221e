#include "formats/nbt.h"

#include <algorithm>
#include <array>

namespace farfell {
namespace {

/// Minecraft's own limit.
constexpr int kDeepest = 512;
/// Of the whole file: enough for the most cells at their widest.
constexpr std::int64_t kMostBytes = std::int64_t{3} << 30;
/// Of all but the blocks. A value counts as kValueCost bytes more than it has, for the time that
/// it takes.
constexpr std::int64_t kMostOtherBytes = std::int64_t{1} << 30;
constexpr int kValueCost = 16;

/// The bytes in a number, or in each number of an array.
int widthOf(Tag tag) {
  constexpr std::array kWidths{0, 1, 2, 4, 8, 4, 8, 1, 0, 0, 0, 4, 8};
  return kWidths[static_cast<int>(tag)];
}

[[noreturn]] void failAsTooLarge() {
  throw Failure{"unpacks to more than any schematic within the limits does; take it in parts"};
}

}  // namespace

bool isNbt(ByteSpan head) {
  // The root is a compound, and has a short name.
  return isGzip(head) || (head.size() >= 2 && Tag{head[0]} == Tag::Compound && head[1] == 0);
}

NbtReader::NbtReader(ByteSpan file, Progress& progress) : source_(file, progress) {
  if (Tag{source_.take(1)[0]} != Tag::Compound)
    throw Failure{"is packed with gzip but is no schematic; unpack it and give what is inside"};
  source_.take(bigEndian(source_.take(2)));
  tag_ = Tag::Compound;
}

std::int64_t NbtReader::integer() {
  const int width = widthOf(tag_);
  claim(std::clamp(tag_, Tag::Byte, Tag::Long));
  const int spare = 64 - 8 * width;
  return static_cast<std::int64_t>(bigEndian(source_.take(width)) << spare) >> spare;
}

std::string NbtReader::text() {
  claim(Tag::String);
  const ByteSpan letters = source_.take(bigEndian(source_.take(2)));
  spend(std::ssize(letters));
  return std::string{textOf(letters)};
}

NbtArray NbtReader::locate(Tag array) {
  claim(array);
  located_ = length() * widthOf(array);
  if (source_.offset() + located_ > kMostBytes) failAsTooLarge();
  return {source_.offset(), located_};
}

void NbtReader::claim(Tag wanted) {
  if (std::exchange(tag_, Tag::End) != wanted) failAsDamaged("a value is of the wrong type");
}

void NbtReader::enter(Tag container) {
  claim(container);
  if (++depth_ > kDeepest) failAsDamaged("it nests too deeply");
}

Tag NbtReader::nextTag() {
  const Tag tag{source_.take(1)[0]};
  if (tag > Tag::LongArray) failAsDamaged("a value is of no known type");
  return tag;
}

bool NbtReader::nextField(std::string* name) {
  tag_ = nextTag();
  if (tag_ == Tag::End) return false;
  const ByteSpan letters = source_.take(bigEndian(source_.take(2)));
  spend(kValueCost + std::ssize(letters));
  if (name != nullptr) name->assign(textOf(letters));
  return true;
}

std::int64_t NbtReader::length() {
  const auto count = static_cast<std::int32_t>(bigEndian(source_.take(4)));
  if (count < 0) failAsDamaged("a length is negative");
  return count;
}

std::int64_t NbtReader::lengthOfList(Tag item) {
  const std::int64_t count = length();
  spend(count * kValueCost);
  return item == Tag::End ? 0 : count;
}

void NbtReader::leaveValue() {
  const int width = widthOf(tag_);
  switch (tag_) {
    case Tag::End: source_.skip(std::exchange(located_, 0)); break;
    case Tag::String: skip(static_cast<std::int64_t>(bigEndian(source_.take(2)))); break;
    case Tag::List: items([] {}); break;
    case Tag::Compound:
      enter(Tag::Compound);
      while (nextField(nullptr)) leaveValue();
      --depth_;
      break;
    case Tag::ByteArray:
    case Tag::IntArray:
    case Tag::LongArray: skip(length() * width); break;
    default: skip(width);
  }
  tag_ = Tag::End;
}

void NbtReader::skip(std::int64_t bytes) {
  spend(bytes);
  source_.skip(bytes);
}

void NbtReader::spend(std::int64_t bytes) {
  spent_ += bytes;
  if (spent_ > kMostOtherBytes) failAsTooLarge();
}

void NbtWriter::field(Tag tag, std::string_view name) {
  put(static_cast<std::uint64_t>(tag), 1);
  put(name);
}

void NbtWriter::shortField(std::string_view name, int value) {
  field(Tag::Short, name);
  put(value, widthOf(Tag::Short));
}

void NbtWriter::intField(std::string_view name, std::int64_t value) {
  field(Tag::Int, name);
  put(value, widthOf(Tag::Int));
}

void NbtWriter::put(std::uint64_t number, int bytes) {
  std::array<std::uint8_t, 8> spelt{};
  for (int n = bytes; n-- > 0; number >>= 8) spelt[n] = static_cast<std::uint8_t>(number);
  put(ByteSpan{spelt}.first(bytes));
}

void NbtWriter::put(std::string_view text) {
  put(text.size(), 2);
  put(ByteSpan{reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

}  // namespace farfell
