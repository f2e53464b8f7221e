#pragma once

#include <QIcon>
#include <map>

#include "render/block_images.h"
#include "ui/screen.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QTabBar;

namespace farfell {

/// Every block, by shelf and shape or by name. Typing searches, the arrows move, and Enter or a
/// click takes one.
class BlockPicker : public Screen {
 public:
  /// The images must outlive it. If `held` is paint, the colour dialog starts from that.
  BlockPicker(const BlockImages& images, const std::function<void(Block)>& take,
              Block held = Block::Air);

 private:
  class Item;

  bool eventFilter(QObject* watched, QEvent* event) override;
  QTabBar* makeTabs(const QStringList& titles);
  void refill();
  void mixPaint(Block from, const std::function<void(Block)>& choose);
  const QIcon& iconOf(Block block);

  const BlockImages& images_;
  std::map<Block, QIcon> icons_;
  QLineEdit* search_;
  QListWidget* list_;
  QTabBar* shelves_;
  QTabBar* shapes_;
  QLabel* note_ = nullptr;
};

}  // namespace farfell
