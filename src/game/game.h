#pragma once

#include <optional>

#include "edit/editor.h"
#include "game/clock.h"
#include "game/debris.h"
#include "game/deed.h"
#include "game/hint.h"
#include "game/hotbar.h"
#include "game/player.h"
#include "game/preview.h"
#include "game/weather.h"

namespace farfell {

class Toolbox;
struct Site;

/// A place as the player names it: `X,Y,Z` for the feet, or `X,Z` for the ground there.
struct Position {
  double x = 0;
  std::optional<double> y;
  double z = 0;
};

/// How a game begins. Whatever is left out is as it was saved, or else as at the world's spawn.
struct Start {
  std::optional<Seed> seed{};
  std::optional<Position> at{};
  std::optional<Look> look{};
  std::optional<TimeOfDay> time{};
  bool flying = false;
  std::shared_ptr<WorldFile> file{};  ///< The game only reads it.

  /// Throws Failure if `seed` contradicts the file, or the file's land cannot be generated.
  /// With neither, it is always the same one.
  Seed worldSeed() const;
};

/// A player in a world, and the rules between them. It knows nothing of windows or drawing.
class Game {
 public:
  explicit Game(const Start& start);
  ~Game();

  /// Turns the view and acts on presses at once, then runs the ticks that `seconds` make up.
  void advance(double seconds, const Input& input);

  /// Ends the editor's job if it is ready within that time. advance() does so too.
  void tend(std::chrono::milliseconds patience = {});
  /// Does something that may start a job, and tells the player if it throws Failure.
  void attempt(const std::function<void()>& work);
  /// Obeys a key for building. advance() does so for those of its input.
  void obey(Order order);
  /// What there has been to tell the player since the last call.
  std::vector<Editor::Outcome> takeNews() { return std::exchange(news_, {}); }

  /// What the last advance() broke or placed.
  const std::optional<Deed>& deed() const { return deed_; }

  Terrain& terrain() { return terrain_; }
  const Terrain& terrain() const { return terrain_; }
  Editor& editor() { return editor_; }
  const Editor& editor() const { return editor_; }
  Toolbox& toolbox() { return *toolbox_; }
  const Player& player() const { return player_; }
  const Hotbar& hotbar() const { return hotbar_; }
  TimeOfDay time() const { return time_; }
  /// Around the player.
  const Weather& weather() const { return weather_; }
  const Debris& debris() const { return debris_; }
  Ropes& ropes() { return ropes_; }
  /// What is saved of the player.
  PlayerRecord record() const;
  /// Seconds of play, for animation.
  double age() const { return static_cast<double>(ticks_) * kTick + spare_; }

  /// How far the next tick has come, from 0 to 1.
  double tickShare() const { return spare_ / kTick; }
  /// Between the last two ticks, so that motion is smooth at any frame rate.
  glm::dvec3 eye() const { return glm::mix(previousEye_, player_.eye(), spare_ / kTick); }
  /// The fluid that the eye is in, or air.
  Block medium() const;

  /// What the hand or the tool is about to work on.
  const Preview& preview() const;
  /// What the keys do now, if that is out of the ordinary.
  const Hint& hint() const;

  /// Where the feet would be, at that position.
  glm::dvec3 feetAt(const Position& position);
  void moveTo(const Position& position);
  void setTime(TimeOfDay time) { time_ = time; }
  /// In seconds of play. Infinity stops the clock.
  void setDayLength(double seconds) { dayLength_ = seconds; }
  Forecast forecast() const { return forecast_; }
  /// Takes effect at once.
  void setForecast(Forecast forecast);
  void hold(Block block) { hotbar_.pick(block); }
  void face(Look look) { player_.look = look.turned(0, 0); }

 private:
  BlockSource world() {
    return [this](const BlockPos& pos) { return terrain_.at(pos); };
  }
  Ray sight() const { return {eye(), player_.look.forward()}; }
  /// Takes up all but the position, which it returns.
  Position resume(const PlayerRecord& saved);
  Weather weatherDue() const;
  void act(Actions actions);
  Site site();

  void click(Action button);
  void standFree();
  void followEdits();
  void teleport();

  Terrain terrain_;
  std::unique_ptr<Toolbox> toolbox_;
  Editor editor_{terrain_};  ///< After the tools, which its jobs report to.
  Player player_;
  Hotbar hotbar_;
  TimeOfDay time_;
  double dayLength_ = 20 * 60;
  Forecast forecast_ = Forecast::Changing;
  Weather weather_;
  Weather weatherDue_;
  Debris debris_;
  Ropes ropes_;
  std::vector<RopePlan> ropePlans_;  ///< That ropes_ last followed.
  std::optional<Deed> deed_;
  std::vector<Editor::Outcome> news_;
  glm::dvec3 previousEye_{0};
  bool sneaking_ = false;
  std::int64_t ticks_ = 0;
  double spare_ = 0;     ///< Seconds that have passed since the last tick.
  double repeatIn_ = 0;  ///< Seconds until a held button breaks or places again.
};

}  // namespace farfell
