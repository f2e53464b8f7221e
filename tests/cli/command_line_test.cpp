#include "cli/command_line.h"

#include <QImage>

#include "voxel/block.h"

namespace farfell {
namespace {

TEST_F(CommandLine, ARegionHashesTheSameOnAnyNumberOfWorkers) {
  const QJsonObject one = report("info --seed -5 --box -70,0,-33:40,511,20 --threads 1");
  EXPECT_EQ(one, report("info --seed=-5 --box=40,0,20:-70,511,-33 --threads 9"));
  EXPECT_NE(one["hash"], report("info --seed 5 --box -70,0,-33:40,511,20")["hash"]);
  qint64 blocks = 0;
  for (const auto count : one["blocks"].toObject()) blocks += count.toInteger();
  EXPECT_EQ(blocks, 111 * 512 * 54);
}

TEST_F(CommandLine, TheSameArgumentsGiveTheSamePicture) {
  const QString view = " --seed text --size 320x200 --view 1024 --time 17:30 --effect 8";
  ASSERT_EQ(run("screenshot a.png --threads 1" + view), 0);
  ASSERT_EQ(run("screenshot b.png --threads 5" + view), 0);
  EXPECT_EQ(QImage{home.filePath("a.png")}.size(), QSize(320, 200));
  EXPECT_EQ(QImage{home.filePath("a.png")}, QImage{home.filePath("b.png")});
}

TEST_F(CommandLine, LocatesEachListedNameAtAPlaceToStand) {
  ASSERT_EQ(run("locate --list"), 0);
  const QStringList names = QString{printed}.split('\n', Qt::SkipEmptyParts);
  EXPECT_TRUE(names.contains("meadow") && names.contains("cavern"));
  for (const QString& name : names) {
    ASSERT_EQ(run("locate " + name + " --seed 9 --at -5000000,70"), 0) << name.toStdString();
    const QString feet = printed.trimmed();
    EXPECT_NEAR(feet.section(',', 0, 0).toInt(), -5'000'000, 24'000);
    const QJsonObject blocks =
        report("info --seed 9 --box " + feet + ":" + feet)["blocks"].toObject();
    const std::optional<Block> block = blockNamed(blocks.keys().value(0).toStdString());
    EXPECT_TRUE(block && !isSolid(*block) && !isFluid(*block)) << name.toStdString();
  }
}

TEST_F(CommandLine, AMapHasNorthUpAndIsTheSameOnAnyNumberOfWorkers) {
  ASSERT_EQ(run("map a.png --at 0,0 --span 1200 --size 300x200 --threads 1"), 0);
  ASSERT_EQ(run("map b.png --at 200,-100 --span 1200 --size 300x200 --threads 5"), 0);
  const QImage centred{home.filePath("a.png")}, northEast{home.filePath("b.png")};
  EXPECT_EQ(centred.copy(50, 0, 250, 175), northEast.copy(0, 25, 250, 175));
  EXPECT_NE(centred, northEast);

  for (const char* span : {"1", "50", "1000"}) {
    ASSERT_EQ(run(QString{"map c.png --size 301x77 --span "} + span), 0);
    EXPECT_EQ(QImage{home.filePath("c.png")}.size(), QSize(301, 77));
  }
}

TEST_F(CommandLine, CommandsAndOptionsMayBeInAnyLetterCase) {
  EXPECT_EQ(report("Info --SEED 5"), report("info --seed 5"));
}

TEST_F(CommandLine, AWrongCallIsOneLineAndStatusTwo) {
  for (const auto& [words, subject] : {std::pair{"screenshot", "OUT"},
                                       {"play --at 1", "--at"},
                                       {"play --view 32769", "32768"},
                                       {"play --quality best", "medium"},
                                       {"play --effect 10", "--effect"},
                                       {"dance", "dance"},
                                       {"typo.farfell", "nor a file"},
                                       {"play --view 1,024", "no comma"},
                                       {"locate", "--list"},
                                       {"locate atlantis", "atlantis"},
                                       {"map a.png --span 0", "--span"},
                                       {"map a.png --span 200000 --size 10x100", "north to south"},
                                       {"info --box 0,0,0:99999,9,99999", "too large"},
                                       {"bench", "subcommand"}}) {
    EXPECT_EQ(run(words), 2) << words;
    expectOneLineAbout(subject);
  }
}

TEST_F(CommandLine, WithoutADisplayOrOpenGlItSaysSoAndDoesNotCrash) {
  for (const char* command : {"play", "screenshot a.png"}) {
    EXPECT_EQ(run(command, {"DISPLAY=", "WAYLAND_DISPLAY=", "QT_QPA_PLATFORM="}), 1);
    expectOneLineAbout("display");
    EXPECT_EQ(run(command, {"MESA_GL_VERSION_OVERRIDE=3.3"}), 1);
    expectOneLineAbout("OpenGL 4.1");
  }
  EXPECT_EQ(run("info", {"DISPLAY="}), 0);
}

TEST_F(CommandLine, BenchmarksReportWhatTheyMeasured) {
  EXPECT_EQ(report("bench generate --span 64")["columns"], 64 * 64);
  const QJsonObject mesh = report("bench mesh --span 64");
  EXPECT_GT(mesh["exposed_faces"].toInt(), mesh["quads"].toInt());
  EXPECT_EQ(report("bench edit --span 32")["blocks"], 32 * 32 * 32);
  EXPECT_GT(report("bench import --span 64")["blocks"].toInt(), 64 * 64);
  for (const QString name : {"view", "fly"})
    EXPECT_GT(
        report("bench " + name + " --seconds 0.3 --view 64 --size 320x200")["quads_median"].toInt(),
        0);
}

}  // namespace
}  // namespace farfell
