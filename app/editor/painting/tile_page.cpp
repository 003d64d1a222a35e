#include "editor/painting/tile_page.h"

#include <QFileInfo>
#include <algorithm>
#include <utility>

#include "editor/painting/sheet_dialogs.h"
#include "editor/panels/form/controls.h"
#include "editor/pictures/picture_dialog.h"
#include "editor/pictures/sheet_analysis.h"
#include "tiles/material_library.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int mostStampTiles = 4096;

/// -1 if it is not among them.
int indexOfSheet(const std::vector<TileSheet>& sheets, const std::string& image) {
    const auto found =
        std::find_if(sheets.begin(), sheets.end(), [&](const TileSheet& one) { return one.image == image; });
    return found == sheets.end() ? -1 : static_cast<int>(found - sheets.begin());
}

void putSheet(std::vector<TileSheet>& sheets, const TileSheet& sheet) {
    if (const int index = indexOfSheet(sheets, sheet.image); index >= 0)
        sheets[static_cast<std::size_t>(index)] = sheet;
    else
        sheets.push_back(sheet);
}

}  // namespace

TilePage::TilePage(Workbench& workbench, PaintMode& mode)
    : workbench_(workbench),
      mode_(mode),
      list_(makeComboBox()),
      view_(new SheetView),
      animate_(new QPushButton(tr("Animate…"))) {
    list_->setObjectName("sheets");
    list_->setAccessibleName(tr("Sheet"));
    view_->setObjectName("paintSheet");
    view_->setMinimumHeight(96);
    animate_->setObjectName("animateTile");
    animate_->setToolTip(tr("Choose the frames of the chosen tile"));
    animate_->setStyleSheet("padding: 2px 6px");
    QToolButton* open = makeIconButton("folder", tr("Open another sheet"));
    QToolButton* large = makeIconButton("float", tr("Show the sheet large, and set its grid"));
    for (QWidget* control : std::initializer_list<QWidget*>{list_, view_, animate_, open, large})
        control->setFocusPolicy(Qt::NoFocus);  // the mode's keys are the canvas's

    QHBoxLayout* row = makeRow();
    row->addWidget(list_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{open, large, animate_}) row->addWidget(control);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(row);
    column->addWidget(view_, 1);

    connect(list_, &QComboBox::activated, this, &TilePage::showSheet);
    connect(view_, &SheetView::boxChosen, this, &TilePage::choose);
    connect(open, &QToolButton::clicked, this, &TilePage::openSheet);
    connect(large, &QToolButton::clicked, this, [this] {
        if (sheet()) enlarge(*sheet());
    });
    connect(animate_, &QPushButton::clicked, this, &TilePage::animate);
    connect(&mode.state, &PaintState::changed, this, &TilePage::showBrush);
    connect(&workbench.document(), &Document::wasReset, this, [this] {
        opened_.clear();
        sheets_.clear();
        list_->clear();  // so that it starts on the level's own tiles
        if (parentWidget()->isVisible()) refresh();
    });
}

void TilePage::refresh() {
    if (std::exchange(folder_, workbench_.document().folder()) != folder_) opened_.clear();
    std::vector<TileSheet> sheets = sheetsInUse(mode_.state, mode_.images);
    for (const TileSheet& opened : opened_) putSheet(sheets, opened);
    const std::optional<TileSheet> before = sheet() ? std::optional(*sheet()) : std::nullopt;
    if (sheets != sheets_) {
        sheets_ = std::move(sheets);
        list_->clear();
        for (const TileSheet& listed : sheets_)
            list_->addItem(QFileInfo(toQString(listed.image)).completeBaseName().remove(':'));
        list_->setCurrentIndex(before ? std::max(0, indexOfSheet(sheets_, before->image)) : 0);
    }
    if (const std::string& material = mode_.state.choices().brush.material; material != material_) {
        const int index = indexOfSheet(sheets_, mode_.images.materials().find(material)->material.image);
        if (before && index >= 0) list_->setCurrentIndex(index);
        material_ = material;
    }
    const bool isRedrawn = std::exchange(revision_, mode_.images.revision()) != revision_;
    if (isRedrawn || !sheet() || before != *sheet()) showSheet();
    showBrush();
}

const TileSheet* TilePage::sheet() const {
    return list_->currentIndex() < 0 ? nullptr : &sheets_.at(static_cast<std::size_t>(list_->currentIndex()));
}

void TilePage::showSheet() {
    view_->setBox({});
    if (!sheet()) return view_->setSheet({});
    view_->setSheet(imageOf(*sheet(), mode_.images), toQtSize(mode_.images.sizeOf({sheet()->image})).toSize());
    view_->setGrid(sheet()->grid);
}

void TilePage::showBrush() {
    const Brush& brush = mode_.state.choices().brush;
    const CellTile* tile = singleTileOf(brush);
    animate_->setEnabled(tile != nullptr);
    if (!brush.stamp) view_->setBox({});
    const int index = tile ? indexOfSheet(sheets_, tile->image) : -1;
    if (index < 0) return;
    if (index != list_->currentIndex()) {
        list_->setCurrentIndex(index);
        showSheet();
    }
    view_->setBox(toQt(tile->crop).toRect());
}

void TilePage::choose(const QRect& box) {
    const QSize tile = sheet()->grid.tile;
    if (qint64{box.width() / tile.width()} * (box.height() / tile.height()) > mostStampTiles)
        return workbench_.showMessage(tr("A stamp holds at most %1 tiles.").arg(mostStampTiles));
    std::optional<SheetStamp> stamp = stampFrom(*sheet(), box, mode_.state, mode_.images);
    if (!stamp) return workbench_.showMessage(tr("The sheet is clear there."));
    view_->setBox(box);
    mode_.state.chooseStamp(std::move(stamp->cells), stamp->hasShapes);
}

void TilePage::openSheet() {
    const std::optional<Sprite> picture =
        choosePicture(workbench_.window(), workbench_.document(), workbench_.levelFile(),
                      {.title = tr("Open Sheet"), .crops = false});
    if (!picture) return;
    if (const int index = indexOfSheet(sheets_, picture->image); index >= 0)
        return enlarge(sheets_[static_cast<std::size_t>(index)]);
    TileSheet opened{picture->image, {{16, 16}}};
    opened.grid = guessGrid(imageOf(opened, mode_.images)).value_or(opened.grid);
    enlarge(std::move(opened));
}

void TilePage::enlarge(TileSheet sheet) {
    const std::optional<ChosenTiles> chosen = chooseTiles(workbench_.window(), sheet, mode_.images);
    if (!chosen) return;
    sheet.grid = chosen->grid;
    putSheet(opened_, sheet);
    refresh();
    list_->setCurrentIndex(indexOfSheet(sheets_, sheet.image));
    showSheet();
    if (!chosen->box.isEmpty()) choose(chosen->box);
}

void TilePage::animate() {
    Tilemap stamp = *mode_.state.choices().brush.stamp;
    const CellPlace place = stamp.cells.extent().first();
    CellKind kind = stamp.kindAt(place);
    const auto frames = chooseFrames(workbench_.window(), *kind.tile, sheetOf(*kind.tile, sheets_), mode_.images);
    if (!frames) return;
    kind.tile->frames = *frames;
    CellPatch patch;
    patch.set(place, kind);
    patch.applyTo(stamp);
    mode_.state.change([&](PaintChoices& choices) { choices.brush.stamp = stamp; });
}

}  // namespace ledge
