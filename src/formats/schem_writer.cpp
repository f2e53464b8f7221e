#include <functional>
#include <unordered_map>
#include <utility>

#include "formats/model.h"
#include "formats/sponge.h"
#include "formats/vanilla.h"

namespace farfell {
namespace {

/// Sizes are unsigned shorts.
constexpr int kLongestSide = 0xffff;

/// A volume's cells as a palette and a varint for each. The length of those comes before them in
/// the file, so they are made twice rather than kept.
class CellWriter {
 public:
  using Speller = std::function<std::string(const JoinedBlock&)>;

  CellWriter(const Volume& blocks, Speller spell, Progress& progress)
      : blocks_(blocks), spell_(std::move(spell)), progress_(progress) {
    encode([&](ByteSpan bytes) { length_ += std::ssize(bytes); });
  }

  Sponge::Checksum write(NbtWriter& nbt) {
    nbt.field(Tag::Compound, "Palette");
    for (int number = 0; const std::string& state : palette_) nbt.intField(state, number++);
    nbt.end();
    nbt.field(Tag::ByteArray, "Data");
    nbt.put(length_, 4);
    Sponge::Checksum checksum{palette_};
    encode([&](ByteSpan bytes) {
      nbt.put(bytes);
      checksum.add(bytes);
    });
    return checksum;
  }

 private:
  void encode(auto&& use) {
    progress_.expect(blocks_.size().y * blocks_.size().z);
    std::vector<std::uint8_t> row;
    std::optional<std::uint32_t> lastKey;
    int lastNumber = 0;
    blocks_.box().forEach([&](const BlockPos& pos) {
      const JoinedBlock joined = JoinedBlock::at(blocks_, pos);
      if (std::exchange(lastKey, joined.key()) != joined.key()) lastNumber = numberOf(joined);
      int rest = lastNumber;
      for (; rest >= 0x80; rest >>= 7) row.push_back(static_cast<std::uint8_t>(rest | 0x80));
      row.push_back(static_cast<std::uint8_t>(rest));
      if (pos.x + 1 < blocks_.size().x) return;
      use(row);
      row.clear();
      progress_.advance();
    });
  }

  int numberOf(const JoinedBlock& joined) {
    const auto [known, isNew] = byKey_.try_emplace(joined.key());
    if (isNew) {
      const auto [entry, added] = byState_.try_emplace(spell_(joined), palette_.size());
      if (added) palette_.push_back(entry->first);
      known->second = entry->second;
    }
    return known->second;
  }

  const Volume& blocks_;
  Speller spell_;
  Progress& progress_;
  std::vector<std::string> palette_;
  std::unordered_map<std::uint32_t, int> byKey_;
  std::unordered_map<std::string, int> byState_;
  std::int64_t length_ = 0;
};

}  // namespace

std::vector<std::uint8_t> writeSchem(const Volume& blocks, const BlockColours& colours,
                                     Progress& progress) {
  if (const int side = std::max(blocks.size().x, blocks.size().z); side > kLongestSide)
    throw Failure{"would be " + std::to_string(side) + " blocks long, and a .schem holds only " +
                  std::to_string(kLongestSide) + "; select less"};

  NbtWriter nbt;
  nbt.field(Tag::Compound, "");
  nbt.field(Tag::Compound, "Schematic");
  nbt.intField("Version", 3);
  nbt.intField("DataVersion", Vanilla::kDataVersion);
  for (int axis = 0; axis < 3; ++axis)
    nbt.shortField(Sponge::kSizeFields[axis], blocks.size()[axis]);
  nbt.field(Tag::IntArray, "Offset");
  for (const int number : {3, 0, 0, 0}) nbt.put(number, 4);

  const Vanilla vanilla{colours};
  bool exact = true;
  const auto spellTheirs = [&](const JoinedBlock& joined) {
    exact = exact && vanilla.has(joined.block);
    return vanilla.stateOf(joined);
  };
  nbt.field(Tag::Compound, "Blocks");
  const Sponge::Checksum checksum = CellWriter{blocks, spellTheirs, progress}.write(nbt);
  nbt.end();

  if (!exact) {
    const auto spellOurs = [](const JoinedBlock& joined) { return stateName(joined.block); };
    nbt.field(Tag::Compound, "Metadata");
    nbt.field(Tag::Compound, Sponge::kOwnField);
    nbt.intField("Checksum", checksum.value());
    CellWriter{blocks, spellOurs, progress}.write(nbt);
    nbt.end();
    nbt.end();
  }
  nbt.end();
  nbt.end();
  return nbt.finish();
}

}  // namespace farfell
