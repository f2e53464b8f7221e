#pragma once

#include <QBoxLayout>
#include <QWidget>
#include <functional>

#include "ui/widgets.h"

namespace farfell {

/// A titled panel in the middle of the window, over the paused game. It scrolls if the window is
/// too small for it.
class Screen : public QWidget {
 public:
  /// The panel is no larger than `size`. With no height, it is as tall as what it holds.
  Screen(const QString& title, QSize size);

  /// Closes the screen, and goes back to the one before or to the game.
  std::function<void()> leave;

 protected:
  QBoxLayout& body() { return *body_; }
  /// A row of buttons at the right.
  QBoxLayout& addButtonRow();

  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  QBoxLayout* body_;
};

/// Asks the player to choose, or to type a line. The screen closes before an answer is acted on.
class Question : public Screen {
 public:
  struct Answer {
    QString text;
    std::function<void()> act{};
  };

  /// The first answer has the focus, so it must be a safe one.
  Question(const QString& title, const QString& text, const std::vector<Answer>& answers);
  Question(const QString& title, const QString& line,
           const std::function<void(const QString&)>& accept);
};

/// The screens that are open, of which only the last is shown.
class ScreenStack {
 public:
  /// `changed` is called after a screen has opened or closed.
  ScreenStack(QWidget& window, std::function<void()> changed)
      : window_(window), changed_(std::move(changed)) {}

  ScreenStack(const ScreenStack&) = delete;
  ScreenStack& operator=(const ScreenStack&) = delete;
  ~ScreenStack() { qDeleteAll(screens_); }

  template <typename Kind>
  Kind& open(auto&&... arguments) {
    auto* screen = new Kind{std::forward<decltype(arguments)>(arguments)...};
    push(*screen);
    return *screen;
  }
  void closeAll();
  void closeAllButTop();
  /// Fits the screens to the window.
  void layOut();

  Screen* top() const { return screens_.empty() ? nullptr : screens_.back(); }

 private:
  void push(Screen& screen);
  void close(Screen& screen);
  void showTop();

  QWidget& window_;
  std::function<void()> changed_;
  std::vector<Screen*> screens_;
};

}  // namespace farfell
