#include "editor/painting/material_page.h"

#include <QFileInfo>
#include <QPushButton>
#include <algorithm>
#include <utility>

#include "editor/painting/tile_sheets.h"
#include "editor/panels/form/controls.h"
#include "editor/panels/inspector/material_list.h"
#include "editor/pictures/picture_list.h"
#include "tiles/material_library.h"
#include "view/paint/terrain/tilemap_painter.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr QSize samplePicture{80, 48};  // px

/// A hillock of five cells by three.
QIcon sampleOf(const std::string& material, ImageCache& images, double pixelRatio) {
    Tilemap sample{.material = material};
    CellPatch patch;
    for (int column = 0; column < 5; ++column)
        for (int row = column < 2 ? 1 : 0; row < 3; ++row) patch.set({column, row}, CellKind{});
    patch.set({1, 0}, CellKind{.shape = CellShape::up});
    patch.applyTo(sample);

    QPixmap picture(samplePicture * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintTilemap(painter, sample, images);
    painter.end();
    return untintedIcon(picture);
}

}  // namespace

MaterialPage::MaterialPage(Workbench& workbench, PaintMode& mode, const QList<QAction*>& actions)
    : workbench_(workbench), mode_(mode), list_(new QListWidget) {
    list_->setObjectName("materials");
    list_->setAccessibleName(tr("Materials"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize(samplePicture);
    list_->setGridSize(samplePicture + QSize(10, 28));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setMinimumHeight(list_->gridSize().height() + 4);

    QHBoxLayout* row = makeRow();
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->text().remove('&'));
        button->setToolTip(action->toolTip());
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
    }
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(list_, 1);
    column->addLayout(row);

    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        mode_.state.chooseMaterial(names_.at(static_cast<std::size_t>(index.row())));
    });
    connect(list_, &QListWidget::doubleClicked, actions.back(), &QAction::trigger);
    connect(&mode.state, &PaintState::changed, this, &MaterialPage::showBrush);
}

void MaterialPage::refresh() {
    std::vector<std::string> names = findNames();
    const bool isRedrawn = std::exchange(revision_, mode_.images.revision()) != revision_;
    if (isRedrawn || names != names_) {
        names_ = std::move(names);
        list_->clear();
        for (const std::string& name : names_) {
            const std::shared_ptr<const LoadedMaterial> loaded = mode_.images.materials().find(name);
            const QString title = loaded->material.name.empty() ? QFileInfo(toQString(name)).baseName()
                                                                : toQString(loaded->material.name);
            auto* item = new QListWidgetItem(sampleOf(name, mode_.images, devicePixelRatioF()), title, list_);
            const QString tip =
                isBuiltInMaterial(name) ? tr("Built in") : toQString(loaded->error.empty() ? name : loaded->error);
            item->setToolTip("<p>" + tip.toHtmlEscaped() + "</p>");
        }
    }
    showBrush();
}

std::vector<std::string> MaterialPage::findNames() const {
    std::vector<std::string> names;
    for (const QString& name : materialList(workbench_).all()) names.push_back(name.toStdString());
    // One that cannot be read is listed too if it is in use, so that its fault is seen.
    for (const std::string& name : materialsInUse(mode_.state))
        if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    return names;
}

void MaterialPage::showBrush() {
    const Brush& brush = mode_.state.choices().brush;
    const auto found = std::find(names_.begin(), names_.end(), brush.material);
    list_->setCurrentRow(brush.stamp || found == names_.end() ? -1 : static_cast<int>(found - names_.begin()));
}

}  // namespace ledge
