#include "ui/key_settings.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

#include "ui/widgets.h"

namespace farfell {

KeySettings::KeySettings(Bindings& bindings, std::function<void()> changed)
    : bindings_(bindings), changed_(std::move(changed)) {
  auto* column = new QVBoxLayout{this};
  column->setSpacing(4);
  for (const BindingType& type : bindingTypes()) {
    QBoxLayout& row = addRow(*column);
    row.setSpacing(12);
    row.addWidget(makeLabel(QString::fromUtf8(type.title)));
    QLabel* conflict = makeLabel("", Role::Warning);
    conflict->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    conflict->setWordWrap(true);
    row.addWidget(conflict, 1);
    QPushButton* button = addButton(
        row, "", [this, &type] { listenFor(type.binding); }, Role::Binding);
    button->setCheckable(true);
    rows_.push_back({type.binding, button, conflict});
  }
  column->addSpacing(8);
  addButton(*column, "Restore the usual keys", [this] {
    bindings_ = {};
    refresh();
    changed_();
  });
  refresh();
}

void KeySettings::listenFor(const Binding& binding) {
  awaited_ = binding;
  qApp->installEventFilter(this);
  refresh();
}

bool KeySettings::eventFilter(QObject* /*watched*/, QEvent* event) {
  const auto* key = dynamic_cast<const QKeyEvent*>(event);
  if (key != nullptr && key->isAutoRepeat()) return true;
  if (event->type() != QEvent::KeyPress && event->type() != QEvent::MouseButtonPress) return false;
  const std::optional<Control> control = controlOf(*event);
  if (!control || !awaited_) return true;
  qApp->removeEventFilter(this);
  // Esc backs out, as it does everywhere else, unless it is the pause menu that is being bound.
  if (*control != typeOf(Binding{Command::Pause}).usual || awaited_ == Binding{Command::Pause})
    bindings_.bind(*awaited_, *control);
  awaited_.reset();
  refresh();
  changed_();
  return true;
}

void KeySettings::refresh() {
  for (const auto& [binding, button, conflict] : rows_) {
    const Control control = bindings_.controlOf(binding);
    button->setChecked(awaited_ == binding);
    button->setText(awaited_ == binding ? "Press a key" : names_.of(control).replace("&", "&&"));
    QStringList rivals;
    for (const Binding& other : bindings_.boundTo(control))
      if (other != binding) rivals << QString::fromUtf8(typeOf(other).title);
    conflict->setText(rivals.empty() ? "" : "Also " + rivals.join(", "));
  }
}

}  // namespace farfell
