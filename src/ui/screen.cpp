#include "ui/screen.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace farfell {
namespace {

constexpr int kMargin = 16;
constexpr int kStretch = 1000;

}  // namespace

Screen::Screen(const QString& title, QSize size) {
  auto* panel = new QFrame;
  setRole(*panel, Role::Panel);
  panel->setMaximumSize(size.width(), size.height() > 0 ? size.height() : QWIDGETSIZE_MAX);
  body_ = new QVBoxLayout{panel};
  body_->setContentsMargins(24, 20, 24, 22);
  body_->setSpacing(10);
  addParagraph(*body_, title, Role::Title);

  auto* page = new QWidget;
  auto* grid = new QGridLayout{page};
  grid->setContentsMargins(kMargin, kMargin, kMargin, kMargin);
  grid->addWidget(panel, 1, 1);
  for (int n = 0; n < 3; ++n) {
    grid->setColumnStretch(n, n == 1 ? kStretch : 1);
    grid->setRowStretch(n, n != 1 ? 1 : size.height() > 0 ? kStretch : 0);
  }

  auto* scroller = new QScrollArea;
  scroller->setWidget(page);
  scroller->setWidgetResizable(true);
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->viewport()->setAutoFillBackground(false);
  page->setAutoFillBackground(false);
  auto* whole = new QVBoxLayout{this};
  whole->setContentsMargins({});
  whole->addWidget(scroller);
}

QBoxLayout& Screen::addButtonRow() {
  QBoxLayout& row = addRow(body());
  row.addStretch();
  return row;
}

void Screen::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Escape || event->isAutoRepeat()) return event->ignore();
  leave();
}

void Screen::paintEvent(QPaintEvent* /*event*/) {
  QPainter{this}.fillRect(rect(), {8, 10, 16, 70});
}

Question::Question(const QString& title, const QString& text, const std::vector<Answer>& answers)
    : Screen(title, {answers.size() > 2 ? 760 : 520, 0}) {
  addParagraph(body(), text);
  QBoxLayout& buttons = addButtonRow();
  for (const Answer& answer : answers) {
    const bool first = &answer == answers.data();
    const auto choose = [this, act = answer.act] {
      leave();
      if (act) act();
    };
    QPushButton* button =
        addButton(buttons, answer.text, choose, first ? Role::Primary : Role::Plain);
    if (first) button->setFocus();
  }
}

Question::Question(const QString& title, const QString& line,
                   const std::function<void(const QString&)>& accept)
    : Screen(title, {520, 0}) {
  auto* editor = new QLineEdit{line};
  body().addWidget(editor);
  editor->selectAll();
  editor->setFocus();
  const auto confirm = [this, editor, accept] {
    if (editor->text().trimmed().isEmpty()) return;
    leave();
    accept(editor->text().trimmed());
  };
  connect(editor, &QLineEdit::returnPressed, this, confirm);
  QBoxLayout& buttons = addButtonRow();
  addButton(buttons, "OK", confirm, Role::Primary);
  addButton(buttons, "Cancel", [this] { leave(); });
}

void ScreenStack::push(Screen& screen) {
  Screen* covered = top();
  QWidget* first = screen.focusWidget();
  screen.setParent(&window_);
  if (first != nullptr) first->setFocus();
  screen.leave = [this, &screen] { close(screen); };
  screens_.push_back(&screen);
  showTop();
  if (covered != nullptr) covered->hide();
}

void ScreenStack::close(Screen& screen) {
  if (std::erase(screens_, &screen) == 0) return;
  showTop();
  screen.hide();
  screen.deleteLater();  // This is called from the screen's own handlers.
}

void ScreenStack::closeAll() {
  closeAllButTop();
  if (top() != nullptr) close(*top());
}

void ScreenStack::closeAllButTop() {
  while (screens_.size() > 1) close(*screens_.front());
}

void ScreenStack::showTop() {
  layOut();
  if (Screen* screen = top()) {
    screen->show();
    (screen->focusWidget() != nullptr ? screen->focusWidget() : screen)->setFocus();
  }
  changed_();
}

void ScreenStack::layOut() {
  for (Screen* screen : screens_) screen->setGeometry(window_.rect());
}

}  // namespace farfell
