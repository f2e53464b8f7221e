#pragma once

#include <unordered_map>
#include <unordered_set>

#include "terrain/terrain.h"
#include "terrain/tile_builder.h"
#include "terrain/tile_tree.h"
#include "terrain/workers.h"

namespace farfell {

/// A tile's new mesh, or none if the tile is to be freed.
struct Delivery {
  TilePos tile;
  std::optional<TileMesh> mesh;
};

/// Keeps the terrain loaded and meshed around an eye, and frees what is left behind.
///
/// It belongs to the terrain's thread. Jobs get snapshots and return stamped results, and a result
/// whose tile has been edited or freed since is dropped.
class Streamer {
 public:
  struct Load {
    std::size_t tiles = 0;
    std::size_t chunks = 0;
    std::size_t queued = 0;  ///< Tiles that are waiting or being built.
    std::size_t bytes = 0;
  };

  Streamer(Terrain& terrain, const BlockColours& colours, const Quality& quality, int threads,
           std::size_t memoryBudget);

  void setQuality(const Quality& quality, std::size_t memoryBudget);

  /// Gives the workers a head start on what the first update() will wait for.
  void begin(const glm::dvec3& eye, const glm::dvec3& forward);
  /// One frame's step. It returns about one frame's budget of meshes, in the order to apply them,
  /// and waits only for those that the frame cannot do without: the chunks that a hand edit
  /// touched, and enough coarse tiles to leave no void.
  std::vector<Delivery> update(const glm::dvec3& eye, const glm::dvec3& forward);
  /// Sleeps until the next job is done, for callers that have no frames to draw meanwhile.
  void awaitProgress();

  /// What to draw once the deliveries are applied, from front to back.
  std::span<const Piece> pieces() const { return pieces_; }
  /// Every wanted tile is delivered and up to date.
  bool complete() const {
    return !slots_.empty() && !requalified_ && restFrames_ == 0 && queue_.empty() && building_ == 0;
  }
  Load load() const;

 private:
  enum class Stamp : std::uint64_t {};
  enum class State : std::uint8_t { Stale, Building, Current };
  struct Slot {
    TilePos tile;
    State state = State::Stale;
    Stamp stamp{};
    bool cores = false;
    std::optional<std::size_t> deliveredBytes{};
  };

  bool keepToBudget();
  bool absorbEdits();
  void plan(const glm::dvec2& centre);
  std::vector<ChunkPos> buildsAround(const glm::dvec2& centre) const;
  void freeLeftBehind();
  bool needsCores(TilePos tile) const;
  bool leavesVoid(TilePos tile) const;
  void dispatch();
  bool requestChunksAround(ChunkPos centre);
  void build(Slot& slot, bool vital);
  void accept(TilePos tile, Stamp stamp, TileMesh& mesh);
  Slot* slotOf(TilePos tile);

  Terrain& terrain_;
  const BlockColours colours_;
  int askedDetail_;
  std::size_t memoryBudget_;
  bool requalified_ = false;
  Quality quality_;
  TileTree tree_;
  glm::dvec2 heading_{0};

  std::unordered_map<std::uint64_t, Slot> slots_;
  std::vector<TilePos> queue_;  ///< Stale tiles, the most pressing first.
  std::unordered_set<std::uint64_t> generating_;
  int building_ = 0;
  int restFrames_ = 0;
  std::uint64_t stamps_ = 0;
  std::vector<TilePos> vital_;  ///< The tiles that this frame is waiting for.

  std::vector<Delivery> deliveries_;
  std::size_t bytesThisFrame_ = 0;
  std::size_t meshBytes_ = 0;
  std::vector<Piece> pieces_;

  Workers workers_;  ///< Last, so that its jobs end before anything they use.
};

}  // namespace farfell
