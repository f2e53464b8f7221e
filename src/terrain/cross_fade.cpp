#include "terrain/cross_fade.h"

#include <unordered_set>
#include <utility>

namespace farfell {
namespace {

/// Blocks a second. Faster than this, a fade would hold detail back, and the motion hides a change.
constexpr double kFastest = 25;

std::vector<Piece> onlyIn(std::span<const Piece> pieces, std::span<const Piece> others) {
  const auto keyOf = [](const Piece& piece) {
    return piece.area().key() * 2 + (piece.tile.level == 0 ? 1 : 0);
  };
  std::unordered_set<std::uint64_t> keys;
  for (const Piece& other : others) keys.insert(keyOf(other));
  std::vector<Piece> found;
  for (const Piece& piece : pieces)
    if (!keys.contains(keyOf(piece))) found.push_back(piece);
  return found;
}

}  // namespace

void CrossFade::follow(std::span<const Piece> wanted, const glm::dvec3& eye, double seconds,
                       const std::function<bool(TilePos)>& exists) {
  const double step = seconds - std::exchange(seconds_, seconds);
  const glm::dvec3 moved = eye - std::exchange(eye_, eye);
  progress_ = std::min(progress_ + step / kSeconds, 1.0);
  if (progress_ == 1 && std::ranges::equal(wanted, to_)) return leaving_.clear();

  if (progress_ == 1) {
    from_ = std::exchange(to_, {wanted.begin(), wanted.end()});
    arriving_ = onlyIn(to_, from_);
    leaving_ = onlyIn(from_, to_);
    progress_ = 0;
  }
  const bool hurried = step <= 0 || std::hypot(moved.x, moved.z) > kFastest * step || from_.empty();
  if (hurried || !std::ranges::all_of(from_, exists, &Piece::tile) ||
      !std::ranges::all_of(arriving_, exists, &Piece::tile)) {
    to_.assign(wanted.begin(), wanted.end());
    leaving_.clear();
    progress_ = 1;
  }
}

}  // namespace farfell
