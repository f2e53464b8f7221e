#include "game/ghost.h"

#include <unordered_set>

#include "core/hash.h"
#include "game/ropes.h"
#include "mesh/quad.h"

namespace farfell {
namespace {

constexpr std::int64_t kMostCells = 400'000;
constexpr std::size_t kMostSides = 16'000;

bool isPart(Block block) { return block != Block::Air && !isWhole(block) && !isFluid(block); }

void addShape(Ghost& ghost, const glm::vec3& cell, Block block, const Neighbours& beside) {
  if (isPlant(block)) return;
  for (const ShapeBox& box : boxesOf(block, joinsOf(block, beside)))
    ghost.addBox(cell + glm::vec3{box.low} / float{kSixteenths},
                 cell + glm::vec3{box.high} / float{kSixteenths}, block);
}

/// Adds the exposed sides of a cell to those that it carries on from the west, or else anew.
class Skinner {
 public:
  void add(const glm::vec3& low, const glm::vec3& high, Face face, Block block) {
    std::size_t& open = open_[indexOf(face)];
    if (axisOf(face) != 0 && open < ghost_.sides.size()) {
      Ghost::Side& side = ghost_.sides[open];
      if (side.face == face && side.block == block &&
          glm::vec3{side.high.x, side.low.y, side.low.z} == low) {
        side.high = high;
        return;
      }
    }
    open = ghost_.sides.size();
    ghost_.sides.push_back({low, high, face, block});
  }
  Ghost& ghost() { return ghost_; }

 private:
  Ghost ghost_;
  std::array<std::size_t, kFaces.size()> open_{};
};

/// `blockAt` gives void where there is nothing to show.
Ghost sampled(const BlockPos& size, const auto& blockAt) {
  for (int stride = 1;; stride += 1 + stride / 3) {
    // A side that is short already keeps its detail, so a picture stays one block thick.
    const BlockPos step = glm::min(BlockPos{stride}, (size + 31) / 32);
    const BlockBox cells{BlockPos{0}, (size - 1) / step};
    if (cells.volume() > kMostCells) continue;
    Volume coarse{cells.size()};
    cells.forEach([&](const BlockPos& cell) {
      coarse[cell] = blockAt(glm::min(cell * step + step / 2, size - 1));
    });
    Skinner skinner;
    cells.forEach([&](const BlockPos& cell) {
      if (coarse[cell] == Block::Void) return;
      const auto fills = [&](Block block) {
        return block != Block::Void && (stride > 1 || !isPart(block));
      };
      if (!fills(coarse[cell]))
        return addShape(skinner.ghost(), cell, coarse[cell],
                        [&](Face face) { return coarse.at(cell + normalOf(face)); });
      for (const Face face : kFaces)
        if (const BlockPos next = cell + normalOf(face);
            !cells.contains(next) || !fills(coarse[next]))
          skinner.add(cell * step, glm::min((cell + 1) * step, size), face, coarse[cell]);
    });
    if (skinner.ghost().sides.size() <= kMostSides || (stride > 1 && step == (size + 31) / 32))
      return std::move(skinner.ghost());
  }
}

Ghost ofBlocks(const Volume& volume, std::span<const RopePlan> ropes) {
  Ghost ghost = sampled(volume.size(), [&](const BlockPos& pos) {
    return volume[pos] == Block::Air ? Block::Void : volume[pos];
  });
  for (const RopePlan& rope : ropes)
    if (ghost.sides.size() < 2 * kMostSides)
      ghost.addRope(restingCurve(rope, volume), rope.style, {});
  return ghost;
}

Ghost ofLand(const LandPatch& patch) {
  const BlockBox box = patch.box();
  return sampled(box.size(), [&](const BlockPos& pos) {
    const ColumnPos column{box.min.x + pos.x, box.min.z + pos.z};
    const int top = std::max(patch.topY(column), patch.seaLevel() - 1);
    return box.min.y + pos.y <= top ? patch.topBlock(column) : Block::Void;
  });
}

}  // namespace

glm::vec3 Ghost::Side::corner(int n) const {
  const auto [u, v] = axesOf(face);
  glm::vec3 point = isPositive(face) ? high : low;
  point[u] = ((n & 1) != 0 ? high : low)[u];
  point[v] = ((n & 2) != 0 ? high : low)[v];
  return point;
}

glm::vec3 Ghost::Side::colour(const BlockColours& colours) const {
  constexpr std::array kShades{0.65F, 0.65F, 0.5F, 1.F, 0.82F, 0.82F};  // By Face.
  constexpr glm::vec3 kCleared{0.95, 0.3, 0.22};
  const glm::vec3 own = axisOf(face) == 1 ? colours.top(block, {}) : colours.side(block, {});
  return (block == Block::Air ? kCleared : own) * kShades[indexOf(face)];
}

void Ghost::addBox(const glm::vec3& low, const glm::vec3& high, Block block) {
  for (const Face face : kFaces) sides.push_back({low, high, face, block});
}

void Ghost::addRope(std::span<const glm::dvec3> points, const RopeStyle& style,
                    const BlockPos& corner) {
  const auto radius = static_cast<float>(std::max(style.thickness / 2, 0.14));
  for (const glm::dvec3& point : points) {
    const glm::vec3 middle = point - glm::dvec3{corner};
    addBox(middle - radius, middle + radius, style.texture);
  }
}

std::shared_ptr<const Ghost> ghostOf(const Stroke& stroke) {
  return std::make_shared<const Ghost>(sampled(stroke.box.size(), [&](const BlockPos& pos) {
    Block block = Block::Void;
    stroke.paint(stroke.box.min + pos, {&block, 1});
    return block;
  }));
}

std::shared_ptr<const Ghost> ghostOf(const Cargo& cargo) {
  const auto* blocks = std::get_if<Cargo::Blocks>(&cargo.content);
  return std::make_shared<const Ghost>(blocks != nullptr
                                           ? ofBlocks(**blocks, cargo.ropes)
                                           : ofLand(std::get<LandPatch>(cargo.content)));
}

Preview previewOf(const ChangeSet& changes) {
  if (changes.empty()) return {};
  const auto keyOf = [](const BlockPos& pos) { return hashOf(0, pos.x, pos.y, pos.z); };
  std::unordered_set<std::uint64_t> cells;
  for (const auto& [pos, block] : changes)
    if (!isPart(block)) cells.insert(keyOf(pos));

  const BlockPos corner = changes.front().pos;
  Ghost ghost;
  for (const auto& [pos, block] : changes) {
    const glm::vec3 low = pos - corner;
    if (isPart(block)) {
      addShape(ghost, low, block, [](Face) { return Block::Air; });
      continue;
    }
    for (const Face face : kFaces)
      if (!cells.contains(keyOf(pos + normalOf(face))))
        ghost.sides.push_back({low, low + 1.F, face, block});
  }
  return {{}, std::make_shared<const Ghost>(std::move(ghost)), corner};
}

}  // namespace farfell
