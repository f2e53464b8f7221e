#include "game/game.h"

#include "game/toolbox.h"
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

/// A small job ends within the frame that began it.
constexpr std::chrono::milliseconds kBriefWait{8};

bool isGround(Block block) {
  return (isSolid(block) && formOf(block) != Form::Leaves) || isFluid(block);
}

/// Whoever has flown into the rock means to be there, and an edit does not lift them out.
bool isBurrowing(const BlockSource& world, const Player& player) {
  return player.flying() && overlapsSolid(world, player.body());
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

Game::Game(const Start& start)
    : terrain_(start.worldSeed(), start.file), toolbox_(std::make_unique<Toolbox>()) {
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
  followEdits();
}

Game::~Game() = default;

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
  sneaking_ = held.has(Action::Sneak);

  Actions actions = input.pressed;
  if (actions.has(Action::Break) || actions.has(Action::Place)) {
    repeatIn_ = kFirstRepeat;
  } else if ((repeatIn_ -= seconds) <= 0) {
    repeatIn_ = kRepeat;

    for (const Action action : {Action::Break, Action::Place})
      actions.set(action, input.held.has(action) && toolbox_->tool().repeats());
  }
  tend();
  act(actions);
  for (const Order order : input.orders) obey(order);

  for (spare_ += seconds; spare_ >= kTick; spare_ -= kTick) {
    previousEye_ = player_.eye();
    ropes_.tick(terrain_, player_.eye(), weather_);
    player_.tick(world(), held, &ropes_);
    time_ = time_.after(kTick * 24 / dayLength_);
    if (ticks_ % kWeatherTicks == 0) weatherDue_ = weatherDue();
    weather_ = weather_.towards(weatherDue_, kTick / kWeatherLag);
    debris_.tick(world());
    editor_.tick();
    ++ticks_;
  }
  followEdits();
  toolbox_->follow(site());
}

void Game::followEdits() {
  if (ropePlans_ != editor_.ropes()) ropes_.follow(ropePlans_ = editor_.ropes());
  for (const BlockBox& box : editor_.takeDisturbed()) ropes_.disturb(box);
}

void Game::tend(std::chrono::milliseconds patience) {
  const std::vector<LandPatch> before = terrain_.land().patches();
  const std::uint64_t edition = editor_.edition();
  const bool burrowing = isBurrowing(world(), player_);
  while (const std::optional<Editor::Outcome> outcome = editor_.poll(patience))
    if (!outcome->text.empty()) news_.push_back(*outcome);
  followEdits();
  if (editor_.edition() == edition) return;

  // Land that comes or goes would leave the player in a cave beneath it, or high in the air.
  const std::vector<LandPatch>& after = terrain_.land().patches();
  const glm::dvec3 feet = player_.body().feet;
  if (before != after) {
    const BlockBox reach = (before.size() > after.size() ? before : after).back().reach();
    const glm::dvec3 ground = feetAt({feet.x, {}, feet.z});
    if (reach.contains(blockAt({feet.x, 0, feet.z})) && (!player_.flying() || feet.y < ground.y))
      moveTo({ground.x, ground.y, ground.z});
  }
  if (!burrowing) standFree();
}

void Game::standFree() {
  if (!overlapsSolid(world(), player_.body())) return;
  const glm::dvec3 feet = liftedFree(world(), player_.body()).feet;
  moveTo({feet.x, feet.y, feet.z});
}

void Game::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const Failure& failure) {
    news_.push_back({Editor::Outcome::Kind::Failed, failure.what()});
  }
  tend(kBriefWait);
}

void Game::obey(Order order) {
  attempt([&] {
    if (order == Order::Undo) return editor_.travel(Way::Back);
    if (order == Order::Redo) return editor_.travel(Way::Forward);
    if (order == Order::Cancel && editor_.busy()) return editor_.cancel();
    toolbox_->obey(site(), order);
  });
}

Site Game::site() {
  // The land is seen to go on past the world's edge, but nothing can be done to it there.
  const BlockSource within = [this](const BlockPos& pos) {
    return isInWorld(pos) ? terrain_.at(pos) : Block::Air;
  };
  return {terrain_,       editor_,   ropes_,
          player_,        deed_,     sight(),
          hotbar_.held(), sneaking_, toolbox_->tool().aim(within, sight())};
}

const Preview& Game::preview() const { return toolbox_->preview(); }
const Hint& Game::hint() const { return toolbox_->hint(); }

Block Game::medium() const {
  const BlockPos cell = blockAt(eye());
  const Block block = terrain_.peek(cell);
  const bool overSurface = formOf(block) == Form::Water &&
                           eye().y - cell.y > 1 - double{kWaterDip} / kSixteenths &&
                           dipsBeneath(terrain_.peek(cell + normalOf(Face::Up)));
  return isFluid(block) && !overSurface ? block : Block::Air;
}

void Game::act(Actions actions) {
  deed_.reset();
  if (actions.has(Action::Fly)) {
    player_.setFlying(world(), !player_.flying());
    previousEye_ = player_.eye();
  }
  if (actions.has(Action::Teleport)) teleport();

  if (actions.has(Action::Pick))
    if (const std::optional<Hit> hit = site().hit) hold(kindOf(hit->block));
  if (actions.has(Action::Break) || actions.has(Action::Place))
    click(actions.has(Action::Break) ? Action::Break : Action::Place);
}

void Game::click(Action button) {
  const std::uint64_t before = editor_.edition();
  const bool burrowing = isBurrowing(world(), player_);
  // A button that has put a tool away must not go on to repeat with the hand.
  if (!toolbox_->tool().repeats()) repeatIn_ = std::numeric_limits<double>::infinity();
  attempt([&] { toolbox_->click(site(), button); });
  if (editor_.edition() == before) return;
  if (!deed_) {
    deed_ = {button, hotbar_.held()};
    if (!burrowing) standFree();
  } else if (const std::optional<BlockPos> pos = deed_->burst) {
    const BlockPos local = withinChunk(*pos);
    const int roof = terrain_.load(ChunkPos::of(*pos))->highest(local.x, local.z, isOpaque);
    debris_.burst(*pos, deed_->block, roof > pos->y + 2);
  }
}

void Game::teleport() {
  const std::optional<Hit> hit = march(world(), sight(), kToolReach, isSolid);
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
