#include "ui/tool_screen.h"

#include <QListWidget>
#include <QPushButton>

#include "ui/ghost_picture.h"
#include "worldgen/species.h"

namespace farfell {
namespace {

constexpr int kIcon = 72;
constexpr QSize kCell{146, 112};
constexpr int kColumns = 4;

/// By ToolKind.
constexpr std::array kTitles{"Hand",          "Select",       "Paste",        "Line",
                             "Sphere",        "Cylinder",     "Raise ground", "Lower ground",
                             "Smooth ground", "Paint ground", "Tree",         "Rope"};

ChangeSet sampleGround(auto&& heightAt, Block middle = Block::GrassBlock) {
  ChangeSet blocks;
  BlockBox{{-5, 0, -5}, {5, 7, 5}}.forEach([&](const BlockPos& pos) {
    const double outward = std::hypot(pos.x, pos.z);
    const int top = heightAt(pos, outward);
    const Block turf = outward < 3.6 ? middle : Block::GrassBlock;
    if (pos.y <= top) blocks.push_back({pos, pos.y < top ? Block::Dirt : turf});
  });
  return blocks;
}

ChangeSet sampleOf(ToolKind kind) {
  ChangeSet blocks;
  const auto where = [&](const BlockBox& box, Block block, auto&& wanted) {
    box.forEach([&](const BlockPos& pos) {
      if (wanted(pos)) blocks.push_back({pos, block});
    });
    return blocks;
  };
  const auto all = [](const BlockPos&) { return true; };
  const auto bell = [](double outward) {
    return static_cast<int>(5.4 * std::exp(-outward * outward / 11));
  };
  switch (kind) {
    case ToolKind::Hand: return {{{0, 0, 0}, Block::Bricks}};
    case ToolKind::Select:
      return where({BlockPos{-5}, BlockPos{5}}, Block::GoldBlock, [](const BlockPos& pos) {
        const BlockPos outer = glm::abs(pos) / 5;
        return outer.x + outer.y + outer.z >= 2;
      });
    case ToolKind::Paste:
      where({{0, 0, 0}, {3, 4, 3}}, Block::StoneBricks, all);
      return where({{5, 0, 2}, {8, 4, 5}}, Block::GoldBlock, all);
    case ToolKind::Line: return line({0, 0, 0}, {9, 7, 0}, 0, Block::OakPlanks);
    case ToolKind::Sphere:
      return where({BlockPos{-5}, BlockPos{5}}, Block::Calcite,
                   [](const BlockPos& pos) { return isInBall(pos, 5); });
    case ToolKind::Cylinder:
      return where({BlockPos{-4}, BlockPos{4}}, Block::Sandstone, [](const BlockPos& pos) {
        return isInBall({pos.x, 0, pos.z}, 4);
      });
    case ToolKind::Raise:
      return sampleGround([&](BlockPos, double outward) { return 1 + bell(outward); });
    case ToolKind::Lower:
      return sampleGround([&](BlockPos, double outward) { return 4 - bell(outward) * 2 / 3; });
    case ToolKind::Smooth:
      return sampleGround([](BlockPos pos, double) { return (9 - pos.x) / 3; });
    case ToolKind::Paint: return sampleGround([](BlockPos, double) { return 1; }, Block::RedSand);
    case ToolKind::Tree:
      blocks = growTree(habitOf(Species::Oak), Key{1}).placements();
      std::erase_if(blocks, [](const Placement& block) { return block.pos.y < 0; });
      return blocks;
    case ToolKind::Rope:
      for (const int x : {-8, 8}) where({{x, -2, 0}, {x, 7, 0}}, Block::OakLog, all);
      return where({{-7, 0, 0}, {7, 7, 0}}, Block::Sand,
                   [](const BlockPos& pos) { return pos.y == 2 + pos.x * pos.x / 11; });
  }
  return blocks;
}

}  // namespace

ToolScreen::ToolScreen(ToolKind held, const BlockColours& colours,
                       const std::function<void(ToolKind)>& take,
                       const std::function<void(Order)>& obey)
    : Screen("Tools", {kColumns * kCell.width() + 84, 0}) {
  auto* list = new QListWidget;
  list->setViewMode(QListView::IconMode);
  list->setMovement(QListView::Static);
  list->setResizeMode(QListView::Adjust);
  list->setIconSize({kIcon, kIcon});
  list->setGridSize(kCell);
  list->setFixedHeight(kCell.height() * static_cast<int>(kTitles.size()) / kColumns + 20);
  for (int n = 0; n < std::ssize(kTitles); ++n) {
    const QPixmap picture =
        QPixmap::fromImage(ghostPicture(*previewOf(sampleOf(static_cast<ToolKind>(n))).ghost,
                                        colours, QSize{kIcon, kIcon} * devicePixelRatioF()));
    QIcon icon{picture};
    icon.addPixmap(picture, QIcon::Selected);
    (new QListWidgetItem{icon, kTitles[n], list})->setSizeHint(kCell - QSize{6, 6});
  }
  list->setCurrentRow(static_cast<int>(held));
  const auto choose = [=, this] {
    const auto kind = static_cast<ToolKind>(list->currentRow());
    leave();
    take(kind);
  };
  connect(list, &QListWidget::itemClicked, this, choose);
  connect(list, &QListWidget::itemActivated, this, choose);
  body().addWidget(list);
  addParagraph(body(),
               "Tools build with the block that you hold. Each shows its keys when you take it.",
               Role::Note);

  QBoxLayout& buttons = addRow(body());
  for (const auto& [text, order] : {std::pair{"Undo", Order::Undo},
                                    {"Redo", Order::Redo},
                                    {"Import…", Order::Import},
                                    {"Export…", Order::Export}})
    addButton(buttons, text, [=, this, order = order] { leave(), obey(order); });
  list->setFocus();
}

}  // namespace farfell
