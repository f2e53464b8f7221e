#include "ui/block_picker.h"

#include <QColorDialog>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTabBar>
#include <algorithm>
#include <array>

#include "ui/block_icon.h"
#include "ui/block_search.h"
#include "ui/theme.h"

namespace farfell {
namespace {

constexpr int kIcon = 48;
constexpr QSize kCell{112, 100};

struct ShapeChoice {
  const char* title;
  std::vector<Shape> shapes;
};

const std::array<ShapeChoice, 6> kShapeChoices{
    {{"Blocks", {}},
     {"Slabs", {Shape::Slab}},
     {"Stairs", {Shape::Stairs}},
     {"Fences and walls", {Shape::Fence, Shape::Gate, Shape::Wall}},
     {"Panes", {Shape::Pane}},
     {"Carpets", {Shape::Carpet}}}};

QStringList shapeTitles() {
  QStringList titles;
  for (const ShapeChoice& choice : kShapeChoices) titles << choice.title;
  return titles;
}

}  // namespace

/// Its icon is drawn only when it comes into view.
class BlockPicker::Item : public QListWidgetItem {
 public:
  Item(BlockPicker& picker, Block block)
      : QListWidgetItem(blockTitle(block)), picker_(picker), block_(block) {
    setToolTip(text());
    setSizeHint(kCell - QSize{4, 4});
  }

  Block block() const { return block_; }
  QVariant data(int role) const override {
    return role == Qt::DecorationRole ? QVariant{picker_.iconOf(block_)}
                                      : QListWidgetItem::data(role);
  }

 private:
  BlockPicker& picker_;
  Block block_;
};

BlockPicker::BlockPicker(const BlockImages& images, const std::function<void(Block)>& take,
                         Block held)
    : Screen("Blocks", {980, 680}),
      images_(images),
      search_(new QLineEdit),
      list_(new QListWidget),
      // After the first, in the order of Shelf.
      shelves_(
          makeTabs({"All", "Stone", "Wood", "Colour", "Glass", "Light", "Nature", "Fittings"})),
      shapes_(makeTabs(shapeTitles())) {
  search_->setPlaceholderText("Type to search: oak stairs, or #ff8400 for paint");
  search_->installEventFilter(this);
  list_->setViewMode(QListView::IconMode);
  list_->setMovement(QListView::Static);
  list_->setResizeMode(QListView::Adjust);
  list_->setIconSize({kIcon, kIcon});
  list_->setGridSize(kCell);
  list_->setWordWrap(true);
  list_->setFocusPolicy(Qt::NoFocus);
  setRole(*list_, Role::Small);

  const auto choose = [this, take](Block block) {
    take(block);
    leave();
  };
  const auto chooseItem = [choose](const QListWidgetItem* item) {
    if (item != nullptr) choose(static_cast<const Item*>(item)->block());
  };
  QBoxLayout& top = addRow(body());
  top.addWidget(search_);
  addButton(top, "Paint…", [=, this] { mixPaint(held, choose); });
  body().addWidget(shelves_);
  body().addWidget(shapes_);
  body().addWidget(list_);
  note_ = addParagraph(body(), {}, Role::Note);
  search_->setFocus();
  refill();

  connect(list_, &QListWidget::itemClicked, this, chooseItem);
  connect(search_, &QLineEdit::returnPressed, this,
          [=, this] { chooseItem(list_->currentItem()); });
  connect(search_, &QLineEdit::textEdited, this, &BlockPicker::refill);
  for (const QTabBar* tabs : {shelves_, shapes_}) {
    const auto browse = [this] {
      search_->clear();
      refill();
    };
    connect(tabs, &QTabBar::currentChanged, this, browse);
    connect(tabs, &QTabBar::tabBarClicked, this, browse);
  }
}

QTabBar* BlockPicker::makeTabs(const QStringList& titles) {
  auto* tabs = new QTabBar;
  for (const QString& title : titles) tabs->addTab(title);
  tabs->setDrawBase(false);
  tabs->setExpanding(false);
  tabs->installEventFilter(this);
  return tabs;
}

/// A row of tabs keeps the keys that move along it, and hands the others to the search.
bool BlockPicker::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::KeyPress) return false;
  const int key = static_cast<QKeyEvent*>(event)->key();
  if (watched != search_) {
    const std::array kept{Qt::Key_Left, Qt::Key_Right, Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Shift};
    if (std::ranges::count(kept, key) > 0) return false;
    search_->setFocus();
    QCoreApplication::sendEvent(search_, event);
    return true;
  }
  if (key < Qt::Key_Left || key > Qt::Key_PageDown) return false;
  QCoreApplication::sendEvent(list_, event);
  return true;
}

void BlockPicker::refill() {
  const bool searching = !search_->text().trimmed().isEmpty();
  const int shelf = shelves_->currentIndex();
  const std::vector<Block> blocks =
      searching ? blocksMatching(search_->text())
                : blocksOn(shelf > 0 ? std::optional{static_cast<Shelf>(shelf - 1)} : std::nullopt,
                           kShapeChoices[shapes_->currentIndex()].shapes);
  list_->clear();
  for (const Block block : blocks) list_->addItem(new Item{*this, block});
  list_->setCurrentRow(0);
  note_->setText(!blocks.empty() ? "Click a block, or choose it with the arrows and Enter. Tab "
                                   "reaches the shelves and shapes. Esc goes back."
                 : searching     ? "No block has that name."
                                 : "Nothing on this shelf comes in that shape.");
}

void BlockPicker::mixPaint(Block from, const std::function<void(Block)>& choose) {
  auto* dialog = new QColorDialog{this};
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setOption(QColorDialog::DontUseNativeDialog);
  dialog->setWindowTitle("Paint");
  const Rgb colour = colourOfPaint(from);
  dialog->setCurrentColor(isPaint(from) ? QColor{colour.r, colour.g, colour.b} : kAccentColour);
  // Queued, so that the dialog has gone by the time that the game takes the pointer back.
  connect(
      dialog, &QColorDialog::colorSelected, this,
      [choose](const QColor& chosen) { choose(paintOf(Rgb::hex(chosen.rgb() & RGB_MASK))); },
      Qt::QueuedConnection);
  dialog->open();
}

const QIcon& BlockPicker::iconOf(Block block) {
  QIcon& icon = icons_[block];
  if (icon.isNull()) {
    const QPixmap picture =
        QPixmap::fromImage(blockIcon(images_, block, qRound(kIcon * devicePixelRatioF())));
    icon.addPixmap(picture);
    icon.addPixmap(picture, QIcon::Selected);
  }
  return icon;
}

}  // namespace farfell
