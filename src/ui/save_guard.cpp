#include "ui/save_guard.h"

#include <QFileDialog>

#include "core/error.h"

namespace farfell {
namespace {

/// With a job, before asking about it.
constexpr std::chrono::seconds kPatience{1};

}  // namespace

std::optional<WorldShelf::Path> askWhereToKeep(QWidget& parent, const std::string& fileName) {
  // A world never replaces a file, so there is nothing to confirm.
  QString path = QFileDialog::getSaveFileName(
      &parent, "Save the world elsewhere", QDir::home().filePath(QString::fromStdString(fileName)),
      "Worlds (*.farfell)", nullptr, QFileDialog::DontConfirmOverwrite);
  if (path.isEmpty()) return std::nullopt;
  if (!path.endsWith(".farfell")) path += ".farfell";
  return path.toStdString();
}

void SaveGuard::whenSaved(OpenWorld& world, const std::function<void()>& then) {
  const auto again = [this, &world, then] { whenSaved(world, then); };
  Game& game = world.game();
  game.tend(kPatience);
  if (game.editor().busy()) {
    const auto cancel = [&game, again] { game.editor().cancel(), again(); };
    screens_.open<Question>(
        "Something is still under way",
        sentence(game.editor().progress().first + " has not finished."),
        std::vector<Question::Answer>{{"Let it finish"}, {"Cancel it", cancel}});
    return;
  }
  const std::optional<std::string> failure = world.flush();
  if (!failure || !world.hasUnsavedWork()) return then();
  const auto elsewhere = [=, this, &world] { saveElsewhere(world) ? then() : again(); };
  screens_.open<Question>(
      "Your latest changes are not saved", sentence(*failure),
      std::vector<Question::Answer>{
          {"Save elsewhere…", elsewhere}, {"Try again", again}, {"Lose them", then}, {"Go back"}});
}

bool SaveGuard::saveElsewhere(OpenWorld& world) {
  const auto path = askWhereToKeep(window_, world.path().filename());
  if (!path) return false;
  try {
    world.saveAs(*path);
  } catch (const Failure& failure) {
    announce_(sentence(failure.what()));
    return false;
  }
  shelf_.notePlayed(world.path());
  announce_("The world is now kept in " + QString::fromStdString(*path));
  return true;
}

}  // namespace farfell
