#include "worldgen/caves.h"

#include "worldgen/blob.h"
#include "worldgen/noise_volume.h"

namespace farfell {
namespace {

constexpr int kRoof = 3;  ///< Blocks of ground that stay over a cave, and over its neighbours.
constexpr int kLowestCave = 8, kHighestCave = 200;
constexpr float kDeepestLedge = 15;
constexpr int kDeepestCut = 28;  ///< Of any ledge or alcove, below the lowest ground of its chunk.
/// A cavern's floor and roof are this far from its middle, which puts a third of it under lava.
constexpr float kCavernHalfHeight = 21;
constexpr float kCavernMiddle = kLavaLevel + kCavernHalfHeight / 3;

constexpr BlockBox kChunkBox{{0, 1, 0}, {kChunkWidth - 1, kWorldHeight - 1, kChunkWidth - 1}};

}  // namespace

/// Removes blocks, but never those that hold back a fluid, and lights what it has opened.
class Caves::Digger {
 public:
  Digger(ChunkCanvas& canvas, Key key)
      : canvas(canvas), key_(key.at(canvas.pos().x, canvas.pos().z)) {
    ChunkCanvas::forEachColumn([&](int x, int z) {
      const int top = canvas.ground(x, z).top();
      Dam& dam = dams_[cellIndex(x, 0, z)] = {top, 0};
      int lowest = top;
      for (int around = 0; around < 9; ++around) {
        const Ground& near = canvas.ground(x - 1 + around % 3, z - 1 + around / 3);
        lowest = std::min(lowest, near.top());
        if (near.isWet())
          dam = {std::min(dam.bottom, near.top() - 2), std::max<int>(dam.top, near.fluidTop)};
      }
      roofs_[cellIndex(x, 0, z)] = lowest - kRoof;
    });
  }

  /// Caves are planned for the land that the seed gives, and must not mark the face of any other.
  bool isSpared(const BlockPos& pos) const {
    return !canvas.ground(pos.x, pos.z).isNatural() && !isBuried(pos);
  }

  /// May break the surface.
  void open(const BlockPos& pos) {
    const Dam& dam = dams_[cellIndex(pos.x, 0, pos.z)];
    if (pos.y < canvas.height() && (pos.y < dam.bottom || pos.y >= dam.top))
      canvas.at(pos) = Block::Air;
  }

  void dig(const BlockPos& pos) {
    if (!isBuried(pos)) return;
    canvas.at(pos) = pos.y < kLavaLevel ? Block::Lava : Block::Air;
    if (pos.y >= kLavaLevel && isOpaque(canvas.at(pos.x, pos.y - 1, pos.z))) floors_.push_back(pos);
  }

  /// Geodes come first, so that tunnels break into them. The main tunnel comes last, over a
  /// causeway that carries it across whatever it meets.
  void digWarren(const Warren& warren) {
    using enum Warren::Bore::Role;
    firstTunnelFloor_ = floors_.size();
    const glm::vec2 shift = offset(canvas.pos().corner(), warren.corner);
    std::vector<Warren::Bore> bores;
    for (Warren::Bore bore : warren.bores) {
      bore.centre += glm::vec3{shift.x, 0, shift.y};
      const glm::vec2 fromMiddle =
          glm::abs(glm::vec2{bore.centre.x, bore.centre.z} - kChunkWidth / 2.F);
      if (std::max(fromMiddle.x, fromMiddle.y) < kChunkWidth / 2.F + bore.radius + 2)
        bores.push_back(bore);
    }
    const auto each = [&](Warren::Bore::Role role, auto&& work) {
      for (const Warren::Bore& bore : bores)
        if (bore.role == role) work(bore);
    };
    const auto hollow = [&](const Warren::Bore& bore) {
      inBall(bore.centre, bore.radius, [&](const BlockPos& pos) {
        bore.role == Mouth && !isSpared(pos) ? open(pos) : dig(pos);
      });
    };
    const auto pave = [&](const Warren::Bore& bore) {
      inBall(bore.centre - glm::vec3{0, bore.radius + 1, 0}, 2.4F, [&](const BlockPos& pos) {
        if (isBuried(pos) && !isSolid(canvas.at(pos))) canvas.at(pos) = Block::Andesite;
      });
    };
    each(Geode, [&](const Warren::Bore& bore) { line(bore), hollow(bore); });
    each(Side, hollow);
    for (const auto role : {Mouth, Main}) each(role, pave);
    for (const auto role : {Mouth, Main}) each(role, hollow);
  }

  /// Fungi grow in beds of moss in the upper caves, and crystals in the lower.
  void furnish() {
    for (std::size_t i = 0; i < floors_.size(); ++i) {
      const BlockPos pos = floors_[i];
      const Ground& above = canvas.ground(pos.x, pos.z);
      Block& floor = canvas.at(pos.x, pos.y - 1, pos.z);
      if (!isSolid(floor) || canvas.at(pos) != Block::Air) continue;
      const bool bed = above.patch > 0.9F;
      const bool deep = static_cast<float>(pos.y) < 70 + above.patch * 4;
      // Natural caves are dark between their beds, but a tunnel has enough light to follow.
      const float share = bed ? 0.06F : (i >= firstTunnelFloor_ ? 0.025F : 0);
      const bool grows = share > 0 && key_.at(pos.x, pos.y, pos.z).unit() < share;
      if (!deep && (bed || grows)) floor = Block::MossBlock;
      if (grows)
        canvas.at(pos) = !deep             ? Block::GlowFungus
                         : above.grove > 0 ? Block::AmethystCluster
                                           : Block::AzureCluster;
    }
  }

  ChunkCanvas& canvas;

 private:
  /// The heights over which a column holds back a fluid in or beside it.
  struct Dam {
    int bottom, top;
  };

  bool isBuried(const BlockPos& pos) const { return pos.y < roofs_[cellIndex(pos.x, 0, pos.z)]; }

  static void inBall(const glm::vec3& centre, float radius, auto&& visit) {
    const BlockBox box = boxAround(centre, glm::vec3{radius});
    BlockBox{glm::max(box.min, kChunkBox.min), glm::min(box.max, kChunkBox.max)}.forEach(
        [&](const BlockPos& pos) {
          if (glm::distance(glm::vec3{pos} + 0.5F, centre) < radius) visit(pos);
        });
  }

  void line(const Warren::Bore& geode) {
    const Block crystal = geode.radius < 6.2F ? Block::AmethystBlock : Block::AzureBlock;
    inBall(geode.centre, geode.radius + 1.2F, [&](const BlockPos& pos) {
      if (!isBuried(pos) || !isSolid(canvas.at(pos))) return;
      canvas.at(pos) =
          key_.at(pos.x / 2, pos.y / 2, pos.z / 2).unit() < 0.22F ? crystal : Block::Calcite;
    });
  }

  Key key_;
  std::array<Dam, kChunkWidth * kChunkWidth> dams_{};
  std::array<int, kChunkWidth * kChunkWidth> roofs_{};  ///< The lowest Y that dig() leaves alone.
  std::vector<BlockPos> floors_;
  std::size_t firstTunnelFloor_ = SIZE_MAX;
};

Caves::Caves(Key key, const Tunnels& tunnels)
    : key_(key),
      tunnels_(tunnels),
      crags_(key / "crags", {Basis::Perlin, 58, 2, 0.3F, 3.4F}),
      sheets_(key / "sheets", {Basis::Perlin, 120, 2, 0.25F, 2.2F}),
      veils_(key / "veils", {Basis::Simplex, 160, 1, 0, 1.2F}),
      rooms_(key / "rooms", {Basis::Simplex, 105, 2, 0.4F, 2}),
      walls_(key / "walls", {Basis::Simplex, 38, 2}),
      dripstone_(key / "dripstone", {Basis::Worley, 13, 1}) {}

void Caves::carve(ChunkCanvas& canvas) const {
  Digger digger{canvas, key_};
  cutOverhangs(digger);
  cutPassages(digger);
  const auto warren = tunnels_.in(Tunnels::kSquares.cornerOf(canvas.pos().corner()));
  if (!warren->bores.empty()) {
    cutCavern(digger, *warren);
    digger.digWarren(*warren);
  }
  digger.furnish();
}

/// A noise in level beds eats into slopes, which leaves ledges, and in behind cliffs, which leaves
/// alcoves and, through a thin fin, an arch.
void Caves::cutOverhangs(Digger& digger) const {
  const ChunkCanvas& canvas = digger.canvas;
  bool any = false;
  ChunkCanvas::forEachColumn(
      [&](int x, int z) { any |= canvas.ground(x, z).ledges + canvas.ground(x, z).undercut > 0; });
  if (!any) return;
  const NoiseVolume crags{crags_, canvas.pos(), canvas.lowestTop() - kDeepestCut,
                          canvas.highestTop() - 1};
  crags.forEachCell([&](const BlockBox& box) {
    if (crags.cell(box).most() <= 0) return;
    const Field softness = crags.cell(box).blocks();
    int i = 0;
    box.forEach([&](const BlockPos& pos) {
      const float soft = std::min(softness[i++], 1.2F);
      const Ground& ground = canvas.ground(pos.x, pos.z);
      const int depth = ground.top() - pos.y;
      const bool ledge = static_cast<float>(depth) < soft * ground.ledges * kDeepestLedge;
      // A hollow is deepest at half its height, so that its roof is vaulted.
      const float fromMiddle = (static_cast<float>(pos.y) - ground.alcove) / Ground::kAlcove;
      const bool hollow = soft * ground.undercut > 0.2F + fromMiddle * fromMiddle;
      if (ledge || hollow) digger.open(pos);
    });
  });
}

/// Two noises are each near zero on a sheet, and both on the line where the sheets cross: that is
/// a passage. A third widens passages into rooms, or pinches them shut.
void Caves::cutPassages(Digger& digger) const {
  constexpr float kRoom = 2.25F;
  const ChunkCanvas& canvas = digger.canvas;
  const int top = std::min(canvas.highestTop() - kRoof, kHighestCave);
  if (top < kLowestCave) return;
  const NoiseVolume sheets{sheets_, canvas.pos(), kLowestCave, top};
  const NoiseVolume veils{veils_, canvas.pos(), kLowestCave, top};
  const NoiseVolume rooms{rooms_, canvas.pos(), kLowestCave, top};
  const auto widthAt = [](const auto& room) { return room * 0.05F + 0.125F; };
  rooms.forEachCell([&](const BlockBox& box) {
    NoiseVolume::Cell room = rooms.cell(box);
    if (box.min.y < kLavaLevel || box.min.y >= kHighestCave - 32)
      for (int corner = 0; corner < 8; ++corner) {
        const int y = box.min.y + corner / 4 * NoiseVolume::kCell;
        room.corners[corner] -= 7 * (ramp(kLavaLevel, kLowestCave, static_cast<float>(y)) +
                                     ramp(kHighestCave - 32, kHighestCave, static_cast<float>(y)));
      }
    const float roomiest = room.most();
    const auto nearZero = [&](const NoiseVolume::Cell& cell) {
      return cell.least() < widthAt(roomiest) && cell.most() > -widthAt(roomiest);
    };
    if (roomiest < kRoom && !(nearZero(sheets.cell(box)) && nearZero(veils.cell(box)))) return;

    const Field roominess = room.blocks();
    const Field passage = widthAt(roominess) - sqrt(square(sheets.cell(box).blocks()) +
                                                    square(veils.cell(box).blocks()));
    int i = 0;
    box.forEach([&](const BlockPos& pos) {
      if (passage[i] > 0 || roominess[i] > kRoom) digger.dig(pos);
      ++i;
    });
  });
}

/// A dome over a lake of lava, with a shore around it, and spikes and pillars of dripstone.
void Caves::cutCavern(Digger& digger, const Warren& warren) const {
  const Grid grid{digger.canvas.pos().corner(), 1, kChunkWidth, kChunkWidth};
  if (!reaches(warren.cavern, static_cast<int>(warren.cavernRadius * 1.25F), grid)) return;
  constexpr std::array kCrystals{Block::AmethystBlock, Block::AzureBlock, Block::Glowstone};
  const Block crystal =
      kCrystals[key_.at(warren.cavern.x, warren.cavern.z).bits % kCrystals.size()];
  const std::vector<ColumnPos> columns = columnsOf(grid);
  inBatches(columns, [&](const Points2& points, std::size_t first, std::size_t) {
    const Field wobble = clamp(walls_(points) * 0.07F, -0.2F, 0.1F);
    const Field out = Field::of([&](int i) {
      return glm::length(offset(warren.cavern, columns[first + i])) / warren.cavernRadius +
             wobble[i];
    });
    const Field half = sqrt(max(1.F - square(out), 0.F)) * kCavernHalfHeight;
    const Field spike = max(1.F - dripstone_(points) * 3.6F, 0.F);
    const Field drip = square(spike) * (wobble * -130.F + 15.F);
    const Field floor =
        mix(kCavernMiddle - half + drip, kLavaLevel + 1.F + drip * 0.4F, ramp(0.55F, 0.76F, out));
    const Field roof = kCavernMiddle + half - drip;
    for (int i = 0; i < kBatch; ++i) {
      if (out[i] >= 1) continue;
      const BlockPos column = withinChunk({points.x[i], 0, points.z[i]});
      for (int y = static_cast<int>(floor[i]); y < static_cast<int>(roof[i]); ++y)
        digger.dig({column.x, y, column.z});
      // Lava lights only what is near it, so the tips of the stalactites light the dome.
      const int tip = static_cast<int>(std::max(roof[i], floor[i]));
      for (int y = tip; spike[i] > 0.66F && y < tip + 3; ++y) {
        const BlockPos pos{column.x, y, column.z};
        if (!digger.isSpared(pos) && isSolid(digger.canvas.at(pos)))
          digger.canvas.at(pos) = crystal;
      }
    }
  });
}

}  // namespace farfell
