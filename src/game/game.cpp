#include "game/game.h"

#include "mesh/quad.h"
#include "save/world_file.h"

namespace farfell {
namespace {

constexpr double kKeyTurnRate = 110;   ///< Degrees a second.
constexpr double kFirstRepeat = 0.35;  ///< Seconds.
constexpr double kRepeat = 0.2;
/// After a longer stall the game resumes where it was, rather than racing to catch up.
constexpr double kLongestStep = 1;
/// Seconds over which the weather follows the player into another land.
constexpr double kWeatherLag = 3;
constexpr int kWeatherTicks = 30;

bool canBeAimedAt(Block block) { return isSolid(block) || isPlant(block); }
bool isGround(Block block) {
  return (isSolid(block) && formOf(block) != Form::Leaves) || isFluid(block);
}

}  // namespace

Seed Start::worldSeed() const {
  if (!file) return seed.value_or(Seed{1});
  const Seed saved = playableHeader(*file).seed;
  if (seed && *seed != saved)
    throw Failure{file->path().string() + " has seed " + std::to_string(saved.value) + ", not " +
                  std::to_string(seed->value) + "; leave out --seed, or name another world"};
  return saved;
}

Game::Game(const Start& start) : terrain_(start.worldSeed(), start.file) {
  Position at;
  if (const auto saved = start.file ? start.file->player() : std::nullopt) {
    at = resume(*saved);
  } else if (!start.at) {
    const Spot spawn = terrain_.generator().spawn();
    at = {spawn.feet.x + 0.5, spawn.feet.y, spawn.feet.z + 0.5};
    player_.look.yaw = spawn.yaw;
  }
  time_.hours = start.time.value_or(time_).hours;
  face(start.look.value_or(player_.look));
  if (start.flying) player_.setFlying(world(), true);
  moveTo(start.at.value_or(at));
  setForecast(forecast_);
}

void Game::setForecast(Forecast forecast) {
  forecast_ = forecast;
  weather_ = weatherDue_ = weatherDue();
}

Weather Game::weatherDue() const {
  const BlockPos feet = blockAt(player_.body().feet);
  const Generator& generator = terrain_.generator();
  return weatherAt(forecast_, generator.seed(), time_, generator.biomeAt({feet.x, feet.z}), feet.y);
}

PlayerRecord Game::record() const {
  return {player_.body().feet, player_.look.yaw, player_.look.pitch,
          player_.flying(),    time_.total(),    {hotbar_.blocks.begin(), hotbar_.blocks.end()},
          hotbar_.selected};
}

Position Game::resume(const PlayerRecord& saved) {
  player_.look = {saved.yaw, saved.pitch};
  if (saved.flying) player_.setFlying(world(), true);
  time_ = TimeOfDay{0}.after(saved.hours);
  for (std::size_t slot = 0; slot < std::min(saved.hotbar.size(), hotbar_.blocks.size()); ++slot)
    hotbar_.blocks[slot] = saved.hotbar[slot].value_or(hotbar_.blocks[slot]);
  hotbar_.step(saved.selected);
  return {saved.feet.x, saved.feet.y, saved.feet.z};
}

glm::dvec3 Game::feetAt(const Position& position) {
  glm::dvec3 feet{position.x, position.y.value_or(0), position.z};
  if (!position.y) {
    const BlockPos column = blockAt(feet);
    const BlockPos local = withinChunk(column);
    const int ground = terrain_.load(ChunkPos::of(column))->highest(local.x, local.z, isGround);
    feet = liftedFree(world(), {{column.x + 0.5, ground + 1, column.z + 0.5}}).feet;
  }
  return feet;
}

void Game::moveTo(const Position& position) {
  player_.moveTo(world(), feetAt(position));
  previousEye_ = player_.eye();
}

void Game::advance(double seconds, const Input& input) {
  seconds = std::min(seconds, kLongestStep);
  const Actions held = input.held | input.pressed;
  const double keyTurn = kKeyTurnRate * seconds;
  player_.look =
      player_.look.turned(input.yaw + held.between(Action::LookRight, Action::LookLeft) * keyTurn,
                          input.pitch + held.between(Action::LookUp, Action::LookDown) * keyTurn);
  hotbar_.step(input.slots);

  Actions actions = input.pressed;
  if (actions.has(Action::Break) || actions.has(Action::Place)) {
    repeatIn_ = kFirstRepeat;
  } else if ((repeatIn_ -= seconds) <= 0) {
    repeatIn_ = kRepeat;
    for (const Action action : {Action::Break, Action::Place})
      actions.set(action, input.held.has(action));
  }
  act(actions);

  for (spare_ += seconds; spare_ >= kTick; spare_ -= kTick) {
    previousEye_ = player_.eye();
    player_.tick(world(), held);
    time_ = time_.after(kTick * 24 / dayLength_);
    if (ticks_ % kWeatherTicks == 0) weatherDue_ = weatherDue();
    weather_ = weather_.towards(weatherDue_, kTick / kWeatherLag);
    debris_.tick(world());
    ++ticks_;
  }
}

Block Game::medium() const {
  const BlockPos cell = blockAt(eye());
  const Block block = terrain_.peek(cell);
  const bool overSurface = formOf(block) == Form::Water &&
                           eye().y - cell.y > 1 - double{kWaterDip} / kSixteenths &&
                           dipsBeneath(terrain_.peek(cell + normalOf(Face::Up)));
  return isFluid(block) && !overSurface ? block : Block::Air;
}

std::optional<Hit> Game::target() const {
  return march([this](const BlockPos& pos) { return terrain_.peek(pos); }, sight(), kReach,
               canBeAimedAt);
}

void Game::act(Actions actions) {
  deed_.reset();
  if (actions.has(Action::Fly)) {
    player_.setFlying(world(), !player_.flying());
    previousEye_ = player_.eye();
  }
  if (actions.has(Action::Teleport)) teleport();

  const std::optional<Hit> hit = target();
  if (!hit) return;
  if (actions.has(Action::Pick)) hotbar_.pick(hit->block);
  if (actions.has(Action::Break)) {
    breakBlock(*hit);
  } else if (actions.has(Action::Place)) {
    placeBlock(*hit);
  }
}

void Game::breakBlock(const Hit& hit) {
  if (hit.pos.y == 0) return;  // The floor of the world.
  // Water beside or above takes the block's place, so digging under water leaves no bubble.
  const bool flooded = std::ranges::any_of(kFaces, [&](Face face) {
    return face != Face::Down && terrain_.at(hit.pos + normalOf(face)) == Block::Water;
  });
  if (!replace(hit.pos, flooded ? Block::Water : Block::Air)) return;
  deed_ = {Action::Break, hit.block};
  const BlockPos local = withinChunk(hit.pos);
  const int roof = terrain_.load(ChunkPos::of(hit.pos))->highest(local.x, local.z, isOpaque);
  debris_.burst(hit.pos, hit.block, roof > hit.pos.y + 2);
}

void Game::placeBlock(const Hit& hit) {
  const Block block = hotbar_.held();
  const BlockPos pos = isPlant(hit.block) ? hit.pos : hit.pos + normalOf(hit.face);
  if (isSolid(terrain_.at(pos))) return;
  if (isSolid(block) && player_.body().cells().contains(pos)) return;
  if (isPlant(block) && !canRestOn(block, terrain_.at(pos + normalOf(Face::Down)))) return;
  if (replace(pos, block)) deed_ = {Action::Place, block};
}

/// Changes one block, and clears the plants that lose their footing. Returns whether it could.
bool Game::replace(const BlockPos& pos, Block block) {
  ChangeSet changes{{pos, block}};
  for (BlockPos above = pos + normalOf(Face::Up); isPlant(terrain_.at(above)); ++above.y) {
    if (canRestOn(terrain_.at(above), changes.back().block)) break;
    changes.push_back({above, Block::Air});
  }
  return terrain_.apply(changes);
}

void Game::teleport() {
  const std::optional<Hit> hit = march(world(), sight(), kTeleportReach, isSolid);
  if (!hit) return;
  // On top of the block if there is room, or else against the side that was aimed at, so that
  // aiming at the wall or the roof of a cave does not lead up to the surface.
  const BlockPos front = hit->pos + normalOf(hit->face);
  const auto standing = [](const BlockPos& cell) {
    return Body{glm::dvec3{cell} + glm::dvec3{0.5, 0, 0.5}};
  };
  const std::array choices{standing(hit->pos + normalOf(Face::Up)), standing(front),
                           standing(front + normalOf(Face::Down))};
  const auto* free = std::ranges::find_if(
      choices, [&](const Body& body) { return !overlapsSolid(world(), body); });
  const glm::dvec3 feet = liftedFree(world(), free != choices.end() ? *free : choices[0]).feet;
  moveTo({feet.x, feet.y, feet.z});
}

}  // namespace farfell
