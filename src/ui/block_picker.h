#pragma once

#include "render/block_images.h"
#include "ui/screen.h"

class QLineEdit;
class QListWidget;

namespace farfell {

/// Every block, with a search. Typing searches, the arrows move, and Enter or a click takes one.
class BlockPicker : public Screen {
 public:
  BlockPicker(const BlockImages& images, const std::function<void(Block)>& take);

 private:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void filter(const QString& words);

  QLineEdit* search_;
  QListWidget* list_;
};

}  // namespace farfell
