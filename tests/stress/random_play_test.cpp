#include <gtest/gtest.h>
#include <linux/input-event-codes.h>
#include <malloc.h>

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QMimeData>
#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>

#include "core/hash.h"
#include "game/toolbox.h"
#include "support/blocks.h"
#include "ui/display.h"
#include "ui/main_window.h"
#include "ui/theme.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libdbus\nleak:libfontconfig\n";
}
#endif

namespace farfell {
namespace {

using Path = std::filesystem::path;

constexpr double kSecondsAFrame = 0.25;
constexpr int kWorlds = 3;

std::size_t heapMiB() {
#ifdef __SANITIZE_ADDRESS__
  return __sanitizer_get_current_allocated_bytes() >> 20;
#else
  return (mallinfo2().uordblks + mallinfo2().hblkhd) >> 20;
#endif
}

/// Plays the real window by a seeded script, with a frame for each quarter second of play.
class Monkey {
 public:
  explicit Monkey(std::uint64_t seed) : chance_(seed) {
    QImage hills{48, 40, QImage::Format_RGB32};
    for (int n = 0; n < 48 * 40; ++n)
      hills.setPixel(n % 48, n / 48, qRgb(n % 48 * 5, n / 8, roll(90)));
    hills.save(home_.filePath("hills.png"));
    enter(0);
    window_.resize(320, 200);
    window_.show();
  }

  void play() {
    switch (roll(400)) {
      case 0: enter(roll(kWorlds)); break;
      case 1: window_.resize(40 + roll(400), 40 + roll(300)); break;
      case 2: changeSettings(); break;
      case 3: journey(); break;
      case 4:
      case 5: import(); break;
      case 6:
      case 7: visit(pick(std::array{KEY_TAB, KEY_E, KEY_M, KEY_K})); break;
      case 8:
      case 9: press(pick(std::array{KEY_F1, KEY_F3, KEY_0, KEY_0, KEY_1 + roll(9)})); break;
      case 10: exportSelection(); break;
      default: break;
    }
    act();
    frame();
  }

  /// In a new world that has yet to be drawn, so that the settings of the moment do not count.
  std::size_t restingHeap() {
    window_.enter(std::make_unique<OpenWorld>(shelf_.create("Empty", Seed{1}), Start{}));
    const std::size_t heap = heapMiB();
    enter(0);
    return heap;
  }
  /// Drops an image on the window, and takes what its preview offers. Returns the tool then in
  /// hand.
  ToolKind drop() {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(home_.filePath("hills.png"))});
    QDragEnterEvent enter{{}, Qt::CopyAction, &files, {}, {}};
    const QMimeData gone;  // As when the other program quits at once.
    QDropEvent drop{{}, Qt::CopyAction, &gone, {}, {}};
    for (QEvent* event : std::array<QEvent*, 2>{&enter, &drop})
      QApplication::sendEvent(&window_, event);
    for (frame(); topScreen() != nullptr; frame())
      for (QPushButton* button : topScreen()->findChildren<QPushButton*>())
        if (button->text().startsWith("Choose")) button->click();
    return game().toolbox().kind();
  }
  std::uint64_t edits() const { return edits_; }

 private:
  int roll(int count) { return static_cast<int>((chance_ = scramble(chance_ + 1)) % count); }
  template <typename Choices>
  typename Choices::value_type pick(const Choices& choices) {
    return choices[roll(static_cast<int>(choices.size()))];
  }
  Game& game() { return window_.worldToSave()->game(); }

  void frame() {
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);  // As an event loop would.
    window_.gl().repaint();
    window_.gl().makeCurrent();
    ASSERT_EQ(glGetError(), GLenum{GL_NO_ERROR});
  }
  void press(int key) {
    QWidget* target = window_.focusWidget() != nullptr ? window_.focusWidget() : &window_;
    for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease}) {
      QKeyEvent event{type, key == KEY_ESC ? Qt::Key_Escape : Qt::Key_unknown, {}, key + 8U, 0, 0};
      QApplication::sendEvent(target, &event);
    }
    frame();
  }
  void closeScreens() {
    for (Screen* screen = nullptr; (screen = topScreen()) != nullptr; frame()) screen->leave();
  }
  Screen* topScreen() {
    for (QWidget* child : window_.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
      if (auto* screen = dynamic_cast<Screen*>(child); screen && screen->isVisible()) return screen;
    return nullptr;
  }
  void visit(int key) {
    press(key);
    for (int frames = roll(6); frames > 0; --frames) frame();
    closeScreens();
  }

  void enter(int number) {
    const Path path = home_.filePath(QString{"%1.farfell"}.arg(number)).toStdString();
    if (OpenWorld* open = window_.worldToSave()) {
      ASSERT_EQ(open->flush(), std::nullopt);
      if (open->isAt(path)) return;
    }
    window_.enter(std::make_unique<OpenWorld>(path, Start{.seed = Seed{100 + number}}));
  }

  void changeSettings() {
    press(KEY_ESC);
    if (topScreen() == nullptr) return;
    for (QPushButton* button : topScreen()->findChildren<QPushButton*>())
      if (button->text() == "Settings") button->click();
    const auto lists = topScreen()->findChildren<QComboBox*>();
    const auto boxes = topScreen()->findChildren<QCheckBox*>();
    ASSERT_FALSE(lists.empty() || boxes.empty());
    QComboBox* list = pick(lists);
    list->setCurrentIndex(roll(list->count()));
    Q_EMIT list->activated(list->currentIndex());
    pick(boxes)->click();
    // Near the low end of each, or the distances would make this take hours.
    for (QSlider* slider : topScreen()->findChildren<QSlider*>())
      slider->setValue(slider->minimum() + roll((slider->maximum() - slider->minimum()) / 6 + 1));
    closeScreens();
  }

  /// To anywhere, and often to the world's edges, top and bottom.
  void journey() {
    const auto along = [&] {
      return pick(std::array<double, 4>{-kWorldReach, kWorldReach, roll(4000) - 2000.0, 0.5});
    };
    const std::optional<double> y = pick(std::array<std::optional<double>, 4>{0, 511, {}, {}});
    game().moveTo({along(), y, along()});
    game().setTime(TimeOfDay{roll(240) / 10.0});
  }

  void import() {
    const Path file =
        home_.filePath(pick(std::array{"hills.png", "out.schem", "out.vox", "out.png"}))
            .toStdString();
    const ImportOptions options{pick(std::array{ImageUse::Terrain, ImageUse::Picture}),
                                {.height = 1 + roll(60), .upright = roll(2) == 0}};
    Progress progress;
    game().attempt(
        [&] { game().toolbox().carry(readCargo(file, options, images_.colours(), progress)); });
    game().advance(0, {.pressed = {Action::Place}});
  }

  void exportSelection() {
    const BlockPos eye = blockAt(game().eye());
    const BlockBox box = BlockBox{eye, eye}.grown(2 + roll(12)).within(kWholeWorld);
    const Path file = home_.filePath("out").toStdString() + std::string{pick(kExportExtensions)};
    game().attempt(
        [&] { startExport(game().editor(), game().terrain(), box, file, looksOf(images_)); });
  }

  void act() {
    using enum Action;
    Input input{.yaw = roll(41) - 20.0,
                .pitch = roll(31) - 15 - (game().player().look.pitch + 20) / 4};
    if (roll(6) == 0)
      held_.set(pick(std::array{Forward, Forward, Left, Jump, Sneak, Sprint}), roll(2) == 0);
    input.held = held_;
    if (roll(3) == 0) input.pressed = {pick(std::array{Break, Break, Place, Place, Place, Pick})};
    if (roll(30) == 0) input.pressed = {pick(std::array{Fly, Teleport})};
    if (roll(3) == 0) input.orders = {static_cast<Order>(roll(static_cast<int>(Order::Tools)))};
    if (roll(8) == 0)
      game().toolbox().take(static_cast<ToolKind>(roll(static_cast<int>(ToolKind::Rope) + 1)));
    if (roll(10) == 0)
      game().hold(roll(4) == 0 ? pick(std::array{Block::Water, Block::Lava})
                               : anyBlock(chance_ >> 8));
    const std::uint64_t before = game().editor().edition();
    game().advance(kSecondsAFrame, input);
    edits_ += game().editor().edition() != before ? 1 : 0;
    // A box between two journeys would keep the workers busy for the rest of the run.
    if (game().editor().busy() && roll(8) == 0) game().obey(Order::Cancel);
  }

  static Settings smallSettings() {
    Settings settings;
    settings.quality = {Preset::Low, 256, 32};
    return settings;
  }

  std::uint64_t chance_;
  std::uint64_t edits_ = 0;
  Actions held_;
  QTemporaryDir home_;
  WorldShelf shelf_{home_.path().toStdString()};
  BlockImages images_;
  MainWindow window_{{smallSettings(), {}, shelf_, Preset::Low, 2}};
};

void playFor(int seconds) {
  Monkey monkey{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("FARFELL_STRESS_SEED"))};
  for (int quarter = 1; quarter <= 4; ++quarter) {
    for (int frame = 0; frame < seconds / 4.0 / kSecondsAFrame && !testing::Test::HasFailure();
         ++frame)
      monkey.play();
    std::cout << seconds * quarter / 4 << " s: " << monkey.edits() << " frames with edits, "
              << monkey.restingHeap() << " MiB of heap at rest" << std::endl;
  }
  EXPECT_GT(monkey.edits(), 20);
  EXPECT_EQ(monkey.drop(), ToolKind::Paste);
}

/// FARFELL_STRESS_SECONDS and FARFELL_STRESS_SEED choose a longer run, or another.
TEST(RandomPlay, RaisesNoErrorAndEveryWorldSaves) {
  const int seconds = std::max(qEnvironmentVariableIntValue("FARFELL_STRESS_SECONDS"), 240);
  const Display display{false};
  applyTheme(*qApp);
  playFor(seconds);
#ifdef __SANITIZE_ADDRESS__
  __lsan_do_leak_check();  // Before the graphics driver is unloaded, which strands a little memory.
#endif
}

}  // namespace
}  // namespace farfell
