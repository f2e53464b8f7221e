#include "formats/translator.h"

#include <algorithm>

#include "formats/file_bytes.h"

namespace farfell {
namespace {

/// Minecraft has about 30,000 states, and we have at most 65,536.
constexpr int kMostStates = 1 << 17;
constexpr std::size_t kLongestState = 512;

/// Our kind of the same name, unless that glows and this is out.
std::optional<Block> sameKind(const MinecraftState& state) {
  std::string name{state.name()};
  if (name == "cave_air" || name == "void_air") return Block::Air;
  if (name.ends_with("wall_torch")) name.replace(name.rfind("wall_"), name.size(), "torch");
  const std::optional<Block> kind = blockNamed(name);
  return kind && typeOf(*kind).glows() && state["lit"] == "false" ? std::nullopt : kind;
}

/// Fit for a terminal and for JSON, whatever the file held.
std::string printable(std::string_view name) {
  std::string shown{name};
  std::ranges::replace_if(
      shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return shown;
}

}  // namespace

Translator::Translator(const BlockColours& colours)
    : looks_(colours), standIns_(colours, blockKinds()) {}

Block Translator::operator()(std::string_view text) {
  if (const std::optional<Block> own = blockNamed(text)) return *own;
  const MinecraftState state{text};
  std::optional<Block> kind = sameKind(state);
  Pose pose = state.pose();
  if (!kind) {
    MinecraftLooks::Guess guess = looks_(state);
    kind = standIns_(guess.likeness);
    pose = guess.pose;
    substituted_.emplace(printable(state.name()), typeOf(*kind).name);
    if (needsHolding(*kind) && !isSolid(*kind)) {
      guess.likeness.form = Form::Shaped;
      guess.likeness.shape = isPlant(*kind) ? Shape::Carpet : Shape::Pane;
      steadier_.resize(kBlockTable.size());
      steadier_[rowOf(posed(*kind, pose))] = standIns_(guess.likeness);
    }
  }
  return posed(state["type"] == "double" ? typeOf(*kind).base : *kind, pose);
}

void Translator::steady(Volume& blocks) const {
  if (steadier_.empty()) return;
  blocks.box().forEach([&](const BlockPos& pos) {
    const std::optional<Block> steadier = steadier_[rowOf(blocks[pos])];
    // Where the model says nothing, there may be ground.
    const auto beside = [&](Face side) {
      const BlockPos next = pos + normalOf(side);
      return blocks.box().contains(next) && blocks[next] != Block::Void ? blocks[next]
                                                                        : Block::Stone;
    };
    if (steadier && !isHeld(blocks[pos], beside)) blocks[pos] = *steadier;
  });
}

void LazyPalette::requireRoom(std::int64_t number, std::string_view state) {
  if (number >= kMostStates)
    throw Failure{"has more than " + std::to_string(kMostStates) +
                  " entries in its palette; take it in parts"};
  if (state.size() > kLongestState) failAsDamaged("a block's name is too long");
}

Block LazyPalette::translate(std::uint64_t number) {
  if (number >= states_.size() || states_[number].empty())
    failAsDamaged("a block is not in its palette");
  return blocks_[number].emplace(translator_(states_[number]));
}

}  // namespace farfell
