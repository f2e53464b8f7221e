#include <QFile>
#include <QImage>
#include <set>

#include "cli/command_line.h"
#include "game/notation.h"
#include "game/open_world.h"
#include "save/world_file.h"
#include "support/blocks.h"

namespace farfell {
namespace {

class Files : public CommandLine {
 protected:
  QString hashOf(const QString& world, const QString& box) {
    return report("info --world " + world + " --box " + box)["hash"].toString();
  }
  QByteArray contentOf(const QString& name) const {
    QFile file{home.filePath(name)};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
  }
  void write(const QString& name, const QByteArray& bytes) const {
    QFile file{home.filePath(name)};
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(bytes);
  }
  std::filesystem::path pathOf(const QString& name) const {
    return home.filePath(name).toStdString();
  }

  /// A hook that is the same in no mirror, within kBuild.
  void buildHook() {
    OpenWorld world{pathOf("a.farfell"), {.seed = Seed{3}}};
    world.game().editor().place("Build", {{{0, 480, 0}, named("oak_stairs[facing=east,half=top]")},
                                          {{1, 480, 0}, named("birch_log[axis=z]")},
                                          {{2, 480, 0}, paintOf(Rgb::hex(0x2080ff))},
                                          {{2, 481, 0}, named("red_wool_slab")},
                                          {{2, 481, 3}, Block::BlueLamp}});
  }
  static constexpr auto kBuild = "0,480,0:2,481,3";
};

TEST_F(Files, ABuildComesBackIdenticalFromASchematicAndInShapeFromVox) {
  buildHook();
  for (const QString format : {"SCHEM", "vox", "glb"})
    ASSERT_EQ(run("export hook." + format + " --world a.farfell --box " + kBuild), 0);
  const QJsonObject imported = report("import hook.SCHEM --world b.farfell --seed 3 --at -40,20,9");
  EXPECT_EQ(imported["box"], "-40,20,9:-38,21,12");
  EXPECT_EQ(imported["blocks"], 5);
  EXPECT_EQ(hashOf("b.farfell", "-40,20,9:-38,21,12"), hashOf("a.farfell", kBuild));

  ASSERT_EQ(run("import hook.vox --world b.farfell --at 0,480,0"), 0);
  Game built{{.file = std::make_shared<WorldFile>(pathOf("a.farfell"))}};
  Game copied{{.file = std::make_shared<WorldFile>(pathOf("b.farfell"))}};
  boxFrom(kBuild).forEach([&](const BlockPos& pos) {
    EXPECT_EQ(isPaint(copied.terrain().at(pos)), built.terrain().at(pos) != Block::Air);
  });
}

TEST_F(Files, ASixteenBitRampKeepsItsLevelsAndIsOneStepOfHistory) {
  QImage ramp{256, 4, QImage::Format_Grayscale16};
  for (int z = 0; z < ramp.height(); ++z)
    std::iota(reinterpret_cast<std::uint16_t*>(ramp.scanLine(z)),
              reinterpret_cast<std::uint16_t*>(ramp.scanLine(z)) + ramp.width(), 1000);
  ramp.save(home.filePath("ramp.jpg"), "PNG");
  const QString box = "100,0,-50:355,511,-47";
  const QString natural = report("info --seed 8 --box " + box)["hash"].toString();
  ASSERT_EQ(run("import ramp.jpg --world w.farfell --seed 8 --at 100,-50 --height 200"), 0);

  ASSERT_EQ(run("export tops.png --world w.farfell --box " + box), 0);
  const QImage tops{home.filePath("tops.png")};
  const auto* row = reinterpret_cast<const std::uint16_t*>(tops.constScanLine(2));
  EXPECT_EQ(std::set<int>(row, row + 256).size(), 200);
  EXPECT_EQ(row[255] - row[0], 199 * 128);

  const QString imported = hashOf("w.farfell", box);
  EXPECT_EQ(report("undo --world w.farfell")["step"], "Import ramp.jpg");
  EXPECT_EQ(hashOf("w.farfell", box), natural);
  EXPECT_EQ(run("undo --world w.farfell"), 1);
  expectOneLineAbout("nothing to undo");
  EXPECT_EQ(report("redo --world w.farfell")["redo_steps"], 0);
  EXPECT_EQ(hashOf("w.farfell", box), imported);
}

TEST_F(Files, AnImportOverThePlayerLeavesThemStandingFree) {
  buildHook();
  const BlockPos feet = Generator{Seed{3}}.spawn().feet;
  ASSERT_EQ(run("export rock.schem --seed 3 --box 0,1,0:8,8,8"), 0);
  QImage plain{40, 40, QImage::Format_Grayscale8};
  plain.fill(9);
  plain.save(home.filePath("plain.png"));
  for (const std::string& words : {"rock.schem --at " + textOf(feet - 4),
                                   "plain.png --at " + textOf(feet + BlockPos{-20, 60, -20})}) {
    ASSERT_EQ(run("import --world a.farfell " + QString::fromStdString(words)), 0);
    const auto file = std::make_shared<WorldFile>(pathOf("a.farfell"));
    Terrain terrain{Seed{3}, file};
    const BlockPos now = blockAt(file->player()->feet);
    EXPECT_GT(now.y, feet.y);
    EXPECT_FALSE(isSolid(terrain.at(now)));
    EXPECT_TRUE(isSolid(terrain.at(now + normalOf(Face::Down))));
  }
}

TEST_F(Files, AnOptionThatWouldBeIgnoredIsRefused) {
  ASSERT_EQ(run("map flat.png --size 8x8"), 0);
  ASSERT_EQ(run("export rock.vox --box 0,1,0:2,3,2"), 0);
  for (const auto& [words, subject] : {std::pair{"flat.png --as picture --height 9", "--height"},
                                       {"flat.png --upright --sea 9", "--sea"},
                                       {"flat.png --as terrain --upright", "--upright"},
                                       {"rock.vox --colours flat.png", "--colours"},
                                       {"rock.vox --width 9", "--width"},
                                       {"", "name is empty"}}) {
    EXPECT_EQ(run(QString{"import %1 --world new.farfell"}.arg(words)), 2) << words;
    expectOneLineAbout(subject);
  }
  EXPECT_FALSE(exists(pathOf("new.farfell")));
}

TEST_F(Files, WhatIsRefusedNamesItsCauseAndChangesNoFile) {
  buildHook();
  ASSERT_EQ(run(QString{"export hook.schem --world a.farfell --box "} + kBuild), 0);
  write("empty.png", {});
  write("letter.vox", "Dear reader,");
  write("half.schem", contentOf("hook.schem").left(60));
  const QByteArray before = contentOf("a.farfell");
  for (const auto& [words, subject] : {std::pair{"empty.png", "empty"},
                                       {"letter.vox", "no image or model"},
                                       {"half.schem", "cut short"},
                                       {"absent.png", "cannot open"},
                                       {".", "folder"},
                                       {"hook.schem --at 0,511,0", "height"},
                                       {"hook.schem --at 30000000,0", "edge"}}) {
    for (const char* world : {"a.farfell", "new.farfell"}) {
      EXPECT_EQ(run(QString{"import %1 --world %2"}.arg(words, world)), 1) << words;
      expectOneLineAbout(subject);
    }
  }
  EXPECT_EQ(run("undo --world new.farfell"), 1);
  EXPECT_FALSE(exists(pathOf("new.farfell")));

  copy_file(pathOf("a.farfell"), pathOf("world.vox"));
  EXPECT_EQ(run(QString{"export world.vox --box "} + kBuild), 1);
  expectOneLineAbout("is a world");
  EXPECT_EQ(run(QString{"export hook.obj --box "} + kBuild), 2);
  expectOneLineAbout(".schem");
  EXPECT_TRUE(contentOf("a.farfell") == before && contentOf("world.vox") == before);
}

}  // namespace
}  // namespace farfell
