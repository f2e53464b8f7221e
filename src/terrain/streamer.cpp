#include "terrain/streamer.h"

#include <glm/geometric.hpp>

#include "voxel/neighbourhood.h"

namespace farfell {
namespace {

constexpr std::size_t kUploadBytesPerFrame = 8 << 20;
/// Enough to keep a worker busy through a slow frame, and few enough to follow a turning head.
constexpr int kJobsPerWorker = 24;
/// Tiles are kept this many blocks past their reach, so pacing to and fro builds nothing twice.
constexpr double kKeepMargin = 24;
/// A frame waits for no more edited chunks than one block can touch; larger edits stream in.
constexpr std::size_t kMostVitalChunks = 4;
/// Far tiles catch up with edits once there have been none for this long, not after every block.
constexpr int kRestFrames = 45;
/// Flow never rests, so they catch up with other changes this long after the first.
constexpr int kBriefRest = 12;
/// Blocks past the detail distance within which builds are drawn in full.
constexpr int kBuildReach = 448;
/// As many chunks as this, and one more for each block of the detail distance.
constexpr int kBuildChunks = 80;

}  // namespace

Streamer::Streamer(Terrain& terrain, const BlockColours& colours, const Quality& quality,
                   int threads, std::size_t memoryBudget)
    : terrain_(terrain),
      colours_(colours),
      askedDetail_(quality.detail),
      memoryBudget_(memoryBudget),
      quality_(quality),
      tree_(quality, {}),
      workers_(threads) {}

void Streamer::setQuality(const Quality& quality, std::size_t memoryBudget) {
  for (auto& [key, slot] : slots_)
    if (slot.tile.level == 0
            ? quality.hasWaves() != quality_.hasWaves()
            : slot.tile.level > kLastBoxLevel && quality.reliefCells != quality_.reliefCells)
      slot.state = State::Stale;
  quality_ = quality;
  askedDetail_ = quality.detail;
  memoryBudget_ = memoryBudget;
  requalified_ = true;
}

void Streamer::begin(const glm::dvec3& eye, const glm::dvec3& forward) {
  heading_ = {forward.x, forward.z};
  plan({eye.x, eye.z});
}

std::vector<Delivery> Streamer::update(const glm::dvec3& eye, const glm::dvec3& forward) {
  const glm::dvec2 place{eye.x, eye.z};
  const glm::dvec2 heading{forward.x, forward.z};
  const bool moved = slots_.empty() || glm::distance(place, tree_.centre()) > TileTree::kSlack;
  const bool turned = !complete() && glm::distance(heading, heading_) > 0.3;
  const bool edited = absorbEdits();
  const bool rested = restFrames_ > 0 && --restFrames_ == 0;
  const bool replan =
      std::exchange(requalified_, false) || keepToBudget() || edited || rested || moved || turned;
  if (replan) {
    heading_ = heading;
    plan(moved ? place : tree_.centre());
  }

  for (const TilePos tile : std::exchange(vital_, {}))
    for (const Slot* slot = slotOf(tile); slot != nullptr && slot->state == State::Building;)
      workers_.awaitOne();
  while (bytesThisFrame_ < kUploadBytesPerFrame && workers_.finishOne()) {
  }
  dispatch();

  if (replan || !deliveries_.empty()) {
    pieces_ = tree_.cover([this](TilePos tile) {
      const Slot* slot = slotOf(tile);
      return slot != nullptr && slot->deliveredBytes;
    });
  }
  bytesThisFrame_ = 0;
  return std::exchange(deliveries_, {});
}

void Streamer::awaitProgress() {
  if (workers_.pending() > 0) workers_.awaitOne();
}

Streamer::Load Streamer::load() const {
  return {slots_.size(), terrain_.chunkCount(), queue_.size() + building_,
          meshBytes_ + terrain_.chunkBytes()};
}

/// Returns whether the detail distance has changed.
bool Streamer::keepToBudget() {
  const std::size_t used = load().bytes;
  int detail = quality_.detail;
  if (used > memoryBudget_) detail -= kChunkWidth / 2;
  if (used < memoryBudget_ / 2 && complete()) detail += kChunkWidth / 2;
  detail = std::clamp(detail, std::min(kLeastReach, askedDetail_), askedDetail_);
  return std::exchange(quality_.detail, detail) != detail;
}

bool Streamer::absorbEdits() {
  const std::vector<Terrain::Change> changes = terrain_.takeChanges();
  std::vector<Slot*> shownChunks;
  const auto outdate = [&](Slot* slot, bool urgent) {
    if (slot == nullptr || std::exchange(slot->state, State::Stale) == State::Stale) return;
    if (urgent && slot->tile.level == 0 && slot->deliveredBytes) shownChunks.push_back(slot);
  };
  for (const auto& [box, showsFromAfar, urgent] : changes) {
    if (showsFromAfar && (urgent || restFrames_ == 0))
      restFrames_ = urgent ? kRestFrames : kBriefRest;
    for (int level = 0; level <= (showsFromAfar ? tree_.topLevel() : 0); ++level) {
      // The widest cells of a tile are a 32nd of it, and it looks two of them past its edge.
      const BlockBox reach = box.grown(level == 0 ? kMaxLight + 1 : SurfaceTile::kBorder << level);
      const TilePos low = TilePos::of(ChunkPos::of(reach.min), level);
      const TilePos high = TilePos::of(ChunkPos::of(reach.max), level);
      for (int z = low.z; z <= high.z; ++z)
        for (int x = low.x; x <= high.x; ++x) outdate(slotOf({level, x, z}), urgent);
    }
  }
  if (shownChunks.size() <= kMostVitalChunks)
    for (Slot* slot : shownChunks) build(*slot, true);
  return !changes.empty();
}

void Streamer::plan(const glm::dvec2& centre) {
  tree_ = TileTree{quality_, centre, buildsAround(centre)};
  freeLeftBehind();

  std::vector<std::pair<double, TilePos>> ranked;
  for (const TilePos tile : tree_.tiles()) {
    Slot& slot = slots_.try_emplace(tile.key(), Slot{tile}).first->second;
    if (!slot.cores && needsCores(tile)) slot.state = State::Stale;
    if (!slot.deliveredBytes && leavesVoid(tile)) {
      slot.state == State::Stale ? build(slot, true) : vital_.push_back(tile);
    } else if (slot.state == State::Stale &&
               !(restFrames_ > 0 && tile.level > 0 && slot.deliveredBytes)) {
      // Distance in widths puts a parent before its children and sharpens all levels together.
      const double widths = (tile.distanceFrom(centre) + kChunkWidth) / tile.span();
      const glm::dvec2 middle = glm::dvec2{tile.corner().x, tile.corner().z} + tile.span() / 2.0;
      const bool behind = glm::dot(middle - centre, heading_) < -tile.span() / 2.0;
      ranked.emplace_back(behind ? widths * 3 : widths, tile);
    }
  }
  std::ranges::stable_sort(ranked, {}, &std::pair<double, TilePos>::first);
  queue_.clear();
  for (const auto& [rank, tile] : ranked) queue_.push_back(tile);
}

/// Far tiles know only the outline of a build, which is not enough for a picture or a façade. So
/// the nearest edited chunks are drawn in full, well past the detail distance.
std::vector<ChunkPos> Streamer::buildsAround(const glm::dvec2& centre) const {
  const int reach = std::min(quality_.detail + kBuildReach, quality_.view);
  const BlockBox area = BlockBox{}.moved(blockAt({centre.x, 0, centre.y})).grown(reach);
  std::vector<std::pair<double, ChunkPos>> ranked;
  const Edits edits = terrain_.editsWithin(ChunkPos::of(area.min), ChunkPos::of(area.max));
  for (const auto& [pos, version] : edits.chunks)
    if (const double distance = TilePos::of(pos).distanceFrom(centre);
        distance >= quality_.detail && distance < reach)
      ranked.emplace_back(distance, pos);
  std::ranges::sort(ranked);
  // They give way to the memory budget as the detail distance does.
  const std::size_t most = (kBuildChunks + askedDetail_) * quality_.detail / askedDetail_;
  std::vector<ChunkPos> builds;
  for (const auto& [distance, pos] : std::span{ranked}.first(std::min(most, ranked.size())))
    builds.push_back(pos);
  return builds;
}

void Streamer::freeLeftBehind() {
  std::erase_if(slots_, [this](const auto& keyed) {
    const Slot& slot = keyed.second;
    if (tree_.wants(slot.tile, kKeepMargin)) return false;
    if (slot.deliveredBytes) deliveries_.push_back({slot.tile, std::nullopt});
    meshBytes_ -= slot.deliveredBytes.value_or(0);
    return true;
  });
  terrain_.keepOnly([this](ChunkPos pos) {
    return tree_.adjoinsBuild(pos) ||
           tree_.wants(TilePos::of(pos), kKeepMargin + 1.5 * kChunkWidth);
  });
}

/// Well before the holes in leaves are drawn, so that the mesh is ready by then.
bool Streamer::needsCores(TilePos tile) const {
  return tile.level == 0 &&
         tile.distanceFrom(tree_.centre()) < quality_.leafHoles + 2 * kChunkWidth;
}

/// Whether there would be a hole in the view without this tile, or the eye might be left beneath
/// the coarser one that stands in for it.
bool Streamer::leavesVoid(TilePos tile) const {
  const double distance = tile.distanceFrom(tree_.centre());
  if (tile.level == tree_.topLevel()) return distance < 0.9 * quality_.view;
  return tile.level > 0 && distance == 0;
}

void Streamer::dispatch() {
  std::erase_if(queue_, [this](TilePos tile) {
    if (workers_.pending() >= kJobsPerWorker * workers_.threads()) return false;
    if (tile.level == 0 && !requestChunksAround(tile.chunk())) return false;
    build(*slotOf(tile), false);
    return true;
  });
}

/// Returns whether all nine are there already.
bool Streamer::requestChunksAround(ChunkPos centre) {
  bool loaded = true;
  for (int n = 0; n < 9; ++n) {
    const ChunkPos pos = centre.offset(n % 3 - 1, n / 3 - 1);
    if (terrain_.find(pos)) continue;
    loaded = false;
    if (!generating_.insert(pos.key()).second) continue;
    workers_.start([this, pos, job = terrain_.fetchJob(pos)]() -> Workers::Finish {
      return [this, pos, arrival = job()]() mutable {
        generating_.erase(pos.key());
        terrain_.adopt(std::move(arrival));
      };
    });
  }
  return loaded;
}

void Streamer::build(Slot& slot, bool vital) {
  slot.state = State::Building;
  slot.stamp = Stamp{++stamps_};
  slot.cores = needsCores(slot.tile);
  ++building_;
  if (vital) vital_.push_back(slot.tile);
  workers_.start(
      [this, tile = slot.tile, stamp = slot.stamp,
       job = tileJob(slot.tile, terrain_, colours_, quality_, slot.cores)]() -> Workers::Finish {
        return [this, tile, stamp, mesh = job()]() mutable { accept(tile, stamp, mesh); };
      },
      vital ? Workers::Urgency::First : Workers::Urgency::Later);
}

void Streamer::accept(TilePos tile, Stamp stamp, TileMesh& mesh) {
  --building_;
  Slot* slot = slotOf(tile);
  if (slot == nullptr || slot->state != State::Building || slot->stamp != stamp) return;
  slot->state = State::Current;
  const std::size_t bytes = mesh.bytes();
  meshBytes_ += bytes - slot->deliveredBytes.value_or(0);
  slot->deliveredBytes = bytes;
  bytesThisFrame_ += bytes;
  deliveries_.push_back({tile, std::move(mesh)});
}

Streamer::Slot* Streamer::slotOf(TilePos tile) {
  const auto found = slots_.find(tile.key());
  return found == slots_.end() ? nullptr : &found->second;
}

}  // namespace farfell
