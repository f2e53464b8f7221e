#include "audio/listener.h"

#include <gtest/gtest.h>

#include <numeric>

#include "audio/captions.h"
#include "audio/mixer.h"
#include "audio/stage.h"

namespace farfell {
namespace {

class Listening : public testing::Test, public Stage {
 protected:
  /// All the cues of this time, and the ambience at its end.
  Hearing play(double seconds, const Input& input = {}, double frame = kTick) {
    Hearing all;
    for (long frames = std::lround(seconds / frame); frames > 0; --frames) {
      game.advance(frame, input);
      const Hearing hearing = listener.listen(game, frame, falling);
      captions.note(hearing, frame);
      all.cues.insert(all.cues.end(), hearing.cues.begin(), hearing.cues.end());
      all.ambience = hearing.ambience;
    }
    return all;
  }

  Precipitation falling;
  Listener listener;
  Captions captions;
};

long count(const Hearing& hearing, Sound sound) {
  return std::ranges::count(hearing.cues, sound, [](const Cue& cue) { return cue.clip.sound; });
}

TEST_F(Listening, StandingStillOrPushingAWallMakesNoSound) {
  EXPECT_TRUE(play(2).cues.empty());
  game.face({90, 0});
  play(2, kWalk);
  EXPECT_TRUE(play(2, kWalk).cues.empty());
}

TEST_F(Listening, FootstepsGoByMaterialAndNeverRepeatATake) {
  for (const auto& [block, material] : {std::pair{Block::Granite, Material::Stone},
                                        {Block::GrassBlock, Material::Grass},
                                        {Block::RedSand, Material::Sand},
                                        {Block::BirchLog, Material::Wood},
                                        {Block::Ice, Material::Glass}}) {
    lay(block);
    const Hearing hearing = play(4, kWalk);
    EXPECT_GE(count(hearing, Sound::Step), 8);
    for (int last = -1; const Cue& cue : hearing.cues) {
      EXPECT_EQ(cue.clip.material, material);
      EXPECT_NE(cue.clip.take, std::exchange(last, cue.clip.take));
    }
  }
}

TEST_F(Listening, SneakingIsSofterAndSlowerThanSprinting) {
  const Hearing sneaking = play(2, {.held{Action::Forward, Action::Sneak}});
  const Hearing sprinting = play(2, kDash);
  ASSERT_FALSE(sneaking.cues.empty());
  ASSERT_GT(sprinting.cues.size(), 2 * sneaking.cues.size());
  EXPECT_GT(sprinting.cues.back().gain, 2 * sneaking.cues.back().gain);
}

TEST_F(Listening, StepsAndHopsSoundAlikeAtAnyFrameRate) {
  for (const double frame : {1.0 / 12, kTick, 1.0 / 500}) {
    lay(Block::Stone);
    play(1);
    EXPECT_EQ(count(play(3, kWalk, frame), Sound::Step), 7) << frame;
    play(1);
    EXPECT_EQ(count(play(3.25, {.held{Action::Jump}}, frame), Sound::Step), 5) << frame;
  }
}

TEST_F(Listening, OnlyALongFallThuds) {
  lift(1);
  const Hearing hop = play(2);
  EXPECT_EQ(count(hop, Sound::Step), 1);
  EXPECT_EQ(count(hop, Sound::Thud), 0);
  lift(10);
  EXPECT_EQ(count(play(2), Sound::Thud), 1);
}

TEST_F(Listening, DeedsSoundOnceAndLikeTheirBlock) {
  lay(Block::Gravel);
  aimAtFloor();
  game.hold(Block::GoldBlock);
  EXPECT_EQ(play(kTick, kBreak).cues.at(0).clip.material, Material::Gravel);
  EXPECT_TRUE(play(1).cues.empty());
  EXPECT_EQ(play(kTick, kPlace).cues.at(0).clip.material, Material::Metal);
  game.face({0, 90});
  EXPECT_TRUE(play(kTick, kBreak).cues.empty());
}

TEST_F(Listening, ShallowsAreWadedAndDeepsAreSwum) {
  flood(Block::Water, 1);
  const Hearing shallows = play(3, kWalk);
  EXPECT_GE(shallows.cues.size(), 4U);
  EXPECT_EQ(count(shallows, Sound::Wade), std::ssize(shallows.cues));
  EXPECT_EQ(shallows.ambience[Loop::Underwater], 0);

  flood(Block::Water, 4);
  const Hearing deeps = play(3, kWalk);
  EXPECT_GE(deeps.cues.size(), 3U);
  EXPECT_EQ(count(deeps, Sound::Swim), std::ssize(deeps.cues));
  EXPECT_EQ(deeps.ambience[Loop::Underwater], 1);
  EXPECT_EQ(deeps.ambience[Loop::Wind], 0);
}

TEST_F(Listening, ADiveSplashesOnceAndTreadingWaterIsCalm) {
  flood(Block::Water, 4);
  lift(10);
  EXPECT_EQ(count(play(2), Sound::Splash), 1);
  play(3, {.held{Action::Jump}});
  const Hearing treading = play(6, {.held{Action::Jump}});
  EXPECT_EQ(count(treading, Sound::Splash), 0);
  EXPECT_LE(treading.cues.size(), 12U);
}

TEST_F(Listening, WindGrowsWithHeightAndRushWithSpeed) {
  play(kTick, kToggleFlight);
  const Ambience low = play(1).ambience;
  lift(300);
  const Ambience high = play(1).ambience;
  EXPECT_GT(low[Loop::Wind], 0);
  EXPECT_GT(high[Loop::Wind], 3 * low[Loop::Wind]);
  EXPECT_EQ(high[Loop::Rush], 0);
  EXPECT_LT(play(2, kWalk).ambience[Loop::Rush], 0.1);
  EXPECT_GT(play(3, kDash).ambience[Loop::Rush], 0.9);
}

TEST_F(Listening, ARoofKeepsOutWindButOnlyRockMakesACave) {
  const Ambience open = play(kTick).ambience;
  roof(1);
  const Ambience indoors = play(kTick).ambience;
  EXPECT_LT(indoors[Loop::Wind], open[Loop::Wind] / 3);
  EXPECT_EQ(indoors[Loop::Cave], 0);
  roof(12);
  const Hearing cave = play(60);
  EXPECT_EQ(cave.ambience[Loop::Wind], 0);
  EXPECT_GT(cave.ambience[Loop::Cave], 0.5);
  EXPECT_GE(count(cave, Sound::Drip), 3);
}

TEST_F(Listening, WeatherIsMuffledByARoofAndShutOutByRock) {
  EXPECT_EQ(play(kTick).ambience[Loop::Rain], 0);
  falling = {.rain = 1, .ash = 1};
  const Ambience open = play(kTick).ambience;
  EXPECT_GT(open[Loop::Rain], 0.5);
  EXPECT_EQ(open[Loop::RoofRain], 0);
  roof(1);
  const Ambience indoors = play(kTick).ambience;
  EXPECT_LT(indoors[Loop::Rain], 0.01);
  EXPECT_GT(indoors[Loop::RoofRain], 0.3);
  EXPECT_LT(indoors[Loop::Ash], open[Loop::Ash] / 3);
  roof(12);
  const Ambience cave = play(kTick).ambience;
  for (const Loop loop : {Loop::Rain, Loop::RoofRain, Loop::Ash}) EXPECT_EQ(cave[loop], 0);
}

TEST_F(Listening, CaptionsNameEachSoundOnceAndThenGo) {
  using Lines = std::vector<std::string>;
  lay(Block::SnowBlock);
  play(2, kWalk);
  EXPECT_EQ(captions.lines(), Lines{"Footsteps on snow"});
  play(Captions::kLife + 1);
  flood(Block::Water, 4);
  play(1);
  EXPECT_EQ(captions.lines(), (Lines{"Wading", "Water murmurs"}));
  play(Captions::kLife);
  EXPECT_EQ(captions.lines(), Lines{});
}

TEST(Mixer, EverythingAtOnceStaysWithinFullScale) {
  Hearing din{std::vector(9, Cue{{}, 1}), {}};
  din.ambience.values.fill(1);
  const SpeakerOrder order = mix(din, {5, 5, 5, 5});
  float sum = std::reduce(order.ambience.values.begin(), order.ambience.values.end(), order.music);
  for (const Cue& cue : order.cues) sum += cue.gain;
  EXPECT_LE(sum, 1);
  EXPECT_GT(sum, 0.7);
}

TEST(Mixer, EachSliderSilencesOnlyItsOwnSounds) {
  Hearing hearing{{{{Sound::Step}, 1}, {{Sound::Drip}, 1}}, {}};
  hearing.ambience[Loop::Cave] = 1;
  const auto audible = [&](const Volumes& volumes) {
    const SpeakerOrder order = mix(hearing, volumes);
    return std::array{order.cues[0].gain > 0, order.cues[1].gain > 0,
                      order.ambience[Loop::Cave] > 0, order.music > 0};
  };
  EXPECT_EQ(audible({.master = 0}), (std::array{false, false, false, false}));
  EXPECT_EQ(audible({.effects = 0}), (std::array{false, true, true, true}));
  EXPECT_EQ(audible({.ambience = 0}), (std::array{true, false, false, true}));
  EXPECT_EQ(audible({.music = 0}), (std::array{true, true, true, false}));
}

}  // namespace
}  // namespace farfell
