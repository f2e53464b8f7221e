#pragma once

#include <QTimer>

#include "game/cargo.h"
#include "terrain/workers.h"
#include "ui/screen.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QProgressBar;

namespace farfell {

/// Reads a file, shows what it would become, and reads it again whenever an option changes.
class ImportScreen : public Screen {
 public:
  /// The screen closes before `take` is called.
  ImportScreen(std::filesystem::path path, BlockColours colours, std::function<void(Cargo)> take);
  ~ImportScreen() override { progress_->cancel(); }

 private:
  void addOptions(QBoxLayout& column);
  /// Runs work in place of any that is under way, and shows its Failure.
  void start(const std::function<Workers::Finish(Progress&)>& work);
  void begin(const std::optional<ImageGlance>& glance);
  ImportOptions options() const;
  void read();
  void show(Cargo cargo, const QImage& picture);
  void showProblem(const std::string& problem);

  const std::filesystem::path path_;
  const BlockColours colours_;
  std::optional<Cargo> cargo_;
  std::optional<std::filesystem::path> coloursPath_;
  bool image_ = false;
  bool shown_ = false;

  QLabel* picture_;
  QLabel* summary_ = nullptr;
  QLabel* problem_ = nullptr;
  QProgressBar* bar_;
  QFormLayout* form_;
  QComboBox* use_;
  QComboBox* palette_;
  QLineEdit* width_;
  QLineEdit* height_;
  QLineEdit* sea_;
  QPushButton* coloursButton_ = nullptr;
  QCheckBox* dither_;
  QPushButton* place_ = nullptr;

  QTimer poller_;
  QTimer reader_;  ///< Waits for a pause in the typing.
  std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
  Workers worker_{1};
};

}  // namespace farfell
