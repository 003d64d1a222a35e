#include "editor/pictures/crop_editor.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QToolButton>
#include <algorithm>
#include <cmath>

#include "editor/pictures/sheet_analysis.h"
#include "view/paint/image_file.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double mostSheetPixels = 4096.0 * 4096;  // a larger picture is shown reduced, and its pixels are not studied
constexpr int longestTile = 4096;                  // px
constexpr QSize usualTile{16, 16};

}  // namespace

CropEditor::CropEditor(bool crops, QWidget* parent)
    : QWidget(parent),
      crops_(crops),
      sheet_(new SheetView),
      snaps_(new QButtonGroup(this)),
      gridRow_(new QWidget),
      tileWidth_(makeLengthBox("tileWidth", tr("Tile "), 1)),
      tileHeight_(makeLengthBox("tileHeight", "× ", 1)),
      gap_(makeLengthBox("gap", tr("Gap "), 0)),
      margin_(makeLengthBox("margin", tr("Margin "), 0)),
      whole_(new QPushButton(tr("&Whole Picture"))),
      status_(new QLabel) {
    auto* tools = new QWidget;
    auto* toolRow = new QHBoxLayout(tools);
    toolRow->setContentsMargins({});
    toolRow->addWidget(new QLabel(tr("Snap to")));
    const auto addSnap = [&](Snap snap, const char* name, const QString& text, const QString& tip) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(tip);
        button->setCheckable(true);
        snaps_->addButton(button, snap);
        toolRow->addWidget(button);
    };
    addSnap(tiles, "tiles", tr("&Tiles"), tr("Click a tile, or drag over several"));
    addSnap(sprite, "sprite", tr("&Sprite"), tr("Click a sprite, or drag round one; the clear edges are left out"));
    addSnap(pixels, "pixels", tr("&Pixels"), tr("Drag any box"));
    auto* lengths = new QHBoxLayout(gridRow_);
    lengths->setContentsMargins({});
    for (QSpinBox* box : {tileWidth_, tileHeight_, gap_, margin_}) lengths->addWidget(box);
    toolRow->addWidget(gridRow_);
    toolRow->addStretch();

    whole_->setObjectName("whole");
    whole_->setAutoDefault(false);
    status_->setObjectName("status");
    status_->setProperty("role", "dim");
    status_->setTextFormat(Qt::PlainText);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* statusRow = new QHBoxLayout;
    statusRow->addWidget(status_, 1);
    statusRow->addWidget(whole_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tools);
    column->addWidget(sheet_, 1);
    column->addLayout(statusRow);
    tools->setMinimumHeight(gridRow_->sizeHint().height());
    tools->setVisible(crops);
    whole_->setVisible(crops);
    sheet_->setBoxEditable(crops);

    connect(snaps_, &QButtonGroup::idClicked, this, &CropEditor::followSnap);
    connect(sheet_, &SheetView::boxChanged, this, [this](const QRect& box) { setCrop(toRect(box)); });
    connect(sheet_, &SheetView::doubleClicked, this, &CropEditor::confirmed);
    connect(whole_, &QPushButton::clicked, this, [this] { setCrop({}); });
    // Tiles stay square unless they have been given another height.
    connect(tileWidth_, &QSpinBox::valueChanged, this, [this](int width) {
        if (const auto& grid = sheet_->grid(); grid && grid->tile.width() == grid->tile.height())
            tileHeight_->setValue(width);
    });
    for (QSpinBox* box : {tileWidth_, tileHeight_, gap_, margin_})
        connect(box, &QSpinBox::valueChanged, this, &CropEditor::followSnap);
    snaps_->button(sprite)->setChecked(true);
    followSnap();
    setCrop({});
}

bool CropEditor::load(const QString& file, const std::optional<Rect>& crop) {
    const ImageFile source(file);
    if (source.isMissing()) {
        sheet_->setSheet({});
        setCrop({});
        status_->setText(tr("“%1” %2.").arg(QFileInfo(file).fileName(), source.fault()));
        return false;
    }
    const QSizeF size = toQtSize(source.areaOf({}).size());
    const double excess = std::max(1.0, std::sqrt(size.width() * size.height() / mostSheetPixels));
    sheet_->setSheet(source.render({}, (size / excess).toSize().expandedTo({1, 1})), size.toSize());

    const bool isStudied = crops_ && excess == 1;
    const std::optional<SheetGrid> grid = isStudied ? guessGrid(sheet_->image()) : std::nullopt;
    const QRect box = crop ? toQt(*crop).toAlignedRect() : QRect();
    const bool isOnGrid = grid && (!crop || grid->snapped(box, sheet_->sheetSize()) == box);
    snaps_->button(sprite)->setEnabled(isStudied);
    snaps_->button(isOnGrid ? tiles : isStudied ? sprite : pixels)->setChecked(true);
    showGrid(grid.value_or(SheetGrid{usualTile}));
    setCrop(crop);
    return true;
}

QSpinBox* CropEditor::makeLengthBox(const char* name, const QString& prefix, int least) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setPrefix(prefix);
    box->setRange(least, longestTile);
    box->setKeyboardTracking(false);
    return box;
}

void CropEditor::showGrid(const SheetGrid& grid) {
    tileWidth_->setValue(grid.tile.width());
    tileHeight_->setValue(grid.tile.height());
    gap_->setValue(grid.spacing.width());
    margin_->setValue(grid.origin.x());
    followSnap();
}

void CropEditor::followSnap() {
    const int snap = snaps_->checkedId();
    const SheetGrid grid{{tileWidth_->value(), tileHeight_->value()},
                         {margin_->value(), margin_->value()},
                         {gap_->value(), gap_->value()}};
    gridRow_->setVisible(snap == tiles);
    sheet_->setGrid(snap == tiles ? std::optional(grid) : std::nullopt);
    sheet_->setEdgesDraggable(snap != tiles);
    sheet_->setSnap(nullptr);
    if (snap != sprite) return;
    sheet_->setSnap([this](const QRect& box) {
        const QImage& image = sheet_->image();
        return box.size() == QSize(1, 1) ? spriteAt(image, box.topLeft()) : opaqueBoundsIn(image, box);
    });
}

void CropEditor::setCrop(const std::optional<Rect>& crop) {
    const QSize size = sheet_->sheetSize();
    const QRect box = crop ? toQt(*crop).toAlignedRect() : QRect();
    crop_ = box == QRect({}, size) ? std::nullopt : crop;
    sheet_->setBox(box);
    whole_->setEnabled(crop.has_value());
    if (size.isEmpty()) return status_->setText(tr("Click a picture to see it here."));
    const QString whole = tr("%1 × %2 px").arg(size.width()).arg(size.height());
    if (crop_ && sheet_->image().size() == size && opaqueBoundsIn(sheet_->image(), box).isEmpty())
        status_->setText(tr("That part is clear, so nothing would be drawn."));
    else if (crop_)
        status_->setText(tr("%1 × %2 of %3 · Ctrl+wheel zooms").arg(box.width()).arg(box.height()).arg(whole));
    else
        status_->setText(crops_ ? tr("%1 · Click or drag to use a part of it").arg(whole) : whole);
}

}  // namespace ledge
