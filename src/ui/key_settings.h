#pragma once

#include <QWidget>
#include <functional>

#include "ui/bindings.h"
#include "ui/control_names.h"

class QLabel;
class QPushButton;

namespace farfell {

/// A button for each binding, which takes the next key or click, and a note on each conflict.
class KeySettings : public QWidget {
 public:
  KeySettings(Bindings& bindings, std::function<void()> changed);

 private:
  struct Row {
    Binding binding;
    QPushButton* button;
    QLabel* conflict;
  };

  bool eventFilter(QObject* watched, QEvent* event) override;
  void listenFor(const Binding& binding);
  void refresh();

  Bindings& bindings_;
  std::function<void()> changed_;
  ControlNames names_;
  std::vector<Row> rows_;
  std::optional<Binding> awaited_;
};

}  // namespace farfell
