#include "ui/block_search.h"

#include <QColor>
#include <QStringList>
#include <algorithm>
#include <map>
#include <string>
#include <tuple>

namespace farfell {
namespace {

QStringList wordsOf(const QString& text) {
  return text.toLower().replace('_', ' ').replace("grey", "gray").split(' ', Qt::SkipEmptyParts);
}

QStringList wordsOf(Block block) { return wordsOf(QString::fromStdString(typeOf(block).name)); }

/// The less the better.
using Misfit = std::tuple<int, bool, qsizetype, bool>;

std::optional<Misfit> misfitOf(Block block, const QStringList& sought) {
  const QStringList own = wordsOf(block);
  // So that "stone bricks slab" finds stone_brick_slab.
  const QStringList all = own + wordsOf(typeOf(block).base);
  int looseness = 0;
  for (const QString& word : sought) {
    if (own.contains(word)) continue;
    if (all.filter(word).isEmpty()) return std::nullopt;
    const auto begins = [&](const QString& its) { return its.startsWith(word); };
    looseness += std::ranges::any_of(all, begins) ? 1 : 3;
  }
  const bool cut = typeOf(block).base != block;
  return Misfit{looseness, cut && own != sought, own.size(), own != sought};
}

/// What is sorted together on a shelf: all the planks, say. Stones and plants are too various.
std::string familyOf(const BlockType& base) {
  if (base.shelf == Shelf::Stone || base.shelf == Shelf::Nature) return {};
  return base.name.substr(base.name.rfind('_') + 1);
}

template <typename Key>
std::vector<Block> inOrder(const std::multimap<Key, Block>& sorted) {
  std::vector<Block> blocks(sorted.size());
  std::ranges::transform(sorted, blocks.begin(), [](const auto& entry) { return entry.second; });
  return blocks;
}

}  // namespace

std::vector<Block> blocksOn(std::optional<Shelf> shelf, const std::vector<Shape>& shapes) {
  std::map<std::string, std::size_t> families;  // In the order that they are met.
  std::multimap<std::pair<Shelf, std::size_t>, Block> sorted;
  for (const Block block : blockKinds()) {
    const BlockType& type = typeOf(block);
    if (shelf.value_or(type.shelf) != type.shelf) continue;
    if (shapes.empty() ? type.base != block : std::ranges::count(shapes, type.shape) == 0) continue;
    const auto family = families.emplace(familyOf(typeOf(type.base)), families.size()).first;
    sorted.emplace(std::pair{type.shelf, family->second}, block);
  }
  return inOrder(sorted);
}

std::vector<Block> blocksMatching(const QString& text) {
  const QStringList sought = wordsOf(text);
  for (const QString& word : sought) {
    const QColor colour = word.startsWith('#') ? QColor::fromString(word) : QColor{};
    if (colour.isValid()) return {paintOf(Rgb::hex(colour.rgb() & RGB_MASK))};
  }
  std::multimap<Misfit, Block> sorted;
  const auto offer = [&](Block block) {
    if (const auto misfit = misfitOf(block, sought)) sorted.emplace(*misfit, block);
  };
  std::ranges::for_each(blockKinds(), offer);
  offer(paintOf(Rgb::hex(0xffffff)));
  return inOrder(sorted);
}

}  // namespace farfell
