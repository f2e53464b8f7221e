#include "ui/block_picker.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

#include "ui/block_icon.h"

namespace farfell {
namespace {

constexpr int kIcon = 48;

}  // namespace

BlockPicker::BlockPicker(const BlockImages& images, const std::function<void(Block)>& take)
    : Screen("Blocks", {980, 660}), search_(new QLineEdit), list_(new QListWidget) {
  search_->setPlaceholderText("Type to search");
  search_->installEventFilter(this);
  list_->setViewMode(QListView::IconMode);
  list_->setMovement(QListView::Static);
  list_->setResizeMode(QListView::Adjust);
  list_->setIconSize({kIcon, kIcon});
  list_->setGridSize({100, 98});
  list_->setWordWrap(true);
  list_->setFocusProxy(search_);
  setRole(*list_, Role::Small);
  for (const Block block : blockKinds()) {
    if (typeOf(block).base != block) continue;
    const QPixmap picture =
        QPixmap::fromImage(blockIcon(images, block, qRound(kIcon * devicePixelRatioF())));
    QIcon icon{picture};
    icon.addPixmap(picture, QIcon::Selected);
    auto* item = new QListWidgetItem{icon, blockTitle(block), list_};
    item->setData(Qt::UserRole, indexOf(block));
    item->setSizeHint(list_->gridSize() - QSize{4, 4});
  }
  list_->setCurrentRow(0);
  body().addWidget(search_);
  body().addWidget(list_);
  addParagraph(body(), "Click a block, or choose it with the arrows and Enter. Esc goes back.",
               Role::Note);
  search_->setFocus();

  const auto choose = [this, take](const QListWidgetItem* item) {
    if (item == nullptr) return;
    take(static_cast<Block>(item->data(Qt::UserRole).toInt()));
    leave();
  };
  connect(list_, &QListWidget::itemClicked, this, choose);
  connect(search_, &QLineEdit::returnPressed, this, [=, this] { choose(list_->currentItem()); });
  connect(search_, &QLineEdit::textChanged, this, &BlockPicker::filter);
}

bool BlockPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::KeyPress) return false;
  const int key = static_cast<QKeyEvent*>(event)->key();
  if (key < Qt::Key_Left || key > Qt::Key_PageDown) return false;
  QCoreApplication::sendEvent(list_, event);
  return true;
}

void BlockPicker::filter(const QString& words) {
  const QString sought = QString{words}.replace('_', ' ').simplified();
  QListWidgetItem* best = nullptr;
  for (int row = 0; row < list_->count(); ++row) {
    QListWidgetItem* item = list_->item(row);
    item->setHidden(!std::ranges::all_of(sought.split(' '), [&](const QString& word) {
      return item->text().contains(word, Qt::CaseInsensitive);
    }));
    const bool exact = item->text().compare(sought, Qt::CaseInsensitive) == 0;
    if (exact || (best == nullptr && !item->isHidden())) best = item;
  }
  list_->setCurrentItem(best);
}

}  // namespace farfell
