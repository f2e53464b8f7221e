#include "worldgen/monuments.h"

#include "worldgen/blob.h"
#include "worldgen/soil.h"

namespace farfell {
namespace {

float radiusOf(const BlockPos& pos) { return glm::length(glm::vec2{pos.x, pos.z}); }

/// Lays weathered stone in a sculpture.
class Mason {
 public:
  Mason(Key key, const Masonry& masonry, int reach, int height)
      : key_(key), masonry_(masonry), work_(reach, height) {}

  void lay(const BlockPos& pos) {
    // Weather comes in patches of a few blocks, with ragged edges.
    const float wear = key_.at(pos.x >> 1, pos.y >> 1, pos.z >> 1).unit() * 0.7F +
                       key_.at(pos.x, pos.y, pos.z).unit() * 0.3F;
    const float damp = 0.62F - static_cast<float>(std::min(pos.y, 9)) * 0.05F;
    set(pos, wear < damp ? masonry_.overgrown : wear > 0.75F ? masonry_.cracked : masonry_.sound);
  }
  void set(const BlockPos& pos, Block block) { work_.set(pos, block); }
  const BlockBox& bounds() const { return work_.bounds(); }
  Model finish() && { return Model{std::move(work_)}; }

 private:
  Key key_;
  Masonry masonry_;
  Sculpture work_;
};

/// The 16 blocks around a 3×3 core, in order, each one step higher than the last.
BlockPos stairStep(int y) {
  const int along = y % 4 - 2;
  constexpr std::array<glm::ivec2, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const glm::ivec2 way = kSides[y / 4 % 4];
  return {way.x * along + way.y * 2, y, way.y * along - way.x * 2};
}

/// Whether a point of a wall is inside a round-headed opening that is centred on `across` = 0.
bool inArchway(int across, int up, int halfWidth, int height) {
  const int above = std::max(up - (height - 1 - halfWidth), 0);
  return up >= 0 && across * across + above * above <= halfWidth * halfWidth + halfWidth / 2;
}

}  // namespace

Model buildWatchtower(Key key, const Masonry& masonry) {
  Random random{key};
  const int deck = 22 + random.below(12);
  const int eaves = deck + 6;
  const float spire = random.between(1.2F, 1.8F);
  Mason mason{key, masonry, 7, eaves + 14};
  mason.bounds().forEach([&](const BlockPos& pos) {
    const float radius = radiusOf(pos);
    const int across = std::min(std::abs(pos.x), std::abs(pos.z));
    if (pos.y < 0) {
      if (radius < 6.6F) mason.set(pos, masonry.paving);
    } else if (pos.y < deck) {
      // The shaft spreads at its foot, and again under the deck.
      const int flare = std::max({5 - pos.y, 2 * (pos.y - deck + 3), 0});
      const bool door = pos.z > 0 && inArchway(pos.x, pos.y, 1, 4);
      const bool slit = across == 0 && pos.y > 6 && pos.y % 8 < 3 && flare == 0;
      if (radius > 3.3F && radius < 4.6F + static_cast<float>(flare) * 0.33F && !door && !slit)
        mason.lay(pos);
    } else if (pos.y == deck) {
      if (radius < 6.5F) radius < 4 ? mason.set(pos, Block::SprucePlanks) : mason.lay(pos);
    } else if (pos.y < eaves) {
      const bool post = std::abs(pos.x) == 4 && std::abs(pos.z) == 4;
      const bool parapet =
          radius > 5.3F && radius < 6.5F && pos.y <= deck + (across % 2 == 0 ? 2 : 1);
      if (post)
        mason.set(pos, Block::SpruceLog);
      else if (parapet)
        mason.lay(pos);
      else if (radius < 1.1F && pos.y >= eaves - 2)
        mason.set(pos, Block::Glowstone);
    } else if (radius < 7.3F - static_cast<float>(pos.y - eaves) / spire) {
      mason.set(pos, Block::SprucePlanks);
    }
  });
  for (int y = 0; y <= deck; ++y) {
    // Each tread lies on the one before, and the deck opens over the last few.
    const BlockPos tread = stairStep(y);
    mason.set(tread, Block::OakPlanks);
    mason.set(tread - BlockPos{0, 1, 0}, y > 0 ? Block::OakPlanks : masonry.paving);
    if (y < deck && y >= deck - 4) mason.set({tread.x, deck, tread.z}, Block::Air);
  }
  return std::move(mason).finish();
}

Model buildRuins(Key key, const Masonry& masonry) {
  constexpr int kBay = 6;
  Random random{key};
  const int halfLength = kBay * (2 + random.below(2));
  const int halfWidth = 6 + random.below(3);
  const int walls = 11 + random.below(3);
  const BlockPos keep{-halfLength, 0, halfWidth};
  const auto keepHeight = random.between(17, 26);
  Mason mason{key, masonry, halfLength + 5, 30};

  // Decay is a height for each column, above which nothing is left.
  const Noise2 decay{key / "decay", {Basis::Perlin, 17, 3, 0.4F}};
  const BlockBox& bounds = mason.bounds();
  for (int z = bounds.min.z; z <= bounds.max.z; ++z) {
    Points2 row;
    for (int i = 0; i < kBatch; ++i) row.x[i] = bounds.min.x + i, row.z[i] = z;
    const Field left = decay(row) * 0.36F + 0.68F;
    for (int x = bounds.min.x; x <= bounds.max.x; ++x) {
      const float share = left[x - bounds.min.x];
      const auto raise = [&](float height, auto&& isOpen) {
        for (int y = 0; static_cast<float>(y) < height; ++y)
          if (!isOpen(y)) mason.lay({x, y, z});
      };
      const auto worn = [&](int height) {
        return static_cast<float>(height) * std::clamp(share, 0.F, 1.F);
      };
      const int inBay = (x + halfLength) % kBay - kBay / 2;
      const float fromKeep = radiusOf(BlockPos{x, 0, z} - keep);
      const bool within = std::abs(x) <= halfLength && std::abs(z) <= halfWidth;
      if (fromKeep < 4.5F) {
        if (fromKeep > 3.1F)
          raise(keepHeight * (0.62F + share * 0.35F),
                [&](int y) { return (z == keep.z || x == keep.x) && y % 7 > 3; });
      } else if (within && std::abs(x) == halfLength) {
        // The east gable still stands, around a great window.
        const int gable = walls + halfWidth - std::abs(z);
        if (x > 0)
          raise(static_cast<float>(gable) * std::clamp(share + 0.3F, 0.8F, 1.F),
                [&](int y) { return inArchway(z, y - 3, 3, walls - 1); });
        else
          raise(worn(gable), [&](int y) { return inArchway(z, y, 2, 6); });
      } else if (within && std::abs(z) == halfWidth) {
        raise(worn(walls),
              [&](int y) { return inArchway(inBay, y - (z > 0 ? 3 : 0), z > 0 ? 1 : 2, 7); });
      } else if (std::abs(x) <= halfLength && inBay == -kBay / 2 && !within) {
        raise(worn(walls - 4 * (std::abs(z) - halfWidth)), [](int) { return false; });  // Buttress.
      } else if (within) {
        if (share > 0.5F) mason.set({x, -1, z}, masonry.paving);
        if (share < 0.2F) mason.set({x, 0, z}, masonry.paving);  // Rubble.
      }
    }
  }
  return std::move(mason).finish();
}

Model buildStoneCircle(Key key, const Masonry& masonry) {
  Random random{key};
  const float radius = random.between(11, 14);
  const int stones = 2 * (5 + random.below(2));
  Sculpture circle{18, 10};
  const auto placeOf = [&](float stone) {
    return directionOf(stone * 360 / static_cast<float>(stones)) * radius;
  };
  const auto slab = [&](float stone, int bottom, int top) {
    const glm::vec2 centre = placeOf(stone);
    boxAround({centre.x, 0, centre.y}, {2, 0, 2}).forEach([&](BlockPos pos) {
      if (glm::distance(glm::vec2{pos.x, pos.z}, centre) > 1.3F) return;
      for (pos.y = bottom; pos.y < top; ++pos.y)
        circle.set(pos, pos.y == 0 && random.chance(0.6F) ? masonry.paving : Block::Andesite);
    });
  };
  for (int pair = 0; pair < stones; pair += 2) {
    const auto first = static_cast<float>(pair);
    const int height = 5 + random.below(2);
    const bool whole = random.chance(0.65F);
    slab(first, 0, height);
    slab(first + 1, 0, whole ? height : 2 + random.below(3));
    for (int part = -1; whole && part <= 11; ++part)
      slab(first + static_cast<float>(part) / 10, height, height + 2);
  }
  BlockBox{{-1, 0, -1}, {1, 0, 1}}.forEach(
      [&](const BlockPos& pos) { circle.set(pos, masonry.paving); });
  const Block crystal = random.chance(0.5F) ? Block::AzureBlock : Block::AmethystBlock;
  for (const int y : {1, 2}) circle.set({0, y, 0}, crystal);
  return Model{std::move(circle)};
}

Model buildArch(Key key, int level) {
  Random random{key};
  const float span = random.between(15, 23);
  const float rise = random.between(22, 34);
  const float skew = random.within(5);
  const float bow = random.within(5);
  const Noise3 roughness{key / "rock", {Basis::Perlin, 12, 2, 0.4F, 2}};
  Sculpture arch{34, 44};
  for (int degrees = 0; degrees <= 180; degrees += 6) {
    const glm::vec2 around = directionOf(static_cast<float>(degrees));
    const float thickness = 3.2F + (1 - around.y) * (3.4F + around.x);
    const Blob blob{{around.x * span + around.y * skew, around.y * rise, around.y * bow},
                    glm::vec3{1, 1, 1.2F} * thickness};
    for (const BlockPos& pos : blob.blocks(roughness)) arch.set(pos, bandAt(level + pos.y));
  }
  return Model{std::move(arch)};
}

}  // namespace farfell
