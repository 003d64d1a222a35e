#include "editor/painting/paint_palette.h"

#include <QStackedWidget>
#include <algorithm>
#include <chrono>
#include <utility>

#include "editor/panels/form/controls.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

// The first two entries of the list of terrains.
constexpr int automaticTerrain = 0;
constexpr int newTerrainEntry = 1;

void addActionButtons(QHBoxLayout& row, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setObjectName(action->objectName());
        button->setDefaultAction(action);
        button->setAccessibleName(action->iconText());
        button->setIconSize({20, 20});
        button->setFocusPolicy(Qt::NoFocus);
        if (!action->icon().isNull()) button->setFixedSize(26, 26);
        row.addWidget(button);
    }
}

}  // namespace

PaintPalette::PaintPalette(Workbench& workbench, PaintMode& mode, const QList<QAction*>& materialActions)
    : mode_(mode),
      terrains_(makeComboBox()),
      tabs_(new QTabBar),
      materials_(new MaterialPage(workbench, mode, materialActions)),
      tiles_(new TilePage(workbench, mode)) {
    setObjectName("paintPalette");
    terrains_->setObjectName("paintedTerrain");
    terrains_->setAccessibleName(tr("Terrain"));
    terrains_->setToolTip(
        tr("The terrain to paint. Automatic takes the one at the mouse, or else the level's main one."));
    terrains_->setFocusPolicy(Qt::NoFocus);  // the mode's keys are the canvas's
    tabs_->setObjectName("paintTabs");
    tabs_->addTab(tr("Materials"));
    tabs_->addTab(tr("Tiles"));
    tabs_->setFocusPolicy(Qt::NoFocus);
    tabs_->setUsesScrollButtons(false);
    auto* pages = new QStackedWidget;
    pages->addWidget(materials_);
    pages->addWidget(tiles_);

    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(6, 4, 6, 4);
    const auto addRow = [column](const QList<QAction*>& actions) -> QHBoxLayout& {
        QHBoxLayout* row = makeRow();
        row->setSpacing(0);
        addActionButtons(*row, actions);
        column->addLayout(row);
        return *row;
    };
    QHBoxLayout& methods = addRow(mode.actions.methods());
    methods.addStretch();
    addActionButtons(methods, mode.actions.flips());
    addRow(mode.actions.shapes()).addStretch();
    QHBoxLayout& layers = addRow(mode.actions.layers());
    layers.addSpacing(6);
    layers.addWidget(terrains_, 1);
    column->addWidget(tabs_, 0, Qt::AlignLeft);
    column->addWidget(pages, 1);

    refreshing_.setSingleShot(true);
    refreshing_.setInterval(std::chrono::milliseconds(150));
    refreshing_.callOnTimeout(this, &PaintPalette::refresh);
    connect(tabs_, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(terrains_, &QComboBox::activated, this, &PaintPalette::chooseTerrain);
    connect(&mode.state, &PaintState::terrainsChanged, this, &PaintPalette::refreshSoon);
    connect(&mode.images, &ImageCache::changed, this, &PaintPalette::refreshSoon);
    connect(&mode.state, &PaintState::changed, this, &PaintPalette::showChoices);
}

void PaintPalette::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

/// Not for each step of a stroke.
void PaintPalette::refreshSoon() {
    if (isVisible()) refreshing_.start();
}

void PaintPalette::refresh() {
    QStringList names{tr("Automatic"), tr("New terrain")};
    for (const Object* terrain : mode_.state.terrains()) names.append(toQString(terrain->id));
    QStringList listed;
    for (int i = 0; i < terrains_->count(); ++i) listed.append(terrains_->itemText(i));
    if (names != listed) {
        terrains_->clear();
        terrains_->addItems(names);
    }
    const PaintChoices& choices = mode_.state.choices();
    const auto chosen = static_cast<int>(names.indexOf(toQString(choices.terrain), newTerrainEntry + 1));
    terrains_->setCurrentIndex(choices.wantsNewTerrain ? newTerrainEntry : std::max(chosen, automaticTerrain));
    materials_->refresh();
    tiles_->refresh();
}

void PaintPalette::showChoices() {
    const Brush& brush = mode_.state.choices().brush;
    const bool hasTile = singleTileOf(brush) != nullptr;
    if (!std::exchange(hadTile_, hasTile) && hasTile) tabs_->setCurrentIndex(1);
    if (std::exchange(material_, brush.material) != brush.material) tabs_->setCurrentIndex(0);
    if (isVisible()) refresh();
}

void PaintPalette::chooseTerrain(int index) {
    mode_.state.chooseTerrain(index > newTerrainEntry ? terrains_->itemText(index).toStdString() : "");
    if (index == newTerrainEntry) mode_.state.change([](PaintChoices& choices) { choices.wantsNewTerrain = true; });
}

}  // namespace ledge
