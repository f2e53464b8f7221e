#include "audio/listener.h"

#include "game/game.h"

namespace farfell {
namespace {

// Lengths are in blocks, and speeds in blocks a second.
constexpr double kStride = 1.9;
constexpr double kStroke = 2.6;
constexpr double kSlowestStride = 0.5;
constexpr double kSlowestStroke = 1.5;  ///< Faster than sinking, which takes no effort.
constexpr double kSoftestLanding = 3;
constexpr double kHardLanding = 11;  ///< A fall of two blocks.
constexpr double kSplashSpeed = 5;
constexpr int kCaveRoof = 8;  ///< This much overhead shuts out the world above.

double ramp(double from, double to, double value) { return glm::smoothstep(from, to, value); }

/// The material of what the player stands on, or has just jumped off.
std::optional<Material> footing(const Game& game) {
  const Body& body = game.player().body();
  const double half = body.halfWidth;
  // At an edge, only a corner of the body is supported.
  for (const double depth : {0.1, 1.1}) {
    for (const auto& [x, z] : {std::pair{0, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
      const Block block =
          game.terrain().peek(blockAt(body.feet + glm::dvec3{x * half, -depth, z * half}));
      if (isSolid(block)) return typeOf(block).material;
    }
  }
  return std::nullopt;
}

/// How far the player is from the open sky. Both measures run from 0 to 1.
struct Cover {
  double roofed = 0;
  double buried = 0;
};

/// Looks up from several places, so that one branch or one shaft changes little.
Cover coverOf(const Game& game) {
  constexpr std::array<ColumnPos, 5> kProbes{{{0, 0}, {-2, -2}, {-2, 2}, {2, -2}, {2, 2}}};
  Cover cover;
  for (const auto [x, z] : kProbes) {
    const BlockPos probe = blockAt(game.eye()) + BlockPos{x, 0, z};
    const auto chunk = game.terrain().find(ChunkPos::of(probe));
    if (!chunk) continue;
    int thickness = 0;
    for (BlockPos pos = withinChunk(probe); pos.y < chunk->height() && thickness < kCaveRoof;
         ++pos.y) {
      const Form form = formOf(chunk->at(pos));
      if (form == Form::Cube || form == Form::Glass) ++thickness;
    }
    cover.roofed += std::min(thickness, 1) / double{kProbes.size()};
    cover.buried += thickness / double{kCaveRoof * kProbes.size()};
  }
  cover.buried = ramp(0.45, 0.9, cover.buried);
  return cover;
}

Ambience ambienceOf(const Game& game, Block fluid, Precipitation falling) {
  Ambience ambience;
  const auto set = [&](Loop loop, double gain) { ambience[loop] = static_cast<float>(gain); };
  if (const Block medium = game.medium(); medium != Block::Air) {
    set(formOf(medium) == Form::Lava ? Loop::Lava : Loop::Underwater, 1);
    return ambience;
  }
  const Cover cover = coverOf(game);
  const double open = (1 - 0.8 * cover.roofed) * (1 - cover.buried);
  const double height = ramp(kSeaLevel, kSeaLevel + 200, game.eye().y);
  // Gusts with periods of their own hide the loop's.
  const double gust = 0.8 + 0.12 * std::sin(game.age() / 3.1) + 0.08 * std::sin(game.age() / 1.3);
  set(Loop::Wind, open * gust * glm::mix(0.15, 1.0, height));
  set(Loop::Rush, std::sqrt(ramp(12, 120, glm::length(game.player().velocity()))));
  set(Loop::Cave, 0.7 * cover.buried);
  set(Loop::Lava, formOf(fluid) == Form::Lava ? 0.6 : 0);
  const double rain = falling.rain * (1 - cover.buried);
  set(Loop::Rain, 0.8 * rain * (1 - cover.roofed));
  set(Loop::RoofRain, 0.5 * rain * cover.roofed);
  set(Loop::Ash, falling.ash * open * gust);
  return ambience;
}

}  // namespace

Hearing Listener::listen(const Game& game, double seconds, Precipitation falling) {
  const Block atFeet = game.terrain().peek(game.player().body().cells().min);
  const Block fluid = isFluid(atFeet) ? atFeet : game.medium();
  hearDeed(game);
  isFluid(fluid) ? hearFluid(game, fluid, seconds) : hearFeet(game, seconds);
  wasWet_ = isFluid(fluid);
  lastVelocity_ = game.player().velocity();

  const Ambience ambience = ambienceOf(game, fluid, falling);
  scatter(Sound::Drip, 0.25 * ambience[Loop::Cave], seconds);
  scatter(Sound::Pop, 1.2 * ambience[Loop::Lava], seconds);
  return {std::exchange(cues_, {}), ambience};
}

void Listener::hearDeed(const Game& game) {
  const std::optional<Deed>& deed = game.deed();
  if (!deed) return;
  if (isFluid(deed->block)) {
    cue(formOf(deed->block) == Form::Lava ? Sound::Sizzle : Sound::Splash, 0.5);
  } else {
    cue(deed->action == Action::Break ? Sound::Break : Sound::Place,
        game.medium() == Block::Air ? 1 : 0.5, typeOf(deed->block).material);
  }
}

void Listener::hearFeet(const Game& game, double seconds) {
  const Player& player = game.player();
  const std::optional<Material> ground = footing(game);
  if (player.flying() || !ground) return;
  // A hop touches the ground for one tick, which a frame may miss, but it always ends a fall.
  if (const double fall = -lastVelocity_.y; fall > kSoftestLanding && player.velocity().y >= 0) {
    cue(Sound::Step, glm::mix(0.55, 0.8, ramp(kSoftestLanding, kHardLanding, fall)), *ground);
    if (fall > kHardLanding) cue(Sound::Thud, glm::mix(0.5, 1.0, ramp(kHardLanding, 30, fall)));
    stridden_ = 0;
  } else if (player.grounded()) {
    const double speed = glm::length(player.velocity());
    if (speed < kSlowestStride) {
      stridden_ = 0.7;  // The first step comes soon after setting off.
    } else if (strides(speed * seconds, kStride)) {
      cue(Sound::Step, 0.1 + 0.35 * std::min(speed / Player::kWalkSpeed, 1.6), *ground);
    }
  }
}

void Listener::hearFluid(const Game& game, Block fluid, double seconds) {
  const bool lava = formOf(fluid) == Form::Lava;
  const Player& player = game.player();
  if (!wasWet_) {
    const double impact = player.flying() ? glm::length(lastVelocity_) : -lastVelocity_.y;
    const Sound entry = impact > kSplashSpeed ? Sound::Splash : Sound::Wade;
    cue(lava ? Sound::Sizzle : entry, glm::mix(0.45, 1.0, ramp(kSplashSpeed, 20, impact)));
    stridden_ = 0;
    return;
  }
  const double speed = std::min(glm::length(player.velocity()), Player::kWalkSpeed);
  const bool under = game.medium() != Block::Air;
  if (speed > kSlowestStroke && strides(speed * seconds, under ? kStroke : kStride))
    cue(under || lava ? Sound::Swim : Sound::Wade, 0.55);
}

bool Listener::strides(double distance, double length) {
  stridden_ += distance / length;
  if (stridden_ < 1) return false;
  stridden_ -= std::floor(stridden_);
  return true;
}

void Listener::scatter(Sound sound, double rate, double seconds) {
  if (random_.unit() < rate * seconds) cue(sound, random_.between(0.3F, 0.8F));
}

void Listener::cue(Sound sound, double gain, Material material) {
  // Any take but the last one, since the ear notices an exact repeat at once.
  const int takes = typeOf(sound).takes;
  int& take = lastTakes_[static_cast<int>(sound)];
  take = (take + 1 + random_.below(takes - 1)) % takes;
  cues_.push_back({{sound, material, take}, static_cast<float>(gain) * random_.between(0.8F, 1)});
}

}  // namespace farfell
