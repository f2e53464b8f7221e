#include "ui/rope_screen.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <algorithm>
#include <utility>
#include <vector>

#include "ui/block_icon.h"
#include "ui/rope_picture.h"

namespace farfell {
namespace {

constexpr QSize kPreview{620, 150};
constexpr int kIcon = 32;
constexpr double kThicknessStep = 0.02;  ///< Blocks.

}  // namespace

RopeScreen::RopeScreen(RopeStyle current, const BlockImages& images,
                       std::function<void(RopeStyle)> chosen)
    : Screen("Rope", {720, 660}),
      style_(current),
      images_(images),
      chosen_(std::move(chosen)),
      preview_(new QLabel) {
  body().addWidget(preview_, 0, Qt::AlignCenter);
  showPreview();

  auto* profiles = new QComboBox;
  profiles->addItems({"Polygon", "Star"});
  profiles->setCurrentIndex(static_cast<int>(style_.profile));
  connect(profiles, &QComboBox::currentIndexChanged, this, [this](int n) {
    style_.profile = static_cast<RopeStyle::Profile>(n);
    changed();
  });
  const auto stepsIn = [](double thickness) { return qRound(thickness / kThicknessStep); };

  auto* form = new QFormLayout;
  body().addLayout(form);
  form->addRow("Cross-section", profiles);
  form->addRow("Sides or points", makeSlider(
                                      RopeStyle::kFewestSides, RopeStyle::kMostSides, style_.sides,
                                      [](int sides) { return QString::number(sides); },
                                      [this](int sides) { style_.sides = sides; }));
  form->addRow(
      "Thickness",
      makeSlider(
          stepsIn(RopeStyle::kThinnest), stepsIn(RopeStyle::kThickest), stepsIn(style_.thickness),
          [](int steps) { return QString::asprintf("%.2f blocks", steps * kThicknessStep); },
          [this](int steps) {
            style_.thickness =
                std::clamp(steps * kThicknessStep, RopeStyle::kThinnest, RopeStyle::kThickest);
          }));
  body().addWidget(makeTextureList(), 1);
  addButton(
      addButtonRow(), "Done", [this] { leave(); }, Role::Primary);
  profiles->setFocus();
}

QWidget* RopeScreen::makeSlider(int low, int high, int value,
                                const std::function<QString(int)>& name,
                                const std::function<void(int)>& set) {
  auto* slider = new QSlider{Qt::Horizontal};
  slider->setRange(low, high);
  slider->setPageStep(2);
  slider->setValue(value);
  QLabel* label = makeLabel(name(value));
  label->setFixedWidth(100);
  connect(slider, &QSlider::valueChanged, this, [=, this](int now) {
    label->setText(name(now));
    set(now);
    changed();
  });
  auto* both = new QWidget;
  auto* row = new QHBoxLayout{both};
  row->setContentsMargins({});
  row->addWidget(slider);
  row->addWidget(label);
  return both;
}

QWidget* RopeScreen::makeTextureList() {
  auto* list = new QListWidget;
  list->setViewMode(QListView::IconMode);
  list->setMovement(QListView::Static);
  list->setResizeMode(QListView::Adjust);
  list->setIconSize({kIcon, kIcon});
  list->setGridSize({kIcon + 14, kIcon + 14});

  std::vector<Block> blocks{RopeStyle{}.texture};
  for (const Block block : blockKinds())
    if (isWhole(block) && formOf(block) != Form::Glass && typeOf(block).base == block &&
        block != blocks.front())
      blocks.push_back(block);
  for (const Block block : blocks) {
    const QPixmap picture =
        QPixmap::fromImage(blockIcon(images_, block, qRound(kIcon * devicePixelRatioF())));
    QIcon icon{picture};
    icon.addPixmap(picture, QIcon::Selected);
    auto* item = new QListWidgetItem{icon, {}, list};
    item->setToolTip(blockTitle(block));
    item->setData(Qt::AccessibleTextRole, blockTitle(block));
    item->setSizeHint(list->gridSize() - QSize{2, 2});
    if (block == style_.texture) list->setCurrentItem(item);
  }
  connect(list, &QListWidget::itemSelectionChanged, this, [this, list, blocks] {
    if (list->currentRow() < 0) return;
    style_.texture = blocks[list->currentRow()];
    changed();
  });
  return list;
}

void RopeScreen::changed() {
  showPreview();
  chosen_(style_);
}

void RopeScreen::showPreview() {
  QImage picture = ropePicture(images_, style_, kPreview * devicePixelRatioF());
  picture.setDevicePixelRatio(devicePixelRatioF());
  preview_->setPixmap(QPixmap::fromImage(picture));
}

}  // namespace farfell
