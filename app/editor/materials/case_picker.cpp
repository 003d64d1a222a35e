#include "editor/materials/case_picker.h"

#include <QPainter>
#include <algorithm>

#include "editor/materials/case_examples.h"
#include "view/palette.h"

namespace ledge {
namespace {

constexpr QColor testSky{0xa9, 0xcf, 0xe8};
constexpr int caseIconCell = 24;  // px
constexpr int frameIntervalMs = 40;

}  // namespace

CasePicker::CasePicker(QWidget* parent)
    : QTabWidget(parent), shape_(testShape()), view_(new SheetView), list_(new QListWidget) {
    shape_.cells.forEachIn(shape_.cells.extent(), [&](CellPlace place, CellValue) {
        if (const auto tileCase = painter_.caseAt(shape_, place)) shapeCases_.emplace_back(place, *tileCase);
    });

    view_->setObjectName("testShape");
    view_->setAccessibleName(tr("Test shape"));
    view_->setBoxEditable(false);
    view_->setMarks([this](QPainter& painter) { paintShape(painter); });
    connect(view_, &SheetView::clicked, this, [this](QPoint pixel) {
        const QSize cell = painter_.cellSize();
        pick(painter_.caseAt(shape_, {pixel.x() / cell.width(), pixel.y() / cell.height()}));
    });
    addTab(view_, tr("Test Shape"));

    list_->setObjectName("cases");
    list_->setAccessibleName(tr("All cases"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize({2 * caseIconCell, 2 * caseIconCell});
    list_->setGridSize(list_->iconSize() + QSize(12, 12));
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) pick(listed_[row]);
    });
    addTab(list_, tr("All Cases"));
    setTabToolTip(1, tr("A framed case has a tile of its own. The others are put together from those."));
    connect(this, &QTabWidget::currentChanged, this, &CasePicker::fillList);

    age_.start();
    connect(&animation_, &QTimer::timeout, this, &CasePicker::drawShape);
}

void CasePicker::setMaterial(const Material& material, const QImage& sheet) {
    material_ = material;
    painter_.setMaterial(material, sheet);
    drawShape();
    fillList();
    if (std::any_of(material.tiles.begin(), material.tiles.end(),
                    [](const MaterialTile& tile) { return !tile.frames.empty(); }))
        animation_.start(frameIntervalMs);
    else
        animation_.stop();
}

void CasePicker::pick(std::optional<TileCase> tileCase) {
    if (tileCase == picked_) return;
    picked_ = tileCase;
    showPickInList();
    view_->viewport()->update();
    emit pickChanged();
}

void CasePicker::showPickInList() {
    const auto listed = std::find(listed_.begin(), listed_.end(), picked_);
    list_->setCurrentRow(listed == listed_.end() ? -1 : static_cast<int>(listed - listed_.begin()));
}

void CasePicker::drawShape() {
    picture_ = painter_.pictureOf(shape_, static_cast<double>(age_.elapsed()) / 1000);
    // The picture is drawn as a mark over a plain sheet, since a new sheet would reset the zoom.
    if (view_->sheetSize() != picture_.size()) {
        QImage sky(1, 1, QImage::Format_RGB32);
        sky.fill(testSky);
        view_->setSheet(sky, picture_.size());
    }
    view_->viewport()->update();
}

void CasePicker::paintShape(QPainter& painter) const {
    painter.setRenderHint(QPainter::SmoothPixmapTransform, view_->zoom() < 1);
    painter.drawImage(0, 0, picture_);
    const QSize cell = painter_.cellSize();
    painter.setBrush(Qt::NoBrush);
    for (QPen pen : {QPen(palette::outside, 3), QPen(palette::warning, 1)}) {
        pen.setCosmetic(true);
        painter.setPen(pen);
        for (const auto& [place, tileCase] : shapeCases_)
            if (tileCase == picked_)
                painter.drawRect(QRectF(QPointF(place.column * cell.width(), place.row * cell.height()), cell));
    }
}

void CasePicker::fillList() {
    if (currentWidget() != list_) return;
    const auto& tiles = material_.tiles;
    const QSignalBlocker blocker(list_);
    listed_ = allTileCases(
        std::any_of(tiles.begin(), tiles.end(), [](const MaterialTile& tile) { return tile.use == TileUse::corners; }));
    while (list_->count() > std::ssize(listed_)) delete list_->takeItem(0);
    while (list_->count() < std::ssize(listed_)) list_->addItem(QString());
    for (int row = 0; row < list_->count(); ++row) {
        const TileCase tileCase = listed_[row];
        const bool hasTile = std::any_of(tiles.begin(), tiles.end(), [&](const MaterialTile& tile) {
            return tile.tileCase() == tileCase && tile.part == TilePart::whole;
        });
        QListWidgetItem& item = *list_->item(row);
        item.setIcon(iconOf(tileCase, hasTile));
        item.setSizeHint(list_->iconSize() + QSize(8, 8));
        item.setToolTip(titleOf(tileCase));
        item.setData(Qt::AccessibleTextRole, titleOf(tileCase));
    }
    list_->doItemsLayout();
    showPickInList();
}

/// The cell, amid half of each of its neighbours.
QIcon CasePicker::iconOf(TileCase tileCase, bool hasTile) const {
    const QImage example = painter_.pictureOf(exampleOf(tileCase));
    const QSizeF cell = painter_.cellSize();
    const double from = tileCase.use == TileUse::corners ? 1 : 0.5;
    QPixmap icon(list_->iconSize() * devicePixelRatioF());
    icon.setDevicePixelRatio(devicePixelRatioF());
    icon.fill(testSky);
    QPainter painter(&icon);
    const QRect all({}, list_->iconSize());
    const QRect middle(caseIconCell / 2, caseIconCell / 2, caseIconCell, caseIconCell);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, cell.width() > caseIconCell);
    painter.drawImage(all, example, QRectF(QPointF(cell.width(), cell.height()) * from, cell * 2));
    for (const QRect& around : QRegion(all) - middle) painter.fillRect(around, palette::faded(palette::panel, 0.55));
    painter.setPen(palette::success);
    if (hasTile) painter.drawRect(all.adjusted(0, 0, -1, -1));
    painter.end();

    QIcon both(icon);
    painter.begin(&icon);
    painter.setPen(QPen(palette::warning, 6));
    painter.drawRect(all);
    painter.end();
    both.addPixmap(icon, QIcon::Selected);
    return both;
}

}  // namespace ledge
