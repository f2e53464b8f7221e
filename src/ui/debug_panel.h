#pragma once

#include <QElapsedTimer>
#include <QFrame>
#include <deque>

#include "game/ropes.h"

class QComboBox;
class QGridLayout;
class QLabel;

namespace farfell {

class MyGL;

/// Figures about each frame, and switches to take one apart. While it exists, passes are timed.
class DebugPanel : public QFrame {
 public:
  DebugPanel(MyGL& view, QWidget& parent);
  ~DebugPanel() override;

 private:
  void addRopeSwitches(QGridLayout& grid, int row);
  void applyRopeStudy();
  void noteFrame();
  void showFigures();
  void drawGraph();

  MyGL& view_;
  QLabel* figures_;
  QLabel* graph_;
  QComboBox* effects_;
  Ropes::Study ropeStudy_;
  std::vector<QLabel*> passTimes_;
  std::deque<double> frameTimes_;  ///< Milliseconds.
  QElapsedTimer sinceFrame_;
  QElapsedTimer sinceShown_;
};

}  // namespace farfell
