#include <QDir>
#include <QFile>
#include <QScopeGuard>

#include "ui/desktop.h"
#include "ui/settings.h"

namespace farfell {
namespace {

TEST_F(Desktop, WalksJumpsBreaksAndPlacesAndFindsItAllAgain) {
  launch({"--look", "0,-40"});
  holdUntil(KEY_W, [](Pose now) { return now.feet.z < -2; });
  holdUntil(KEY_SPACE, [](Pose now) { return now.feet.y > kAloft + 0.5; });
  const BlockPos aimed =
      blockAt(rest().feet + glm::dvec3{0, -0.5, -1.62 / std::tan(glm::radians(40.0))});
  xdotool("click 1");
  EXPECT_TRUE(eventually([&] { return savedBlock(aimed) == Block::Air; }));

  holdUntil(KEY_D, [](Pose now) { return now.feet.x > 3; });
  const BlockPos beside{blockAt(rest().feet).x, kAloft, aimed.z};
  tap(KEY_E);
  enter("red lamp");
  awaitPlay();
  xdotool("click 3");
  holdUntil(KEY_RIGHT, [](Pose now) { return now.look.yaw > 20; });
  const Pose left = rest();
  quit();

  EXPECT_EQ(savedBlock(beside), Block::RedLamp);
  launch();
  EXPECT_EQ(pose().feet, left.feet);
  EXPECT_EQ(pose().look.yaw, left.look.yaw);
}

TEST_F(Desktop, SelectsFillsCopiesPastesAndUndoesByKeys) {
  launch({"--look", "0,-20"});
  const BlockPos aimed{0, kAloft - 1, -4};
  const auto saves = [&](const BlockPos& pos, Block block) {
    return eventually([&] { return savedBlock(pos) == block; });
  };
  tap(KEY_B);
  pose();
  xdotool("click --repeat 2 --delay 400 1");
  pose();
  tap(KEY_DOT, 2);
  tap(KEY_G);
  EXPECT_TRUE(saves(aimed + BlockPos{0, 2, 0}, Block::StoneBricks));

  tap(KEY_X);
  EXPECT_TRUE(saves(aimed, Block::Air));
  tap(KEY_U);
  EXPECT_TRUE(saves(aimed, Block::StoneBricks));
  tap(KEY_V);
  tap(KEY_DOT, 5);
  pose();
  xdotool("click 3");
  const BlockPos pasted{0, kAloft + 7, -3};
  EXPECT_TRUE(saves(pasted, Block::StoneBricks));

  tap(KEY_ESC);
  xdotool("key ctrl+z");
  EXPECT_TRUE(saves(pasted, Block::Air));
  xdotool("key ctrl+y");
  EXPECT_TRUE(saves(pasted, Block::StoneBricks));
}

TEST_F(Desktop, ImportsAPhotoThroughTheDialogAndThePreview) {
  QImage photo{9, 7, QImage::Format_RGB32};
  photo.fill(Qt::red);
  photo.save(home.filePath("red.png"));
  launch({"--look", "0,-20"});
  tap(KEY_I);
  ASSERT_TRUE(
      eventually([&] { return xdotool("getactivewindow getwindowname").contains("Import"); }));
  enter(home.filePath("red.png"));
  const auto isRed = [](QColor c) {
    return c.red() > 2 * c.green() + 40 && c.red() > 2 * c.blue() + 40;
  };
  ASSERT_TRUE(eventually([&] { return shareOf(screen(), isRed) > 0.15; }));
  tap(KEY_ENTER);
  awaitPlay();
  xdotool("click 3");
  EXPECT_TRUE(eventually([&] { return isSolid(savedBlock({4, kAloft + 6, -4})); }));
}

TEST_F(Desktop, ExportsASelectionUnderANameWithADotInIt) {
  launch({"--look", "0,-40"});
  tap(KEY_B);
  pose();
  xdotool("click 3");
  pose();
  xdotool("click 1");
  pose();
  tap(KEY_O);
  ASSERT_TRUE(
      eventually([&] { return xdotool("getactivewindow getwindowname").contains("Export"); }));
  enter(home.filePath("house.v2"));
  EXPECT_TRUE(eventually([&] { return QFile::exists(home.filePath("house.v2.schem")); }));
}

TEST_F(Desktop, TheSamePhysicalKeysWalkAndSwitchAllTenEffectsInFrench) {
  output("setxkbmap", {"fr"});
  const auto restore = qScopeGuard([] { output("setxkbmap", {"us"}); });
  launch({"--look", "0,-15"});
  holdUntil(KEY_W, [](Pose now) { return now.feet.z < -1; });
  rest();
  tap(KEY_F1);
  const QImage plain = screen();
  std::vector<QImage> seen{plain};
  for (int key = KEY_1; key <= KEY_9; ++key) {
    tap(key);
    pose();
    EXPECT_TRUE(eventually([&] {
      const QImage now = screen();
      return std::ranges::all_of(
          seen, [&](const QImage& old) { return difference(now, old, 20) > 0.15; });
    })) << "effect "
        << key - KEY_1 + 1;
    seen.push_back(screen());
  }
  tap(KEY_0);
  EXPECT_TRUE(eventually([&] { return difference(screen(), plain, 20) < 0.3; }));
}

TEST_F(Desktop, StartsAndShowsTheGroundAtEveryQuality) {
  for (const char* quality : {"medium", "high"}) {
    launch({"--quality", quality, "--look", "0,-90"});
    const auto isBrick = [](QColor colour) { return colour.red() > colour.blue() + 20; };
    EXPECT_TRUE(eventually([&] { return shareOf(middleOf(screen(), 0.3), isBrick) > 0.5; }));
    quit();
  }
}

TEST_F(Desktop, ThePictureFillsTheWindowAtAnySizeAndScale) {
  for (const char* scale : {"1", "1.5", "2"}) {
    environment.insert("QT_SCALE_FACTOR", scale);
    launch({"--size", "400x300", "--look", "0,90", "--effect", "3"});
    tap(KEY_F1);
    const auto fills = [&](int leastWidth) {
      return eventually([&] {
        const QImage now = screen();
        const auto isSky = [](QColor colour) { return colour.blue() > colour.red() + 40; };
        return now.width() >= leastWidth && shareOf(now, isSky) > 0.9 &&
               isSky(now.pixelColor(now.width() - 1, 0)) &&
               isSky(now.pixelColor(0, now.height() - 1));
      });
    };
    EXPECT_TRUE(fills(400)) << scale;
    xdotool("windowsize " + window + " 900 534");
    EXPECT_TRUE(fills(900)) << scale;

    tap(KEY_F11);
    EXPECT_TRUE(fills(QGuiApplication::primaryScreen()->size().width())) << scale;
    quit();
  }
}

TEST_F(Desktop, KeysReleaseWhenFocusIsLost) {
  launch();
  xdotool("keydown " + code(KEY_W));
  EXPECT_TRUE(eventually([&] { return pose().feet.z < 0; }));
  xdotool("windowminimize --sync " + window);
  xdotool("keyup " + code(KEY_W));
  xdotool("windowactivate --sync " + window);
  EXPECT_TRUE(eventually([&] { return tap(KEY_ENTER), playing(); }));  // Resumes.
  EXPECT_GT(rest().feet.z, -30);
}

TEST_F(Desktop, TheMouseTurnsTheViewByWhatItMoved) {
  launch();
  const double before = rest().look.yaw;
  for (int n = 0; n < 10; ++n) xdotool("mousemove_relative 100 0"), pose();
  EXPECT_NEAR(rest().look.yaw - before, 1000 * 0.12, 1);
}

TEST_F(Desktop, WhereThePointerCannotBeWarpedDraggingLooksAndNothingSpins) {
  environment.insert("LD_PRELOAD", FARFELL_STUCK_POINTER);
  launch();
  const auto moveTo = [&](int x) {
    xdotool(QString{"mousemove --window %1 %2 300"}.arg(window).arg(x)), pose();
  };
  for (int x = 700; x < 710; ++x) moveTo(x);
  const double before = rest().look.yaw;
  moveTo(100);
  EXPECT_EQ(rest().look.yaw, before);
  xdotool("mousedown 1");
  moveTo(300);
  xdotool("mouseup 1");
  EXPECT_NEAR(std::remainder(rest().look.yaw - before, 360), 200 * 0.12, 1);
}

TEST_F(Desktop, AReboundKeyWorksAtOnceAndAfterARestart) {
  launch();
  tap(KEY_ESC);
  tap(KEY_TAB, 5);
  tap(KEY_ENTER);
  tap(KEY_RIGHT, 3);
  tap(KEY_TAB);
  tap(KEY_ENTER);
  tap(KEY_J);
  tap(KEY_ESC, 2);
  awaitPlay();
  holdUntil(KEY_J, [](Pose now) { return now.feet.z < -1; });
  quit();
  launch();
  const double start = pose().feet.z;
  holdUntil(KEY_J, [&](Pose now) { return now.feet.z < start - 1; });
  EXPECT_FALSE(SettingsFile{home.filePath("farfell/settings.ini")}.load().quality.view);
}

TEST_F(Desktop, TheMapTeleportsOnAClickAndHoldsWaypoints) {
  launch();
  tap(KEY_M);
  tap(KEY_SPACE);
  enter("<b>Home</b>");
  xdotool("mousemove --window " + window + " 100 150 click 1");
  awaitPlay();
  const glm::dvec3 feet = pose().feet;
  EXPECT_LT(feet.x, -200);
  EXPECT_LT(feet.z, -200);
  quit();
  EXPECT_EQ((OpenWorld{world, {}}.waypoints()),
            (std::vector<Waypoint>{{"<b>Home</b>", {0, kAloft, 0}}}));
}

TEST_F(Desktop, TheMapFindsTheNearestBiome) {
  launch();
  tap(KEY_M);
  tap(KEY_TAB, 3);
  tap(KEY_ENTER);  // Find a biome
  tap(KEY_TAB, static_cast<int>(Biome::Desert));
  tap(KEY_ENTER, 2);  // Desert, and go there
  awaitPlay();
  const BlockPos feet = blockAt(pose().feet);
  quit();
  OpenWorld saved{world, {}};
  EXPECT_EQ(saved.game().terrain().generator().biomeAt({feet.x, feet.z}), Biome::Desert);
  EXPECT_EQ(saved.waypoints(), (std::vector<Waypoint>{{"Desert", feet}}));
}

TEST_F(Desktop, WorldsAreMadeCopiedRenamedAndDeletedByKeyboard) {
  const auto names = [&] {
    std::set<std::string> found;
    for (const WorldShelf::Entry& entry : shelf.list()) found.insert(entry.header.name);
    return found;
  };
  const auto openWorlds = [] {
    tap(KEY_ESC);
    tap(KEY_TAB, 6);
    tap(KEY_ENTER);
  };
  launch();
  openWorlds();
  tap(KEY_TAB, 2);
  tap(KEY_ENTER);
  enter("a/b\t77");
  awaitPlay();
  EXPECT_EQ(blockAt(pose().feet), Generator{Seed{77}}.spawn().feet);

  openWorlds();
  tap(KEY_TAB, 4);
  tap(KEY_ENTER);
  enter("..");
  tap(KEY_TAB);
  tap(KEY_ENTER);
  EXPECT_TRUE(eventually([&] {
    return names() == std::set<std::string>{"First", "..", ".. (copy)"};
  }));
  tap(KEY_TAB);
  tap(KEY_ENTER);
  tap(KEY_TAB);
  tap(KEY_ENTER);
  EXPECT_TRUE(eventually([&] { return names() == std::set<std::string>{"First", ".."}; }));
  EXPECT_EQ(QDir{home.filePath("Trash/files")}.entryList(QDir::Files).size(), 1);
}

TEST_F(Desktop, AFailingSaveIsShownAndQuittingOffersAnotherPlace) {
  launch({"--look", "0,-40"});
  const auto limitFilesTo = [&](const QString& bytes) {
    output("prlimit", {"--pid", QString::number(game.processId()), "--fsize=" + bytes + ":"});
  };
  limitFilesTo("0");
  xdotool("click 1");
  EXPECT_TRUE(eventually([&] { return complains(); }));
  tap(KEY_ESC);
  xdotool("key ctrl+q");
  tap(KEY_ENTER);
  ASSERT_TRUE(
      eventually([&] { return xdotool("getactivewindow getwindowname").contains("elsewhere"); }));
  limitFilesTo("unlimited");
  world = home.filePath("rescued.farfell").toStdString();
  xdotool("key ctrl+a");
  enter(QString::fromStdString(world));
  ASSERT_TRUE(game.waitForFinished());
  EXPECT_EQ(savedBlock({0, kAloft - 1, -2}), Block::Air);
  EXPECT_EQ(savedBlock({9, kAloft - 1, 9}), Block::Bricks);
}

TEST_F(Desktop, F2SavesAScreenshot) {
  launch();
  tap(KEY_F2);
  const QDir pictures{home.filePath("Pictures/Farfell"), "*.png"};
  ASSERT_TRUE(eventually([&] { return pictures.refresh(), !pictures.entryList().empty(); }));
  EXPECT_EQ(QImage{pictures.filePath(pictures[0])}.size(), QSize(800, 600));
}

TEST_F(Desktop, ShadersReloadAndABrokenOneLeavesTheOldRunning) {
  const QString folder = home.filePath("shaders");
  output("cp", {"-r", FARFELL_SOURCE_DIR "/shaders", folder});
  const auto write = [&](const QByteArray& colour) {
    QFile file{folder + "/plain/sky.frag"};
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write("#version 410 core\nout vec4 c;\nvoid main() { c = " + colour + "; }\n");
  };
  const auto magenta = [&] {
    return shareOf(screen(), [](QColor c) { return c.red() > 240 && c.green() < 60; }) > 0.3;
  };
  launch({"--shaders", folder, "--look", "0,60"});
  write("vec4(1, 0, 1, 1)");
  EXPECT_TRUE(eventually(magenta));
  EXPECT_FALSE(complains());
  write("nonsense");
  EXPECT_TRUE(eventually([&] { return complains(); }));
  EXPECT_TRUE(magenta());
}

TEST(Settings, AFileAsPeopleTypeItReadsLikeACleanOne) {
  const QTemporaryDir folder;
  const SettingsFile file{folder.filePath("settings.ini")};
  QFile typed{file.path()};
  ASSERT_TRUE(typed.open(QIODevice::WriteOnly));
  typed.write(
      "\xef\xbb\xbf[video]\r\nquality = HIGH \r\nvsync=Off\r\nfield_of_view = 900\r\nview=far\r\n"
      "[sound]\r\nmusic_folder=/music/a,b\r\nunknown=kept\r\n");
  typed.close();
  const Settings loaded = file.load();
  EXPECT_EQ(loaded.quality.preset, Preset::High);
  EXPECT_FALSE(loaded.vsync);
  EXPECT_EQ(loaded.fieldOfView, Settings::kFieldsOfView.high);
  EXPECT_FALSE(loaded.quality.view);
  EXPECT_EQ(loaded.musicFolder, "/music/a,b");

  Settings changed = loaded;
  changed.quality = {.detail = 96};
  changed.musicFolder = "/Müsli, 世界";
  changed.bindings.bind(Action::Jump, Control::RightButton);
  ASSERT_TRUE(file.saveChanges(loaded, changed));
  const Settings again = file.load();
  EXPECT_FALSE(again.quality.preset);
  EXPECT_EQ(again.quality.detail, 96);
  EXPECT_EQ(again.musicFolder, changed.musicFolder);
  EXPECT_EQ(again.bindings, changed.bindings);
  EXPECT_EQ(again.bindings.boundTo(Control::RightButton).size(), 2U);
  EXPECT_FALSE(again.vsync);
}

}  // namespace
}  // namespace farfell
