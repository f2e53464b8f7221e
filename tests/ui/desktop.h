#pragma once

#include <gtest/gtest.h>
#include <linux/input-event-codes.h>

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QThread>

#include "game/notation.h"
#include "game/open_world.h"
#include "game/world_shelf.h"
#include "save/world_file.h"
#include "support/building.h"
#include "support/pictures.h"

namespace farfell {

/// Tries until it is so. The limit only keeps a failure from hanging.
inline bool eventually(const std::function<bool()>& holds) {
  for (const QDeadlineTimer limit{20'000}; !limit.hasExpired(); QThread::msleep(40))
    if (holds()) return true;
  return false;
}

inline QString output(const QString& program, const QStringList& arguments) {
  QProcess process;
  process.start(program, arguments);
  process.waitForFinished();
  return QString{process.readAllStandardOutput()}.trimmed();
}

/// The real game in a real window, under a window manager, played through the X server.
class Desktop : public testing::Test {
 protected:
  struct Pose {
    glm::dvec3 feet{0};
    Look look;
  };

  static void SetUpTestSuite() {
    static int count = 0;
    static const QGuiApplication kApplication{count, nullptr};
  }

  void SetUp() override {
    environment.insert("HOME", home.path());
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
      environment.insert(name, home.path());
    manager.setProcessEnvironment(environment);
    manager.start("openbox", {"--replace", "--startup", "echo ready"});
    ASSERT_TRUE(manager.waitForReadyRead());

    OpenWorld made{world,
                   {.at = Position{0.5, kAloft, 0.5}, .look = Look{}, .time = TimeOfDay{12}}};
    build(made.game().terrain(), {{-40, kAloft - 2, -40}, {40, kAloft - 1, 40}}, Block::Bricks);
  }

  void TearDown() override {
    if (HasFailure())
      screen().save(
          QString{"%1.png"}.arg(testing::UnitTest::GetInstance()->current_test_info()->name()));
    for (QProcess* process : {&game, &manager}) {
      process->terminate();
      process->waitForFinished();
    }
  }

  void launch(const QStringList& more = {}) {
    game.setProcessEnvironment(environment);
    game.start(FARFELL_PROGRAM, QStringList{"play", "--world", QString::fromStdString(world),
                                            "--view", "128", "--size", "800x600"} +
                                    more);
    ASSERT_TRUE(eventually([&] {
      window = xdotool("getactivewindow");
      return xdotool("getwindowpid " + window) == QString::number(game.processId());
    }));
    awaitPlay();
  }
  /// The crosshair shows once the game runs and the pointer is captured.
  bool playing() const { return shareOf(middleOf(screen(), 0.02), isInk) > 0.05; }
  void awaitPlay() {
    if (!eventually([&] { return playing(); })) throw std::runtime_error{"the game did not go on"};
    pose();
  }
  void quit() {
    tap(KEY_ESC);
    xdotool("key ctrl+q");
    ASSERT_TRUE(game.waitForFinished());
    EXPECT_EQ(game.exitCode(), 0);
  }

  static bool isInk(QColor colour) { return colour == QColor{245, 240, 228}; }
  static QString xdotool(const QString& words) { return output("xdotool", words.split(' ')); }
  /// Keys are given by their place, as the kernel numbers them.
  static QString code(int key) { return QString{"%1"}.arg(key + 8, 3, 10, QChar{'0'}); }
  static void tap(int key, int times = 1) {
    xdotool(QString{"key --delay 40 --repeat %1 %2"}.arg(times).arg(code(key)));
  }
  static void enter(const QString& text) {
    output("xdotool", {"type", "--delay", "40", text});
    tap(KEY_ENTER);
  }
  void holdUntil(int key, const std::function<bool(Pose)>& reached) {
    xdotool("keydown " + code(key));
    EXPECT_TRUE(eventually([&] { return reached(pose()); })) << "key " << key;
    xdotool("keyup " + code(key));
  }

  /// What the P key prints.
  Pose pose() {
    tap(KEY_P);
    while (!game.canReadLine())
      if (!game.waitForReadyRead()) throw std::runtime_error{"P printed nothing"};
    const QList<QByteArray> words = game.readLine().split(' ');
    const Position at = positionFrom(words.at(1).toStdString());
    return {{at.x, at.y.value_or(0), at.z}, lookFrom(words.at(3).toStdString())};
  }
  /// Waits until the player has stopped.
  Pose rest() {
    Pose last = pose();
    EXPECT_TRUE(eventually([&] {
      QThread::msleep(250);
      const Pose now = pose();
      const Pose before = std::exchange(last, now);
      return before.feet == now.feet && before.look.yaw == now.look.yaw;
    }));
    return last;
  }
  QImage screen() const {
    return QGuiApplication::primaryScreen()->grabWindow(window.toULong()).toImage();
  }
  /// Whether the red banner of trouble is up.
  bool complains() const {
    const auto isBanner = [](QColor c) {
      return std::abs(c.red() - 140) < 16 && c.green() < 62 && c.blue() < 60;
    };
    return shareOf(screen().copy(300, 13, 200, 4), isBanner) > 0.95;
  }
  /// As the world's file has it now.
  Block savedBlock(const BlockPos& pos) const {
    return Game{{.file = std::make_shared<WorldFile>(world)}}.terrain().at(pos);
  }

  QTemporaryDir home;
  WorldShelf shelf{home.filePath("farfell").toStdString()};
  std::filesystem::path world = shelf.create("First", Seed{4});
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  QProcess manager;
  QProcess game;
  QString window;
};

}  // namespace farfell
