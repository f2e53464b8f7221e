#include "ui/save_guard.h"

#include <QFileDialog>

#include "core/error.h"

namespace farfell {

void SaveGuard::whenSaved(OpenWorld& world, const std::function<void()>& then) {
  const std::optional<std::string> failure = world.flush();
  if (!failure || !world.hasUnsavedWork()) return then();
  const auto again = [this, &world, then] { whenSaved(world, then); };
  const auto elsewhere = [=, this, &world] { saveElsewhere(world) ? then() : again(); };
  screens_.open<Question>(
      "Your latest changes are not saved", sentence(*failure),
      std::vector<Question::Answer>{
          {"Save elsewhere…", elsewhere}, {"Try again", again}, {"Lose them", then}, {"Go back"}});
}

bool SaveGuard::saveElsewhere(OpenWorld& world) {
  // A world never replaces a file, so there is nothing to confirm.
  QString path = QFileDialog::getSaveFileName(
      &window_, "Save the world elsewhere",
      QDir::home().filePath(QString::fromStdString(world.path().filename())), "Worlds (*.farfell)",
      nullptr, QFileDialog::DontConfirmOverwrite);
  if (path.isEmpty()) return false;
  if (!path.endsWith(".farfell")) path += ".farfell";
  try {
    world.saveAs(path.toStdString());
  } catch (const Failure& failure) {
    announce_(sentence(failure.what()));
    return false;
  }
  shelf_.notePlayed(world.path());
  announce_("The world is now kept in " + path);
  return true;
}

}  // namespace farfell
