#include "audio/audio.h"

#include <gtest/gtest.h>

#include "audio/stage.h"
#include "audio/studio.h"

namespace farfell {
namespace {

constexpr Volumes kMute{.master = 0};
constexpr Volumes kNoMusic{.music = 0};
constexpr Volumes kOnlyMusic{.effects = 0, .ambience = 0, .music = 1};

/// Plays a real game into a null sink. Every test also shows that nothing clips or is printed.
class Recording : public testing::Test, public Stage {
 protected:
  void SetUp() override {
    testing::internal::CaptureStderr();
    // GStreamer's list of plug-ins is slow to make, so the tests share one.
    qputenv("GST_REGISTRY", (QCoreApplication::applicationDirPath() + "/gstreamer.bin").toUtf8());
    audio.setVolumes(kNoMusic);
  }
  void TearDown() override {
    for (const char* name : {"GST_PLUGIN_SYSTEM_PATH_1_0", "QT_MEDIA_BACKEND"}) qunsetenv(name);
    EXPECT_LT(studio.peak(), 0.99);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  }

  void frame(const Input& input = {}) {
    game.advance(kTick, input);
    audio.hear(game, kTick, falling);
  }

  /// Sets a scene, and plays it until the caption shows, so that just that one sound is cued.
  bool provoke(const QString& caption, const std::function<void()>& scene, const Input& input) {
    audio.setVolumes(kMute);
    audio.setPaused(false);
    lay(Block::Stone);
    for (int i = 0; i < 300; ++i) frame();  // The captions of the last scene go.
    scene();
    frame();
    audio.setVolumes(kNoMusic);
    for (int i = 0; i < 6000 && !audio.captions().contains(caption); ++i) frame(input);
    audio.setPaused(true);
    return audio.captions().contains(caption);
  }

  /// On a busy machine a sound may be late or broken up, so the scene is played until it is not.
  bool sounds(Clip clip, const QString& caption, const std::function<void()>& scene,
              const Input& input = {}) {
    const double seconds = static_cast<double>(asset(clip.path()).size()) / Studio::kRate;
    return eventually([&] {
      if (!provoke(caption, scene, input)) return false;
      const Samples heard = studio.record(seconds + 0.25);
      // A thud comes with a footstep on top of it.
      const double enough = clip.sound == Sound::Thud ? 0.7 : 0.9;
      for (clip.take = 0; clip.take < typeOf(clip.sound).takes; ++clip.take)
        if (likeness(asset(clip.path()), heard) > enough) return true;
      return false;
    });
  }
  bool footstepsSound() {
    return sounds(
        {Sound::Step}, "Footsteps on stone", [] {}, kWalk);
  }

  bool plays(const std::string& path) {
    frame();
    const Samples whole = asset(path);
    return eventually([&] { return likeness(studio.record(0.3), whole) > 0.9; });
  }
  bool plays(Loop loop) { return plays(kLoopTable[static_cast<int>(loop)].path()); }

  bool fallsSilent() {
    return eventually([&] {
      const Samples heard = studio.record(0.3);
      return !heard.empty() && std::ranges::count(heard, 0.0F) == std::ssize(heard);
    });
  }

  /// Long enough for the speakers to start, fail, and be started again.
  void expectTheGameGoesOn() {
    audio.setVolumes({});
    audio.setPaused(false);
    const QDeadlineTimer end{600};
    eventually([&] { return frame(), end.hasExpired(); });
    EXPECT_TRUE(provoke(
        "Footsteps on stone", [] {}, kWalk));
  }

  void addMusic(const QString& name, const std::string& path) {
    ASSERT_TRUE(QFile::copy(FARFELL_SOURCE_DIR "/assets/" + QString::fromStdString(path),
                            studio.file(name)));
  }
  bool reaches(const QString& title) {
    frame();
    return eventually([&] { return audio.trackTitle() == title; });
  }

  Precipitation falling;
  int noArguments = 0;
  QCoreApplication application{noArguments, nullptr};
  Studio studio;
  Audio audio{QCoreApplication::applicationDirPath() + "/../farfell-speaker"};
};

TEST(Likeness, TellsEvenTheTakesOfOneSoundApart) {
  const Samples first = asset("sounds/step_gravel_1.wav");
  Samples heard = first;
  heard.resize(2 * first.size());
  EXPECT_GT(likeness(first, heard), 0.999);
  for (const char* other : {"step_gravel_2", "step_stone_1", "place_gravel_1", "thud_1"})
    EXPECT_LT(likeness(asset("sounds/" + std::string{other} + ".wav"), heard), 0.7) << other;
}

TEST_F(Recording, EachEffectPlaysWhenItShould) {
  ASSERT_TRUE(studio.open());
  ASSERT_TRUE(footstepsSound());
  EXPECT_TRUE(sounds(
      {Sound::Step, Material::Snow}, "Footsteps on snow", [&] { lay(Block::SnowBlock); }, kWalk));
  EXPECT_TRUE(sounds(
      {Sound::Break}, "Breaking stone", [&] { aimAtFloor(); }, kBreak));
  game.hold(Block::OakPlanks);
  EXPECT_TRUE(sounds(
      {Sound::Place, Material::Wood}, "Placing wood", [&] { aimAtFloor(); }, kPlace));
  EXPECT_TRUE(sounds({Sound::Thud}, "Heavy landing", [&] { lift(20); }));
  EXPECT_TRUE(sounds({Sound::Wade}, "Wading", [&] { flood(Block::Water, 1), lift(1.2); }));
  EXPECT_TRUE(sounds(
      {Sound::Swim}, "Swimming", [&] { flood(Block::Water, 4); }, kWalk));
  EXPECT_TRUE(sounds({Sound::Splash}, "Splash", [&] { flood(Block::Water, 4), lift(9); }));
  EXPECT_TRUE(sounds({Sound::Sizzle}, "Lava hisses", [&] { flood(Block::Lava, 4), lift(9); }));
  EXPECT_TRUE(sounds({Sound::Pop}, "Lava pops", [&] { flood(Block::Lava, 4); }));
  EXPECT_TRUE(sounds({Sound::Drip}, "Water drips", [&] { roof(12); }));
  EXPECT_TRUE(fallsSilent());
}

TEST_F(Recording, EachPlaceHasItsAmbienceUntilThePause) {
  ASSERT_TRUE(studio.open());
  roof(12);
  ASSERT_TRUE(plays(Loop::Cave));
  EXPECT_LT(likeness(studio.record(0.3), asset("sounds/underwater.wav")), 0.9);
  flood(Block::Water, 3);
  EXPECT_TRUE(plays(Loop::Underwater));
  flood(Block::Lava, 3);
  EXPECT_TRUE(plays(Loop::Lava));
  lay(Block::Stone);
  EXPECT_TRUE(plays(Loop::Wind));
  frame(kToggleFlight);
  for (int i = 0; i < 200; ++i) frame(kDash);
  openSky();
  EXPECT_TRUE(plays(Loop::Rush));
  audio.setPaused(true);
  EXPECT_TRUE(fallsSilent());
}

TEST_F(Recording, RainAndAshAreHeard) {
  ASSERT_TRUE(studio.open());
  falling = {.ash = 1};
  ASSERT_TRUE(plays(Loop::Ash));
  falling = {.rain = 1};
  EXPECT_TRUE(plays(Loop::Rain));
  roof(1);
  EXPECT_TRUE(plays(Loop::RoofRain));
}

TEST_F(Recording, EachPiecePlaysInTurnEvenWhilePaused) {
  ASSERT_TRUE(studio.open());
  audio.setVolumes({});
  audio.setPaused(true);
  for (const Composition& piece : kCompositions) {
    EXPECT_EQ(audio.trackTitle().toStdString(), piece.title);
    ASSERT_TRUE(plays(piece.path()));
    const SndfileHandle file{FARFELL_SOURCE_DIR "/assets/" + piece.path()};
    EXPECT_GE(file.frames(), 60 * file.samplerate());
    audio.nextTrack();
  }
  EXPECT_EQ(audio.trackTitle(), "First Light");
  audio.setVolumes(kMute);
  EXPECT_TRUE(fallsSilent());
}

TEST_F(Recording, OwnMusicPlaysAndBadFilesArePassedOver) {
  ASSERT_TRUE(studio.open());
  addMusic("1 cut short.ogg", kCompositions[0].path());
  ASSERT_TRUE(QFile::resize(studio.file("1 cut short.ogg"), 100));
  ASSERT_TRUE(QFile::copy(FARFELL_SOURCE_DIR "/CMakeLists.txt", studio.file("2 text.mp3")));
  addMusic("3 Müsli #世界 100%.WAV", "sounds/rush.wav");
  audio.setVolumes(kOnlyMusic);
  audio.setMusicFolder(studio.file("."));
  ASSERT_TRUE(reaches("3 Müsli #世界 100%"));
  EXPECT_TRUE(plays("sounds/rush.wav"));
  audio.setMusicFolder(studio.file("no such folder"));
  EXPECT_TRUE(reaches("First Light"));
}

TEST_F(Recording, ATrackThatEndsGivesWayToTheNext) {
  ASSERT_TRUE(studio.open());
  addMusic("brief.wav", "sounds/pop_1.wav");
  addMusic("long.ogg", kCompositions[0].path());
  audio.setVolumes(kOnlyMusic);
  audio.setMusicFolder(studio.file("."));
  EXPECT_TRUE(reaches("long"));
}

TEST_F(Recording, TheLoudestMomentDoesNotClip) {
  ASSERT_TRUE(studio.open());
  Samples blare(60 * Studio::kRate);
  for (int i = 0; float& sample : blare) sample = i++ % 100 < 50 ? 1 : -1;
  SndfileHandle{studio.file("blare.wav").toStdString(), SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16,
                1, Studio::kRate}
      .write(blare.data(), std::ssize(blare));
  audio.setMusicFolder(studio.file("."));
  audio.setVolumes({1, 1, 1, 1});
  frame();
  ASSERT_TRUE(eventually([&] { return studio.record(0.1), studio.peak() > 0.3; }));
  // Falls into lava, and digs ten times a second.
  int rounds = 0;
  EXPECT_TRUE(eventually([&] {
    lay(Block::Stone);
    flood(Block::Lava, 3);
    lift(rounds % 5 == 0 ? 3.01 : 0);
    aimAtFloor();
    for (int i = 0; i < 6; ++i) frame(i == 0 ? kBreak : kDash);
    studio.record(0.1);
    return ++rounds >= 12 && studio.peak() > 0.6;
  }));
}

TEST_F(Recording, WithNoDeviceTheGameGoesOnAndSoundsWhenOneComes) {
  expectTheGameGoesOn();
  EXPECT_EQ(audio.trackTitle(), "First Light");
  ASSERT_TRUE(studio.open());
  EXPECT_TRUE(footstepsSound());
}

TEST_F(Recording, TheDeviceAndThenTheServerMayVanishAndReturn) {
  ASSERT_TRUE(studio.open());
  audio.setVolumes({.ambience = 0.3});
  ASSERT_TRUE(plays(kCompositions[0].path()));
  ASSERT_TRUE(studio.unplug());
  expectTheGameGoesOn();
  ASSERT_TRUE(studio.plugIn());
  audio.setPaused(false);
  ASSERT_TRUE(plays(Loop::Wind));
  studio.close();
  expectTheGameGoesOn();
  ASSERT_TRUE(studio.open());
  EXPECT_TRUE(footstepsSound());
}

TEST_F(Recording, WithNoPlugInsOnlyTheMusicIsSilent) {
  ASSERT_TRUE(studio.open());
  qputenv("GST_PLUGIN_SYSTEM_PATH_1_0", studio.file("none").toUtf8());
  qputenv("GST_REGISTRY", studio.file("registry").toUtf8());
  audio.setVolumes(kOnlyMusic);
  EXPECT_TRUE(reaches("The Far Fell"));
  qputenv("QT_MEDIA_BACKEND", "none");  // As if Qt's own plug-in were missing too.
  EXPECT_TRUE(reaches("Lanterns Below"));
  studio.record(0.1);
  EXPECT_EQ(studio.peak(), 0);
  EXPECT_TRUE(footstepsSound());
}

}  // namespace
}  // namespace farfell
