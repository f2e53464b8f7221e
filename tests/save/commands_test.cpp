#include <QProcess>
#include <csignal>

#include "game/open_world.h"
#include "save/scratch.h"
#include "save/world_file.h"

namespace farfell {
namespace {

class Commands : public Scratch {
 protected:
  struct Outcome {
    int status = 0;
    std::string output;  ///< Standard error too.
  };

  void launch(const char* line) {
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
      environment.insert(name, folder.c_str());
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.c_str());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(FARFELL_PROGRAM, QProcess::splitCommand(QString{line}));
  }
  Outcome outcome() {
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAll().toStdString()};
  }
  Outcome run(const char* line) { return launch(line), outcome(); }

  /// Lays 40 by 40 gold blocks in the sky, beneath the player, and keeps the world open.
  void build() {
    world.emplace(path, Start{.seed = Seed{7}, .at = Position{5020, 490, 5020}, .flying = true});
    ChangeSet gold;
    BlockBox{{5000, 480, 5000}, {5039, 480, 5039}}.forEach([&](const BlockPos& pos) {
      gold.push_back({pos, Block::GoldBlock});
    });
    world->game().terrain().apply(gold);
    ASSERT_EQ(world->flush(), std::nullopt);
  }

  QProcess process;
  std::optional<OpenWorld> world;
};

constexpr const char* kCountGold = "info --world world.farfell --box 4990,470,4990:5050,490,5050";

TEST_F(Commands, ReadAnOpenWorldAndNeverChangeIt) {
  build();
  const std::string before = contentOf(path);
  const std::string counted = run(kCountGold).output;
  EXPECT_TRUE(says(counted, "gold_block: 1600"));
  EXPECT_TRUE(says(counted, "seed: 7"));
  EXPECT_EQ(run("locate river --world world.farfell").output,
            run("locate river --seed 7 --at 5020,5020").output);

  EXPECT_EQ(run("map here.png --world world.farfell --span 64 --size 32x32").status, 0);
  run("map there.png --world world.farfell --span 64 --size 32x32 --at 5020,5020");
  run("map bare.png --seed 7 --span 64 --size 32x32 --at 5020,5020");
  EXPECT_TRUE(contentOf(folder / "here.png") == contentOf(folder / "there.png"));
  EXPECT_FALSE(contentOf(folder / "here.png") == contentOf(folder / "bare.png"));

  EXPECT_TRUE(says(run("map world.farfell --span 64 --size 32x32").output, "is a world"));
  EXPECT_TRUE(says(run("info --world world.farfell --seed 8").output, "has seed 7, not 8"));
  EXPECT_EQ(run("info --world missing.farfell").status, 1);
  EXPECT_TRUE(contentOf(path) == before);
  EXPECT_EQ(fileCount(), 4);
}

TEST_F(Commands, DoNotCountADamagedChunkAsLand) {
  build();
  sql(path, "UPDATE chunks SET blocks = x'00' WHERE x = 156");
  const Outcome counted = run(kCountGold);
  EXPECT_EQ(counted.status, 1);
  EXPECT_TRUE(says(counted.output, "is damaged"));
}

TEST_F(Commands, PlaySavesOnEachSignalThatAsksItToStop) {
  if (!qEnvironmentVariableIsSet("DISPLAY")) GTEST_SKIP() << "It needs a display.";
  const Path made = folder / "farfell/worlds/Seed-7.farfell";
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
    std::signal(signal, SIG_DFL);  // The game would inherit that it is ignored.
    remove(made);
    launch("play --seed 7 --at 3.25,480,4.25 --fly --size 160x120 --view 64");
    while (!exists(made)) ASSERT_FALSE(process.waitForFinished(5)) << outcome().output;
    kill(static_cast<pid_t>(process.processId()), signal);
    EXPECT_EQ(outcome().status, 0);
    EXPECT_EQ(WorldFile{made}.player().value_or(PlayerRecord{}).feet,
              (glm::dvec3{3.25, 480, 4.25}));
  }
}

}  // namespace
}  // namespace farfell
